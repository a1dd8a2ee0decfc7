/** The moments after which a page may have missed something: it wakes up, or its connection has broken. */
import { sleep } from "./dom.js";

const TICK = 1000;
const SLEEP = 5000;
const [FIRST_PAUSE, LONGEST_PAUSE] = [1000, 8000];
const events = new EventTarget();

/** @param {() => unknown} listener @param {AbortSignal} [signal] */
export const onWake = (listener, signal) => events.addEventListener("wake", () => listener(), { signal });

/** A connection has broken, so the server may have been restarted. @param {(pause: number) => unknown} listener */
export const onBreak = (listener) =>
  events.addEventListener("break", (event) => listener(/** @type {CustomEvent} */ (event).detail));

/** @param {number} pause The milliseconds until the next attempt. */
export const noteBreak = (pause = FIRST_PAUSE) => events.dispatchEvent(new CustomEvent("break", { detail: pause }));

/**
 * Waits before connecting again. The pause is random, so that after a restart the pages do not all come back at once.
 * @param {number} failures How many attempts in a row have failed. @param {number} asked The milliseconds that the server has asked for, or 0.
 * @param {AbortSignal} signal
 */
export function pauseAfterBreak(failures, asked, signal) {
  const own = Math.min(FIRST_PAUSE * 1.5 ** failures, LONGEST_PAUSE) * (0.5 + Math.random());
  const pause = failures ? Math.max(own, asked) : asked || own;
  noteBreak(pause);
  return sleep(pause, signal);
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
