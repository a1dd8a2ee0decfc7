/** A lesson as a `Hand` plays it. Each action counts at once, and the server says what may come next. */
import { call } from "../core/api.js";
import { complain } from "../core/ui.js";

/** @param {string} id @param {Action[]} actions @param {AbortSignal} signal @returns {Promise<Lesson>} */
export const attempt = (id, actions, signal) =>
  call("POST", `/lessons/${id}/attempt`, { actions }, { repeat: true, signal });

export class LessonTable {
  /** @type {Action[]} */
  played = [];
  /** @type {never[]} */
  steps = [];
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

  get playable() {
    return this.lesson.status === "playing";
  }

  get legal() {
    return this.playable ? (this.shown.legal_actions ?? []) : [];
  }

  /** @param {Action[]} actions */
  stage(actions) {
    return this.#play([...this.played, ...actions]);
  }

  /** @param {Action[]} chance */
  confirm(...chance) {
    return this.stage(chance);
  }

  undo() {
    return this.#play(this.played.slice(0, -1));
  }

  restart() {
    return this.#play([]);
  }

  /** @param {Action[]} actions */
  async #play(actions) {
    if (this.busy) return;
    this.busy = true;
    this.onChange();
    try {
      this.lesson = await attempt(this.lesson.id, actions, this.signal);
      this.played = actions;
    } catch (error) {
      complain(error);
    }
    this.busy = false;
    if (!this.signal.aborted) this.onChange();
  }
}
