/**
 * Moves on their way. One is stored with its Idempotency-Key before it is sent, and is then sent from whatever screen
 * is open, by whichever tab, until the server has answered.
 */
import { call, get, isProblem, randomHex } from "./api.js";
import { byId, h, isOpen } from "./dom.js";
import { t } from "./i18n.js";
import { loadOnFeed } from "./live.js";
import { render } from "./render.js";
import { ownKey } from "./session.js";
import { onStored, recall, recallAll, remember } from "./storage.js";
import { complain, explain, toast } from "./ui.js";

/**
 * With a `key` it has been confirmed. With a `fate` it had been: it has `failed` and can be confirmed again, or it is
 * `lost`, and its player has yet to look at the game.
 * @typedef {{version?: number, actions: Action[], key?: string, fate?: "failed" | "lost"}} Draft
 * @typedef {{game: Game, events: GameEvent[]}} MoveResult
 */

// Every move passes through here. Only one that takes longer than this is worth a notice, and another tab's help.
const SLOW = 1000;
/** @type {Draft} */
const LOST = { actions: [], fate: "lost" };

/** @param {string} game */
const keyOf = (game) => `${ownKey("draft")}.${game}`;

/** @param {string} game @returns {Draft | null} */
export const draftOf = (game) => recall(keyOf(game));

/** @param {string} game @param {Draft | null} draft */
export const keepDraft = (game, draft) => remember(keyOf(game), draft);

/**
 * For after a request, during which another tab may have stored a draft of its own. That one stays.
 * @param {string} game @param {Draft | null} expected @param {Draft | null} draft
 */
export const replaceDraft = (game, expected, draft) =>
  JSON.stringify(draftOf(game)) === JSON.stringify(expected) && keepDraft(game, draft);

/** @param {string} game */
export const isSending = (game) => Boolean(draftOf(game)?.key);

/** @param {string} game */
export const isUnsent = (game) => isSending(game) || draftOf(game)?.fate === "failed";

/** @param {() => unknown} listener @param {AbortSignal} signal */
export const onOutbox = (listener, signal) => onStored("draft.", listener, signal);

/** @returns {[game: string, draft: Draft][]} */
const confirmed = () => recallAll(keyOf("")).filter(([, { key, fate }]) => key || fate);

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
  try {
    const result = await call("POST", `/games/${game}/actions?include=legal_actions,text`, move, {
      key,
      patient: true,
    });
    settle(null);
    return result;
  } catch (error) {
    if (!isProblem(error)) throw error;
    if (isProblem(error, "unauthenticated")) return null; // It goes when its player has signed in again.
    const laid = move.actions.filter(({ type }) => !["roll", "draw", "resign"].includes(type));
    if (isProblem(error, "internal_error") && laid.length)
      settle({ version: move.version, actions: laid, fate: "failed" });
    else settle(isOpen(game) ? null : LOST);
    if (isOpen(game)) toast(t("Your move was not played."), " ", explain(error));
    return null;
  }
}

/** A move that failed can no longer be made once its game has moved on. @param {AbortSignal} signal */
async function review(signal) {
  for (const [game, { fate, version }] of confirmed().filter(([, { fate }]) => fate)) {
    try {
      const isOutdated = (await get(`/games/${game}`, signal)).version !== version;
      if (isOutdated && fate === "failed" && draftOf(game)?.fate === fate) keepDraft(game, LOST);
    } catch (error) {
      if (isProblem(error, "not_found")) keepDraft(game, null);
    }
  }
}

/** Sends what is left from before, or from a tab that has gone, and shows all that is unsent. @param {AbortSignal} signal */
export function runOutbox(signal) {
  /** The keys that have taken their time. @type {Set<string | undefined>} */
  const slow = new Set(confirmed().map(([, { key }]) => key));
  const update = () => {
    const shown = signal.aborted ? [] : confirmed().filter(([, { key }]) => !key || slow.has(key));
    const texts = {
      sending: t("Your move is not sent yet. Keep this page open."),
      failed: t("Your move is not sent. Press Done again."),
      lost: t("Your move was not played. Look at the game."),
    };
    render(byId("unsent"), () =>
      shown.map(([game, { fate }]) =>
        h("p", { class: "toast" }, h("a", { href: `#/games/${game}` }, texts[fate ?? "sending"])),
      ),
    );
    for (const [game] of shown) deliver(game);
  };
  const onChange = () => {
    update();
    const keys = confirmed().map(([, { key }]) => key);
    setTimeout(() => {
      for (const [, { key }] of confirmed()) if (keys.includes(key)) slow.add(key);
      if (!signal.aborted) update();
    }, SLOW);
  };
  onOutbox(onChange, signal);
  onStored("language", update, signal);
  signal.addEventListener("abort", update);
  update();
  loadOnFeed(
    () => review(signal),
    signal,
    ({ game }) => Boolean(game),
  ).catch(complain);
}
