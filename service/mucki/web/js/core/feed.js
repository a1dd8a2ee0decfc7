/** The account's feed. One tab holds its stream and relays it, and each tab keeps its own count of what it has had. */
import { get, isProblem } from "./api.js";
import { go, sleep } from "./dom.js";
import { whileHolding } from "./permits.js";
import { onStored } from "./storage.js";
import { readStream } from "./stream.js";

/** @typedef {{after: number, item: FeedItem | null}} Relayed What the stream gave next after that `seq`. */

const RECONNECT_PAUSE = 1000;
const news = new EventTarget();

/** @param {(item: FeedItem) => unknown} listener @param {AbortSignal} [signal] */
export function onFeed(listener, signal) {
  news.addEventListener("item", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/**
 * Follows the feed of whoever is signed in until the signal fires, and gives the `seq` after which it begins.
 * Screens wait for this before they load, so that nothing falls between what they load and the feed.
 * @param {string} account @param {AbortSignal} signal @param {() => unknown} onConnect At first, and after each break.
 * @returns {Promise<number>}
 */
export async function joinFeed(account, signal, onConnect) {
  const { feed_seq: seq } = await get("/me/games?limit=1", signal);
  followFeed(account, seq, signal, onConnect);
  return seq;
}

/**
 * @param {string} account @param {number} seq The last item that this tab has had. @param {AbortSignal} signal
 * @param {() => unknown} onConnect
 */
function followFeed(account, seq, signal, onConnect) {
  const name = `feed.${account}`;
  const channel = new BroadcastChannel(`mucki.${name}`);
  const askForMissed = () => channel.postMessage({ rewindTo: seq });

  /** @param {Relayed} relayed */
  function receive({ after, item }) {
    // After a restore the server sends an earlier item than it was asked for, and counts on from there.
    if (item && item.seq <= after) [after, seq] = [item.seq - 1, Math.min(seq, item.seq - 1)];
    if (after > seq) return askForMissed();
    if (!item || item.seq <= seq) return;
    seq = item.seq;
    news.dispatchEvent(new CustomEvent("item", { detail: item }));
  }

  /** @param {AbortSignal} held */
  async function relay(held) {
    let after = seq;
    let [isNew, wasSuspended] = [true, false];
    let connection = new AbortController();
    held.addEventListener("abort", () => connection.abort());
    onStored("language", () => connection.abort(), held);
    /** @param {MessageEvent} message */
    const rewind = ({ data }) => {
      if (!("rewindTo" in data) || data.rewindTo >= after) return;
      after = data.rewindTo;
      connection.abort();
    };
    channel.addEventListener("message", rewind, { signal: held });
    /** Heartbeats go out too: they show a tab that it is behind. @param {FeedItem | null} item */
    const passOn = (item) => {
      if (isNew) onConnect();
      isNew = false;
      const relayed = { after, item };
      after = item?.seq ?? after;
      channel.postMessage(relayed);
      receive(relayed);
    };

    while (!held.aborted) {
      connection = new AbortController();
      isNew = true;
      const wait = await readStream(`/me/stream?include=text&after=${after}`, passOn, connection.signal);
      if (connection.signal.aborted) continue;
      await sleep(wait || RECONNECT_PAUSE);
      // An ordinary call waits until the server is back, and signs out if the token was revoked.
      const isSuspended = isProblem(await get("/me", held).catch((error) => error), "suspended");
      if (isSuspended && !wasSuspended) go(location.hash);
      wasSuspended = isSuspended;
    }
  }

  channel.addEventListener("message", ({ data }) => "after" in data && receive(data));
  // Items may have gone by while this tab was loading or asleep.
  askForMissed();
  document.addEventListener("visibilitychange", askForMissed, { signal });
  whileHolding({ name, permits: 1 }, relay, signal);
  signal.addEventListener("abort", () => channel.close());
}
