/**
 * Moves on their way. One is stored with its Idempotency-Key before it is sent, and is then sent from whatever screen
 * is open, by whichever tab, until the server has answered.
 */
import { Problem, call, isProblem, randomHex } from "./api.js";
import { byId, h, redrawing, sleep } from "./dom.js";
import { t } from "./i18n.js";
import { ownKey } from "./session.js";
import { onStored, recall, recallAll, remember } from "./storage.js";
import { explain, toast } from "./ui.js";

/**
 * With a `key` it has been confirmed. With `failed` it had been, and the server could not take it.
 * @typedef {{version?: number, actions: Action[], key?: string, failed?: boolean}} Draft
 * @typedef {{game: Game, events: GameEvent[]}} MoveResult
 */

const TRIES_AFTER_A_FAULT = 3;
const PAUSE = 1000;

/** @param {string} game */
const keyOf = (game) => `${ownKey("draft")}.${game}`;

/** @param {string} game @returns {Draft | null} */
export const draftOf = (game) => recall(keyOf(game));

/** @param {string} game @param {Draft | null} draft */
export const keepDraft = (game, draft) => remember(keyOf(game), draft);

/** @param {string} game */
export const isUnsent = (game) => Boolean(draftOf(game)?.key || draftOf(game)?.failed);

/** @param {() => unknown} listener @param {AbortSignal} signal */
export const onOutbox = (listener, signal) => onStored("draft.", listener, signal);

const unsentGames = () => recallAll(keyOf("")).flatMap(([game]) => (isUnsent(game) ? [game] : []));

/** @type {Map<string, Promise<MoveResult | null>>} */
const underWay = new Map();

/** @param {string} game @param {Draft} move */
export function post(game, move) {
  keepDraft(game, { ...move, key: randomHex() });
  return deliver(game);
}

/** Gives null if there was nothing to send, or it was not played. That has then been said. @param {string} game */
export function deliver(game) {
  const { key, ...move } = draftOf(game) ?? { actions: [] };
  if (!key) return Promise.resolve(null);
  const sending = underWay.get(key) ?? send(game, move, key).finally(() => underWay.delete(key));
  underWay.set(key, sending);
  return sending;
}

/** @param {string} game @param {Draft} move @param {string} key @returns {Promise<MoveResult | null>} */
async function send(game, move, key) {
  const stored = keyOf(game);
  /** @param {Draft | null} rest */
  const settle = (rest) => recall(stored)?.key === key && remember(stored, rest);
  for (let faults = 0; stored === keyOf(game); await sleep(PAUSE)) {
    try {
      const result = await call("POST", `/games/${game}/actions?include=legal_actions,text`, move, { key });
      settle(null);
      return result;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (isProblem(error, "unauthenticated")) break; // It goes when its player has signed in again.
      const isFault = isProblem(error, "internal_error");
      if (isProblem(error, "rate_limited") || (isFault && ++faults < TRIES_AFTER_A_FAULT)) continue;
      const laid = move.actions.filter(({ type }) => !["roll", "draw", "resign"].includes(type));
      settle(isFault && laid.length ? { version: move.version, actions: laid, failed: true } : null);
      toast(t("move_refused"), " ", explain(error));
      break;
    }
  }
  return null;
}

/** Sends what is left from before, or from a tab that has gone, and shows all that is unsent. @param {AbortSignal} signal */
export function runOutbox(signal) {
  const redraw = redrawing(byId("unsent"));
  /** @param {string[]} games */
  const show = (games) => {
    const notes = games.map((game) => [game, t(draftOf(game)?.key ? "unsent" : "unsent_failed")]);
    redraw(notes, () =>
      notes.map(([game, text]) => h("p", { class: "toast" }, h("a", { href: `#/games/${game}` }, text))),
    );
  };
  /** @type {string[]} */
  let late = [];
  const sendAll = () => {
    show((late = unsentGames()));
    late.forEach(deliver);
  };
  // Every move passes through here. Only one that takes its time is worth a notice.
  const onChange = () => {
    show(late.filter(isUnsent));
    const waiting = unsentGames().map((game) => [game, draftOf(game)?.key]);
    setTimeout(
      () => signal.aborted || (waiting.some(([game = "", key]) => draftOf(game)?.key === key) && sendAll()),
      PAUSE,
    );
  };
  onOutbox(onChange, signal);
  onStored("language", onChange, signal);
  signal.addEventListener("abort", () => show([]));
  sendAll();
}
