/** The web game as an installed app: its service worker, and a page that never outlasts an upgrade. */
import { go, pageFact } from "./dom.js";
import { hasKept } from "./kept.js";
import { keepCurrent } from "./live.js";
import { isAllSaved } from "./storage.js";

/** @type {ServiceWorkerContainer | undefined} */
// eslint-disable-next-line no-restricted-properties -- The one place, and it allows for plain http.
export const workers = navigator.serviceWorker;

let isScreenTouched = false;

/** While something is being entered or asked, it waits for the next screen. */
export async function reloadIfUpgraded() {
  const answer = await fetch("/web/build", { cache: "no-store" }).catch(() => null);
  const build = answer?.ok && (await answer.json().catch(() => null));
  const wouldLoseWork = (isScreenTouched && hasKept()) || document.querySelector("dialog") || !isAllSaved();
  if (build && build !== pageFact("build") && !wouldLoseWork) location.reload();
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
  let isFirst = true;
  const check = async () => (isFirst ? (isFirst = false) : reloadIfUpgraded());
  keepCurrent(check, new AbortController().signal, { when: () => false, everySeconds: 60 });
}
