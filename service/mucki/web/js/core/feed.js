/** The account's feed. It is polled, so that it takes none of the browser's few connections. */
import { get } from "./api.js";
import { sleep } from "./dom.js";
import { session } from "./storage.js";

const VISIBLE_PAUSE = 2500;
const HIDDEN_PAUSE = 5000;
const news = new EventTarget();

/** @param {(item: FeedItem) => unknown} listener @param {AbortSignal} [signal] */
export function onFeed(listener, signal) {
  news.addEventListener("item", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

let position = { account: "", seq: 0 };

/** Screens wait for this before they load, so that nothing falls between what they load and the feed. */
export async function joinFeed() {
  const account = session()?.id;
  if (!account || account === position.account) return;
  position = { account, seq: (await get("/me/games?limit=1")).feed_seq };
}

export async function pollFeed() {
  for (;;) {
    await sleep(document.hidden ? HIDDEN_PAUSE : VISIBLE_PAUSE);
    if (session()?.id !== position.account) continue;
    const polled = position;
    const page = await get(`/me/events?after=${polled.seq}`).catch(() => ({ items: [] }));
    for (const item of page.items) {
      polled.seq = item.seq;
      news.dispatchEvent(new CustomEvent("item", { detail: item }));
    }
  }
}
