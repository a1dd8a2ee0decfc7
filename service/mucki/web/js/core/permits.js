/**
 * Shares a few permits among the tabs, as `navigator.locks` would if plain http had it.
 *
 * Each tab that wants a permit calls out its rank, and the holders answer with theirs. Answering needs no timer, which
 * a hidden tab's browser slows. A slow tab may be taken for gone, so for a moment there can be a holder too many.
 */
import { randomHex } from "./api.js";

const CALL_EVERY = 2000;
const TIME_TO_ANSWER = 250;
const GONE_AFTER = 3000;

/**
 * Runs `work` each time that this tab gets a permit. The signal that it is given fires when the permit is lost.
 * @param {{name: string, permits: number, wanted?: () => boolean}} pool `wanted` may depend on the tab's visibility.
 * @param {(held: AbortSignal) => unknown} work @param {AbortSignal} signal
 */
export function whileHolding({ name, permits, wanted = () => true }, work, signal) {
  if (signal.aborted) return;
  const id = randomHex();
  const channel = new BroadcastChannel(`mucki.permits.${name}`);
  /** @type {Map<string, {rank: string, heardAt: number}>} */
  const rivals = new Map();
  /** @type {AbortController | null} */
  let holding = null;
  let asleep = false;
  /** @type {number | undefined} */
  let timer;

  // The lowest wins. Visible tabs come first, as hidden ones get frozen; then holders, so that a permit stays put.
  const rank = () => `${Number(document.hidden)}${Number(!holding)}${id}`;
  const outranked = () => [...rivals.values()].filter((rival) => rival.rank < rank()).length >= permits;
  const competing = () => !asleep && wanted();
  const sayRank = (calling = false) => channel.postMessage({ id, rank: rank(), calling });

  function release() {
    holding?.abort();
    holding = null;
  }

  function withdraw() {
    clearTimeout(timer);
    release();
    channel.postMessage({ id, rank: null });
  }

  function callRoll() {
    if (!competing()) return withdraw();
    clearTimeout(timer);
    sayRank(true);
    timer = setTimeout(countAnswers, TIME_TO_ANSWER, performance.now());
  }

  /** @param {number} calledAt */
  function countAnswers(calledAt) {
    timer = setTimeout(callRoll, CALL_EVERY);
    for (const [rival, { heardAt }] of rivals) if (heardAt < calledAt - GONE_AFTER) rivals.delete(rival);
    if (outranked()) return release();
    if (holding) return;
    holding = new AbortController();
    sayRank();
    work(holding.signal);
  }

  channel.onmessage = ({ data }) => {
    if (data.rank === null) {
      if (rivals.delete(data.id) && competing()) callRoll();
      return;
    }
    rivals.set(data.id, { rank: data.rank, heardAt: performance.now() });
    if (!holding) return;
    if (outranked()) release();
    if (data.calling || !holding) sayRank();
  };

  /** @param {EventTarget} target @param {string} type @param {boolean} fallsAsleep */
  const onLifecycle = (target, type, fallsAsleep) => {
    const note = () => {
      asleep = fallsAsleep;
      callRoll();
    };
    target.addEventListener(type, note, { signal });
  };
  onLifecycle(window, "pagehide", true);
  onLifecycle(window, "pageshow", false);
  onLifecycle(document, "freeze", true);
  onLifecycle(document, "resume", false);
  document.addEventListener("visibilitychange", callRoll, { signal });
  signal.addEventListener("abort", () => {
    withdraw();
    channel.close();
  });
  callRoll();
}
