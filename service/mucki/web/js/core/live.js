/** Keeps a page in step with the server. */
import { isProblem } from "./api.js";
import { go } from "./dom.js";
import { onFeed } from "./feed.js";

const TICK = 1000;
const SLEEP = 5000;
const wakeUps = new EventTarget();
const wake = () => document.hidden || wakeUps.dispatchEvent(new Event("wake"));

document.addEventListener("visibilitychange", wake);
document.addEventListener("resume", wake);
addEventListener("online", wake);
addEventListener("pageshow", wake);
// A device that has slept, or has had its clock set, may send no event, and its streams may be dead without a sign.
let lastTick = Date.now();
setInterval(() => {
  if (Math.abs(Date.now() - lastTick) > SLEEP) wake();
  lastTick = Date.now();
}, TICK);

/**
 * Runs `load` now, for feed items, when the page wakes, and now and then for what no feed tells. Never twice at once.
 * @param {() => Promise<unknown>} load @param {AbortSignal} signal
 * @param {{when?: (item: FeedItem) => boolean, everySeconds?: number}} options
 * @returns {Promise<() => Promise<void>>} Once the first load is done, a function that loads again.
 */
export async function keepCurrent(load, signal, { when = () => true, everySeconds = 15 } = {}) {
  const first = load();
  let queue = first.then(
    () => {},
    () => {},
  );
  let isDue = false;
  const reload = () => {
    if (isDue) return queue;
    isDue = true;
    return (queue = queue.then(async () => {
      isDue = false;
      if (!signal.aborted) await load().catch(giveUpOrWait);
    }));
  };
  /** What has vanished is for the screen to explain. Anything else may pass. @param {unknown} error */
  const giveUpOrWait = (error) => {
    if (signal.aborted) return;
    if (isProblem(error, "not_found")) go(location.hash);
    else if (!isProblem(error)) console.error(error);
  };

  const stopped = new AbortController();
  signal.addEventListener("abort", () => stopped.abort());
  onFeed((item) => when(item) && reload(), stopped.signal);
  wakeUps.addEventListener("wake", reload, { signal: stopped.signal });
  const polling = setInterval(() => document.hidden || reload(), everySeconds * 1000);
  stopped.signal.addEventListener("abort", () => clearInterval(polling));
  try {
    await first;
  } catch (error) {
    stopped.abort();
    throw error;
  }
  return reload;
}
