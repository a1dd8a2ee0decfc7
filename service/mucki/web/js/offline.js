/** The page that the service worker shows in place of any other while the server cannot be reached. */
import { byId, h, sleep } from "./core/dom.js";
import { language, t } from "./core/words.js";

document.documentElement.lang = language();
byId("note").append(
  h("h1", {}, t("No connection")),
  h("p", {}, t("Mucki Maulwurf cannot be reached just now. Your games are safe, and this page goes on by itself.")),
);

// A tapped notice has its game open here, for when the server is back.
// eslint-disable-next-line no-restricted-properties -- Only the service worker shows this page.
navigator.serviceWorker.onmessage = (/** @type {MessageEvent} */ { data }) => data.open && (location.hash = data.open);

for (;;) {
  await sleep(1000);
  const answer = document.hidden ? null : await fetch("/web/build", { cache: "no-store" }).catch(() => null);
  if (answer?.ok) break;
}
location.reload();
