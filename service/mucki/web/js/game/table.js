/** One game as this device knows it: the server's state, the move being put together, and what is on show. */
import { Problem, call, get, getList, isProblem } from "../core/api.js";
import { go, prefersStillness, sleep } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { deliver, draftOf, isSending, keepDraft, post, replaceDraft } from "../core/outbox.js";
import { mayPlay } from "../core/session.js";
import { secondsUntil } from "../core/time.js";
import { complain, toast } from "../core/ui.js";

const PACE = 750;
const LONGEST_SHOW = 6000;
const MOST_SHOWN = 24;
// A page that learns of a move later than this has slept, and shows the game as it is at once.
const LIVE_SECONDS = 5;
export const IN_FULL = "?include=legal_actions,text";

/** @param {Game} game */
const namesIn = (game) => JSON.stringify(game.players.map(({ name }) => name));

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
  #failedSteps = 0;
  #refreshDue = false;
  #seen;
  /** The names that the events' words were made with. */
  #names = "";
  /** What the stream has brought, and is yet to be shown. @type {(GameEvent & {state: Game})[]} */
  #received = [];
  /** By version, the games between the one that is stored and the next. @type {Map<number, Game>} */
  #frames = new Map();

  /** @param {Game} game With its legal actions. @param {AbortSignal} signal */
  constructor(game, signal) {
    this.stored = game;
    this.signal = signal;
    this.path = `/games/${game.id}`;
    this.#seen = game.version;
  }

  get shown() {
    return this.frame ?? this.steps.at(-1)?.game ?? this.stored;
  }

  /** Whether the person may act on what is shown. */
  get playable() {
    return this.stored.my_turn && mayPlay() && !this.frame;
  }

  get legal() {
    return this.playable ? (this.shown.legal_actions ?? []) : [];
  }

  /** What was legal before the last unconfirmed action. */
  get legalBefore() {
    return (this.steps.at(-2)?.game ?? this.stored).legal_actions ?? [];
  }

  /** A confirmed move has not been answered yet. */
  get sending() {
    return isSending(this.stored.id);
  }

  /** Another tab has changed the unconfirmed move. */
  get isBehindDraft() {
    const laid = this.steps.map(({ action }) => action);
    return JSON.stringify(draftOf(this.stored.id)?.actions ?? []) !== JSON.stringify(laid);
  }

  /** A move is on its way, so another tap must not count. */
  get busy() {
    return this.#tasks > 0 || this.sending;
  }

  /** It changes when a tap that is still waiting can no longer have been meant. */
  get epoch() {
    return `${this.stored.version} ${this.#failedSteps}`;
  }

  /** Resolves when all that the person has asked of the table is done. */
  async idle() {
    while (this.#tasks) await this.#queue;
  }

  /** Picks up a move that a reload or another screen interrupted. */
  resume() {
    const sent = this.sending && deliver(this.stored.id);
    return this.#act(() => (sent ? this.#carryOn(sent) : this.#show(this.stored)));
  }

  refresh() {
    if (this.#refreshDue) return this.#queue;
    this.#refreshDue = true;
    return this.#enqueue(() => {
      this.#refreshDue = false;
      return this.#load();
    });
  }

  /** @param {GameEvent & {state: Game}} event From the game's stream. */
  receive(event) {
    if (this.#received.push(event) === 1) this.#enqueue(() => this.#showReceived());
  }

  /** @param {Game} game With its legal actions. It may be older than the one that is stored. */
  take(game) {
    return this.#enqueue(() => (game.version < this.stored.version ? this.#load() : this.#show(game)));
  }

  /** @param {Action[]} actions @param {number} replacing How many unconfirmed actions they replace. */
  stage(actions, replacing = 0) {
    const { id, version } = this.stored;
    return this.#act(async () => {
      if (version !== this.stored.version) return;
      const steps = this.steps.slice(0, this.steps.length - replacing);
      const [before, all] = [draftOf(id), [...steps.map(({ action }) => action), ...actions]];
      keepDraft(id, all.length ? { version, actions: all } : null);
      await this.#lay(steps, actions, before);
    });
  }

  undo() {
    return this.stage([], 1);
  }

  /** Plays the unconfirmed actions. @param {Action[]} chance A roll or a draw to end them with. */
  confirm(...chance) {
    return this.#post({
      version: this.stored.version,
      actions: [...this.steps.map(({ action }) => action), ...chance],
    });
  }

  /** @param {number} seat @param {number} [version] With it, the resignation is refused if the game has moved on. */
  resign(seat, version) {
    return this.#post({ version, actions: [{ type: "resign", seat }] });
  }

  /** @param {GameEvent[]} events */
  watchAgain(events) {
    return this.#act(async () => {
      this.frame = await this.at(events[0].seq - 1);
      this.onChange();
      await sleep(PACE);
      await this.#perform(events, PACE);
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

  /**
   * Previews the stored draft. It consists of `steps`, which have their previews, and `actions`.
   * @param {Table["steps"]} steps @param {Action[]} actions
   * @param {import("../core/outbox.js").Draft | null} fallback The draft to go back to if the server cannot answer.
   */
  async #lay(steps, actions, fallback) {
    const { id, version } = this.stored;
    const draft = draftOf(id);
    const all = [...steps.map(({ action }) => action), ...actions];
    try {
      for (const action of actions) {
        const body = { version, actions: all.slice(0, steps.length + 1) };
        // It goes on when the screen is left, because Done may be waiting for it.
        const { game } = await call("POST", `${this.path}/preview?include=legal_actions`, body, { repeat: true });
        steps.push({ action, game });
      }
      this.steps = steps;
    } catch (error) {
      this.#failedSteps++;
      if (!(error instanceof Problem)) throw error;
      complain(error);
      const mayPass = isProblem(error, "rate_limited", "internal_error");
      replaceDraft(id, draft, mayPass ? fallback : null);
      if (mayPass) return;
      this.steps = [];
      await this.#load();
    }
  }

  /** @param {import("../core/outbox.js").Draft} move */
  #post(move) {
    const sent = post(this.stored.id, move);
    return this.#act(() => this.#carryOn(sent));
  }

  /** Once the outbox is done with a move: what it has handed back is laid out again. @param {ReturnType<typeof deliver>} sent */
  async #carryOn(sent) {
    const result = await sent;
    if (result) this.#seen = Math.max(this.#seen, result.events.at(-1)?.seq ?? 0);
    if (result?.game.version === this.#seen) this.stored = result.game;
    if (!draftOf(this.stored.id)) this.steps = [];
    const fits =
      result && result.game.version >= this.stored.version && result.events.every((event) => this.#addEvent(event));
    await (fits ? this.#show(result.game) : this.#load());
  }

  /** False if it does not fit the events that are known: some are missing, or a restore has replaced them. @param {GameEvent} event */
  #addEvent(event) {
    const known = this.events[event.seq - 1];
    if (known ? known.time !== event.time : event.seq !== this.events.length + 1) return false;
    this.events[event.seq - 1] = event;
    return true;
  }

  async #showReceived() {
    const received = this.#received.splice(0);
    for (const { state, ...event } of received) {
      if (!this.#addEvent(event)) return this.#load();
      this.#frames.set(event.seq, state);
    }
    const { state: game } = received[received.length - 1];
    // A state without legal actions is not the latest, so more events are on their way.
    // The response to a move may be ahead of the stream.
    if (game.legal_actions && game.version >= this.stored.version) await this.#show(game);
  }

  /** What a reload or the outbox has left is laid out again, and what is outdated goes. */
  async #takeUpDraft() {
    const { id, version } = this.stored;
    const draft = this.stored.my_seats.length ? draftOf(id) : null;
    if (!draft) this.steps = [];
    if (!draft || draft.key || (draft.version ?? 0) > version) return;
    if (draft.version !== version) {
      if (draft.fate) toast(t("Your move was not played."));
      this.#clear();
    } else if (this.isBehindDraft) await this.#lay([], draft.actions, draft);
  }

  #clear() {
    this.steps = [];
    if (!this.sending) keepDraft(this.stored.id, null);
  }

  async #load() {
    await this.#show(await get(this.path + IN_FULL, this.signal));
  }

  /** @param {Game} game As it is now, with its legal actions. */
  async #show(game) {
    await this.#loadEvents(game);
    if (game.version !== this.stored.version) this.steps = [];
    const fresh = this.events
      .slice(this.#seen, game.version)
      .filter(({ type }) => type === "action" || type === "taken_back");
    const isLive = fresh.length > 0 && secondsUntil(fresh[0].time) > -LIVE_SECONDS;
    if (isLive && !document.hidden && !prefersStillness())
      await this.#perform(fresh, Math.min(PACE, LONGEST_SHOW / fresh.length));
    this.#seen = game.version;
    this.stored = game;
    this.#frames.clear();
    await this.#takeUpDraft();
  }

  /** The last known one is read again, which shows whether the server has gone back to a backup. @param {Game} game */
  async #loadEvents(game) {
    const known = namesIn(game) === this.#names ? this.events : [];
    if (known[game.version - 1]?.time === game.updated_at && game.version >= this.stored.version) return;
    const after = Math.max(known.length - 1, 0);
    const { items } = await getList(`${this.path}/events?include=text`, this.signal, { after });
    if (known.length && items[0]?.time !== known[after].time) {
      [this.events, this.#seen] = [[], game.version];
      this.#frames.clear();
      this.#clear();
      await this.#loadEvents(game);
      return;
    }
    this.events = [...known.slice(0, after), ...items].slice(0, game.version);
    this.#names = namesIn(game);
  }

  /** Bots move at once, so their actions are shown one by one. @param {GameEvent[]} events @param {number} pace */
  async #perform(events, pace) {
    try {
      for (const { seq } of events.slice(-MOST_SHOWN)) {
        if (document.hidden) break;
        this.frame = this.#frames.get(seq) ?? (await this.at(seq));
        this.onChange();
        await sleep(pace);
      }
    } finally {
      this.frame = null;
    }
  }
}
