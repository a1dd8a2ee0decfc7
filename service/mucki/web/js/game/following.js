/** Keeps a game current from its stream. A finished game, or one in a tab without a stream, uses the shared long poll. */
import { sleep } from "../core/dom.js";
import { onFeed } from "../core/feed.js";
import { live } from "../core/live.js";
import { whileHolding } from "../core/permits.js";
import { followStream } from "../core/stream.js";
import { onWake } from "../core/waking.js";
import { IN_FULL } from "./table.js";

// Browsers allow six connections to a host for all tabs. These, the feed and the long poll leave two for other requests.
const GAME_STREAMS = { name: "games", permits: 2, wanted: () => !document.hidden };
const TIME_FOR_A_PERMIT = 600;

/** @param {import("./table.js").Table} table @param {AbortSignal} running Fires when the game is over, or the table is left. */
export function follow(table, running) {
  const { signal } = table;
  let [isStreaming, watching] = [false, /** @type {AbortController | null} */ (null)];

  async function watchUnlessStreaming() {
    await sleep(TIME_FOR_A_PERMIT);
    if (isStreaming || watching || signal.aborted) return;
    watching = new AbortController();
    const show = async (/** @type {import("../core/live.js").Source} */ { get }) =>
      table.take(await get(table.path + IN_FULL));
    // If the game is gone, `refresh` finds that out and tells the player.
    live(watching.signal, show).catch(() => watching && table.refresh());
  }

  function stopWatching() {
    watching?.abort();
    watching = null;
  }

  /** @param {AbortSignal} held */
  function stream(held) {
    isStreaming = true;
    stopWatching();
    held.addEventListener("abort", () => {
      isStreaming = false;
      watchUnlessStreaming();
    });
    let expected = 0;
    // The latest event comes again. It brings the game as it is now, and shows whether a restore has replaced it.
    const path = () =>
      `${table.path}/stream?include=state,legal_actions,text,updates&after=${(expected = table.stored.version) - 1}`;
    /** @param {(GameEvent & {state: Game}) | null} event */
    const onItem = (event) => event && (event.seq < expected ? table.refresh() : table.receive(event));
    followStream({ path, onItem, onRefusal: () => table.refresh() }, held);
  }

  signal.addEventListener("abort", stopWatching);
  onWake(() => isStreaming && table.refresh(), signal);
  // A hidden tab has neither a stream nor a long poll, but its title tells of the turn.
  onFeed(({ game }) => document.hidden && game === table.stored.id && table.refresh(), signal);
  whileHolding(GAME_STREAMS, stream, running);
  watchUnlessStreaming();
}
