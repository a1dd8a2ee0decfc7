/** A lesson as a `Hand` plays it. The server says what may come next. As in a game, steps wait for Done. */
import { call } from "../core/api.js";
import { complain } from "../core/ui.js";

/** @param {string} id @param {Action[]} actions @param {AbortSignal} signal @returns {Promise<Lesson>} */
export const attempt = (id, actions, signal) =>
  call("POST", `/lessons/${id}/attempt`, { actions }, { repeat: true, signal });

export class LessonTable {
  /** @type {Action[]} */
  played = [];
  /** How many of those have been confirmed. */
  #confirmed = 0;
  /** @type {never[]} */
  legalBefore = [];
  sending = false;
  busy = false;
  onChange = () => {};

  /** @param {Lesson} lesson As it begins. @param {AbortSignal} signal */
  constructor(lesson, signal) {
    this.lesson = lesson;
    this.signal = signal;
    this.path = `/lessons/${lesson.id}`;
  }

  get stored() {
    return this.lesson.game;
  }

  get shown() {
    return this.lesson.game;
  }

  get steps() {
    return this.played.slice(this.#confirmed).map((action) => ({ action, game: this.lesson.game }));
  }

  /** A lesson is not solved until its move is confirmed. */
  get status() {
    return this.lesson.status === "solved" && this.steps.length ? "playing" : this.lesson.status;
  }

  get playable() {
    return this.status === "playing";
  }

  get epoch() {
    return String(this.#confirmed);
  }

  /** A `Hand` waits for each of its taps, and nothing else changes a lesson. */
  async idle() {}

  get legal() {
    return this.lesson.status === "playing" ? (this.shown.legal_actions ?? []) : [];
  }

  /** @param {Action[]} actions */
  stage(actions) {
    return this.#play([...this.played, ...actions]);
  }

  /** @param {Action[]} chance */
  confirm(...chance) {
    return this.#play([...this.played, ...chance], true);
  }

  undo() {
    return this.#play(this.played.slice(0, -1));
  }

  restart() {
    return this.#play([]);
  }

  /** @param {Action[]} actions */
  async #play(actions, confirms = false) {
    if (this.busy) return;
    this.busy = true;
    this.onChange();
    try {
      this.lesson = await attempt(this.lesson.id, actions, this.signal);
      this.played = actions;
      this.#confirmed = confirms ? actions.length : Math.min(this.#confirmed, actions.length);
    } catch (error) {
      complain(error);
    }
    this.busy = false;
    if (!this.signal.aborted) this.onChange();
  }
}
