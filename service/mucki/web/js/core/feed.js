/** The account's feed. One tab holds its stream and relays it, and each tab keeps its own count of what it has had. */
import { go } from "./dom.js";
import { whileHolding } from "./permits.js";
import { onStored } from "./storage.js";
import { followStream } from "./stream.js";

/** @typedef {{after: number, item: FeedItem | null}} Relayed What the stream gave next after that `seq`. */

const news = new EventTarget();

/** @param {(item: FeedItem) => unknown} listener @param {AbortSignal} [signal] */
export function onFeed(listener, signal) {
  news.addEventListener("item", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/**
 * @param {string} account @param {number} seq The last item that this tab has had. @param {AbortSignal} signal
 * @param {() => unknown} onGap The feed cannot tell what has changed: the server was restored, or has no room for a stream.
 */
export function followFeed(account, seq, signal, onGap) {
  const name = `feed.${account}`;
  const channel = new BroadcastChannel(`mucki.${name}`);
  const askForMissed = () => channel.postMessage({ rewindTo: seq });

  /** @param {Relayed} relayed */
  function receive({ after, item }) {
    // After a restore the server sends an earlier item than it was asked for, and counts on from there.
    if (item && item.seq <= after) {
      [after, seq] = [item.seq - 1, Math.min(seq, item.seq - 1)];
      onGap();
    }
    if (after > seq) return askForMissed();
    if (!item || item.seq <= seq) return;
    seq = item.seq;
    news.dispatchEvent(new CustomEvent("item", { detail: item }));
  }

  /** @param {AbortSignal} held */
  function relay(held) {
    let [after, wasSuspended] = [seq, false];
    /** Heartbeats go out too: they show a tab that it is behind. @param {FeedItem | null} item */
    const passOn = (item) => {
      const relayed = { after, item };
      [after, wasSuspended] = [item?.seq ?? after, false];
      channel.postMessage(relayed);
      receive(relayed);
    };
    /** @param {number} status */
    const onRefusal = (status) => {
      if (status !== 403) return status === 401 || onGap();
      if (!wasSuspended) go(location.hash);
      return (wasSuspended = true);
    };
    const path = () => `/me/stream?include=state,text&after=${after}`;
    const reconnect = followStream({ path, onItem: passOn, onRefusal }, held);
    onStored("language", reconnect, held);
    /** @param {MessageEvent} message */
    const rewind = ({ data }) => {
      if (!("rewindTo" in data) || data.rewindTo >= after) return;
      after = data.rewindTo;
      reconnect();
    };
    channel.addEventListener("message", rewind, { signal: held });
  }

  channel.addEventListener("message", ({ data }) => "after" in data && receive(data));
  // Items may have gone by while this tab was loading or asleep.
  askForMissed();
  document.addEventListener("visibilitychange", askForMissed, { signal });
  whileHolding({ name, permits: 1 }, relay, signal);
  signal.addEventListener("abort", () => channel.close());
}
