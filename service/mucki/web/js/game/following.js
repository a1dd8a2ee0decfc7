/** Keeps a visible game up with the server: by its stream, or by asking while other tabs have all the streams. */
import { get } from "../core/api.js";
import { sleep } from "../core/dom.js";
import { whileHolding } from "../core/permits.js";
import { readStream } from "../core/stream.js";

// Browsers allow six connections to a host for all tabs. These and the feed leave two for ordinary requests.
const GAME_STREAMS = { name: "games", permits: 3, wanted: () => !document.hidden };
const PAUSE = 1000;

/** @param {import("./table.js").Table} table @param {AbortSignal} signal */
export async function follow(table, signal) {
  /** @type {AbortSignal | undefined} */
  let permit;

  /** @param {AbortSignal} held */
  async function stream(held) {
    permit = held;
    while (!held.aborted) {
      await readStream(`${table.path}/stream?after=${table.stored.version}`, (event) => event && table.refresh(), held);
      await sleep(PAUSE);
      // A stream also ends when the game may not be seen any more, which only a read tells.
      if (!held.aborted) await table.refresh();
    }
  }

  const mayHaveChanged = () =>
    get(`${table.path}/events?after=${table.stored.version}&limit=1`, signal).then(
      (page) => page.items.length > 0,
      () => !signal.aborted,
    );

  whileHolding(GAME_STREAMS, stream, signal);
  while (!signal.aborted) {
    await sleep(PAUSE);
    const streaming = permit && !permit.aborted;
    if (!streaming && !document.hidden && (await mayHaveChanged())) await table.refresh();
  }
}
