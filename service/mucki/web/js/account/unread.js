/** The reactions that this device has yet to show. It stores only their numbers, so no name outlasts a rename. */
import { get, getList } from "../core/api.js";
import { onFeed } from "../core/feed.js";
import { loadOnFeed } from "../core/live.js";
import { ownKey } from "../core/session.js";
import { onStored, recall, remember } from "../core/storage.js";
import { DAY, secondsUntil } from "../core/time.js";

const MOST = 3;
const ITEMS_LOOKED_BACK = 100;
const FRESH_SECONDS = 7 * DAY;

/** @type {FeedItem[]} */
let worded = [];

/** The feed up to `seq` has been looked through. @returns {{seq: number, time?: string, unread: number[]}} */
const stored = () => recall(ownKey("reactions")) ?? { seq: 0, unread: [] };

export const unreadReactions = () => worded.filter(({ seq }) => stored().unread.includes(seq));

/** @param {FeedItem[]} items */
export function markRead(items) {
  const unread = stored().unread.filter((number) => items.every((item) => item.seq !== number));
  remember(ownKey("reactions"), { ...stored(), unread });
}

/** @param {FeedItem[]} items In order. */
function lookThrough(items) {
  const before = stored();
  // After a restore of the server, later items have numbers that were used before.
  const unseen = items.filter(({ seq, time }) => seq > before.seq || time > (before.time ?? time));
  const fresh = unseen.filter(({ type, time }) => type === "reaction" && secondsUntil(time) > -FRESH_SECONDS);
  const { seq, time } = unseen.at(-1) ?? before;
  remember(ownKey("reactions"), { seq, time, unread: [...before.unread, ...fresh.map(({ seq }) => seq)].slice(-MOST) });
}

/** @param {number} seq After which the feed is followed. @param {() => unknown} onChange @param {AbortSignal} signal */
export async function followReactions(seq, onChange, signal) {
  worded = [];
  const after = Math.max(stored().seq, seq - ITEMS_LOOKED_BACK);
  const missed = after < seq ? getList("/me/events", signal, { after }) : Promise.resolve({ items: [] });
  const caughtUp = missed.then(
    ({ items }) => lookThrough(items),
    () => {},
  );
  onFeed((item) => caughtUp.then(() => signal.aborted || lookThrough([item])), signal);
  await caughtUp;

  let loadedNumbers = "";
  const load = async () => {
    loadedNumbers = stored().unread.join();
    const pages = stored().unread.map((number) => get(`/me/events?include=text&after=${number - 1}&limit=1`, signal));
    worded = (await Promise.all(pages)).flatMap(({ items }) => items).filter(({ type }) => type === "reaction");
    onChange();
  };
  const loaded = loadOnFeed(load, signal, ({ type }) => type === "renamed");
  const reload = async () => (await loaded.catch(() => null))?.();
  onStored("language", reload, signal);
  onStored("reactions", () => stored().unread.join() !== loadedNumbers && reload(), signal);
  await loaded;
}
