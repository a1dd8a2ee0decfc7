/** The web game as an installed app: its service worker, and a page that never outlasts an upgrade. */
import { go, pageFact, sleep } from "./dom.js";
import { hasKept } from "./kept.js";
import { isAllSaved } from "./storage.js";
import { onBreak, onWake } from "./waking.js";

/** @type {ServiceWorkerContainer | undefined} */
// eslint-disable-next-line no-restricted-properties -- The one place, and it allows for plain http.
export const workers = navigator.serviceWorker;

let [isScreenTouched, isCheckPlanned] = [false, false];

/** Reloads the page if the server has a newer build, unless that would lose input. Gives whether the server answered. */
async function reloadIfUpgraded() {
  const answer = await fetch("/web/build", { cache: "no-store" }).catch(() => null);
  const build = answer?.ok && (await answer.json().catch(() => null));
  const wouldLoseWork = (isScreenTouched && hasKept()) || document.querySelector("dialog") || !isAllSaved();
  if (build && build !== pageFact("build") && !wouldLoseWork) location.reload();
  return Boolean(build);
}

/**
 * A broken connection may mean an upgrade. The check waits until the streams have reconnected, to spare the server.
 * A hidden tab checks when it is shown.
 * @param {number} pause The milliseconds until the stream connects again.
 */
async function checkAfterBreak(pause) {
  if (isCheckPlanned) return;
  isCheckPlanned = true;
  do await sleep(3 * pause);
  while (!document.hidden && !(await reloadIfUpgraded()));
  isCheckPlanned = false;
}

export function runAsApp() {
  workers?.register("/service-worker.js").catch(() => {}); // A private window may refuse, and the game works without.
  workers?.addEventListener("message", ({ data }) => go(data.open));
  workers?.startMessages();
  for (const type of ["input", "click"]) addEventListener(type, () => (isScreenTouched = true), { capture: true });
  addEventListener("hashchange", () => {
    isScreenTouched = false;
    reloadIfUpgraded();
  });
  onWake(reloadIfUpgraded);
  onBreak(checkAfterBreak);
}
