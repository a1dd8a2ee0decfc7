/** One game as this device knows it: the server's state, the move being put together, and what is on show. */
import { Problem, call, get, getAll, isProblem, randomHex } from "../core/api.js";
import { go, prefersStillness, sleep } from "../core/dom.js";
import { recall, remember, session } from "../core/storage.js";
import { complain } from "../core/ui.js";

const PACE = 750;
const LONGEST_SHOW = 24;
const WITH_ACTIONS = "?include=legal_actions";

export class Table {
  /** @type {GameEvent[]} */
  events = [];
  /** The unconfirmed actions, each with the game after it. @type {{action: Action, game: Game}[]} */
  steps = [];
  /** An earlier moment that is on show. @type {Game | null} */
  frame = null;
  onChange = () => {};
  #queue = Promise.resolve();
  #tasks = 0;
  #refreshDue = false;
  #seen;
  #draftKey;

  /** @param {Game} game With its legal actions. @param {AbortSignal} signal */
  constructor(game, signal) {
    this.stored = game;
    this.signal = signal;
    this.path = `/games/${game.id}`;
    this.#seen = game.version;
    this.#draftKey = `draft.${session()?.id}.${game.id}`;
  }

  get shown() {
    return this.frame ?? this.steps.at(-1)?.game ?? this.stored;
  }

  /** Whether the person may act on what is shown. */
  get playable() {
    return this.stored.my_turn && !this.frame;
  }

  get legal() {
    return this.playable ? (this.shown.legal_actions ?? []) : [];
  }

  /** What was legal before the last unconfirmed action. */
  get legalBefore() {
    return (this.steps.at(-2)?.game ?? this.stored).legal_actions ?? [];
  }

  /** A move is on its way, so another tap must not count. */
  get busy() {
    return this.#tasks > 0;
  }

  /** Picks up a move that a reload interrupted: one that was sent goes again under its key, another is laid out again. */
  resume() {
    return this.#act(async () => {
      const draft = recall(this.#draftKey);
      if (draft?.key) await this.#send(draft);
      else if (draft?.version === this.stored.version) await this.#lay([], draft.actions);
      else remember(this.#draftKey, null);
      await this.#load();
    });
  }

  refresh() {
    if (this.#refreshDue) return this.#queue;
    this.#refreshDue = true;
    return this.#enqueue(() => {
      this.#refreshDue = false;
      return this.#load();
    });
  }

  /** @param {Action[]} actions @param {number} replacing How many unconfirmed actions they replace. */
  stage(actions, replacing = 0) {
    const { version } = this.stored;
    return this.#act(async () => {
      if (version === this.stored.version) await this.#lay(this.steps.slice(0, this.steps.length - replacing), actions);
    });
  }

  undo() {
    return this.stage([], 1);
  }

  /** Plays the unconfirmed actions. @param {Action[]} chance A roll or a draw to end them with. */
  confirm(...chance) {
    const draft = {
      version: this.stored.version,
      actions: [...this.steps.map(({ action }) => action), ...chance],
      key: randomHex(),
    };
    remember(this.#draftKey, draft);
    return this.#act(async () => {
      await this.#send(draft);
      await this.#load();
    });
  }

  /** @param {GameEvent[]} events */
  watchAgain(events) {
    return this.#act(async () => {
      this.frame = await this.at(events[0].seq - 1);
      this.onChange();
      await sleep(PACE);
      await this.#perform(events);
    });
  }

  /** @param {number} version @returns {Promise<Game>} */
  at(version) {
    return get(`${this.path}?version=${version}`, this.signal);
  }

  /** @param {() => Promise<void>} task */
  #act(task) {
    this.#tasks++;
    const done = this.#enqueue(() => task().finally(() => this.#tasks--));
    this.onChange();
    return done;
  }

  /** Tasks run one at a time, so that an old answer never overwrites a newer one. @param {() => Promise<void>} task */
  #enqueue(task) {
    // A private game vanishes when its player leaves it on another device. The screen then starts again, and says so.
    const fail = (/** @type {unknown} */ error) =>
      isProblem(error, "not_found") ? go(location.hash) : complain(error);
    this.#queue = this.#queue
      .then(task)
      .catch(fail)
      .then(() => {
        if (!this.signal.aborted) this.onChange();
      });
    return this.#queue;
  }

  /** @param {Table["steps"]} steps @param {Action[]} actions */
  async #lay(steps, actions) {
    const { version } = this.stored;
    const all = [...steps.map(({ action }) => action), ...actions];
    remember(this.#draftKey, all.length ? { version, actions: all } : null);
    try {
      for (const action of actions) {
        const body = { version, actions: all.slice(0, steps.length + 1) };
        const { game } = await call("POST", `${this.path}/preview${WITH_ACTIONS}`, body, {
          repeat: true,
          signal: this.signal,
        });
        steps.push({ action, game });
      }
      this.steps = steps;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      complain(error);
      if (isProblem(error, "rate_limited")) return;
      this.#clear();
      await this.#load();
    }
  }

  /** @param {{version: number, actions: Action[], key: string}} draft */
  async #send({ key, ...body }) {
    try {
      const { game, events } = await call("POST", `${this.path}/actions${WITH_ACTIONS}`, body, {
        key,
        signal: this.signal,
      });
      this.#seen = Math.max(this.#seen, events.at(-1).seq);
      if (game.version === this.#seen) this.stored = game;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      complain(error);
      if (isProblem(error, "rate_limited")) return remember(this.#draftKey, body);
    }
    this.#clear();
  }

  #clear() {
    this.steps = [];
    remember(this.#draftKey, null);
  }

  async #load() {
    /** @type {Game} */
    const game = await get(this.path + WITH_ACTIONS, this.signal);
    if (game.version > this.events.length) {
      const more = await getAll(`${this.path}/events`, this.signal, this.events.length);
      this.events = [...this.events, ...more].slice(0, game.version);
    }
    if (game.version !== this.stored.version && this.steps.length) this.#clear();
    const fresh = this.events.slice(this.#seen).filter(({ action }) => action);
    if (fresh.length && !document.hidden && !prefersStillness()) await this.#perform(fresh);
    this.#seen = game.version;
    this.stored = game;
  }

  /** Bots move at once, so their actions are shown one by one. @param {GameEvent[]} events */
  async #perform(events) {
    try {
      for (const { seq } of events.slice(-LONGEST_SHOW)) {
        if (document.hidden) break;
        this.frame = await this.at(seq);
        this.onChange();
        await sleep(PACE);
      }
    } finally {
      this.frame = null;
    }
  }
}
