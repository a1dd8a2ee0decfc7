/** The moments after which a page may have missed something: it wakes up, or its connection has broken. */

const TICK = 1000;
const SLEEP = 5000;
const [FIRST_PAUSE, LONGEST_PAUSE] = [1000, 8000];
const events = new EventTarget();

/** @param {() => unknown} listener @param {AbortSignal} [signal] */
export const onWake = (listener, signal) => events.addEventListener("wake", () => listener(), { signal });

/** A stream or a long poll has ended, so the server may have been restarted. @param {() => unknown} listener */
export const onBreak = (listener) => events.addEventListener("break", () => listener());
export const noteBreak = () => events.dispatchEvent(new Event("break"));

/**
 * It is random, so that the pages of a server that has restarted do not all come back in the same moment.
 * @param {number} failures How many attempts in a row have failed. @param {number} asked What the server has asked for, or 0.
 */
export function pauseBeforeRetry(failures, asked) {
  const own = Math.min(FIRST_PAUSE * 1.5 ** failures, LONGEST_PAUSE) * (0.5 + Math.random());
  return failures ? Math.max(own, asked) : asked || own;
}

const wake = () => document.hidden || events.dispatchEvent(new Event("wake"));
document.addEventListener("visibilitychange", wake);
document.addEventListener("resume", wake);
addEventListener("online", wake);
addEventListener("pageshow", ({ persisted }) => persisted && wake());
// A device that has slept, or has had its clock set, may send no event, and its streams may be dead without a sign.
let lastTick = Date.now();
setInterval(() => {
  if (Math.abs(Date.now() - lastTick) > SLEEP) wake();
  lastTick = Date.now();
}, TICK);
