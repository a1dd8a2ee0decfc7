/** Web Push: this device is told of its account's games while the page is closed. */
import { call, get, isProblem } from "../core/api.js";
import { h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { workers } from "../core/installed.js";
import { mayPlay, ownKey, session } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { button, card, row, toast } from "../core/ui.js";

// Where service-worker.js looks when the browser replaces the subscription.
const SUBSCRIBER = "/subscriber";

/** The browser's one subscription: for which account, and its id on the server. @returns {{account: string, id: string} | null} */
const stored = () => recall("notices");

export function noticeState() {
  if (!workers) return "need_https";
  if (!("PushManager" in window && "Notification" in window)) return "need_install";
  if (Notification.permission === "denied") return "blocked";
  return stored() && stored()?.account === session()?.id && Notification.permission === "granted" ? "on" : "off";
}

export const areNoticesOffered = () =>
  Boolean(session()) &&
  !session()?.pupil_of &&
  mayPlay() &&
  noticeState() === "off" &&
  !recall(ownKey("notices_declined"));

const registration = () => workers?.getRegistration().catch(() => undefined);

/** A browser may renew its subscription at any time, so this is also done at every start. */
async function subscribe() {
  const { id: account, token } = session() ?? {};
  const { pushManager } = await /** @type {ServiceWorkerContainer} */ (workers).ready;
  const { key } = await get("/push-key");
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    // It has one for another key, as when the server's database is a new one.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  const { id } = await call("POST", "/me/push-subscriptions", subscription, { repeat: true });
  remember("notices", { account, id });
  await (await caches.open(SUBSCRIBER)).put(SUBSCRIBER, new Response(JSON.stringify({ token, key })));
}

/** Whoever has the device next must not get them. The push service then tells the server. */
async function unsubscribe() {
  remember("notices", null);
  closeNotices();
  await caches.delete(SUBSCRIBER);
  await (await (await registration())?.pushManager?.getSubscription())?.unsubscribe();
}

async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    remember(ownKey("notices_declined"), true);
    return toast(word("notices", "blocked"));
  }
  try {
    await subscribe();
    toast(word("notices", "on"));
  } catch (error) {
    if (isProblem(error)) throw error;
    toast(t("The browser could not turn notices on. Try again later."));
  }
}

async function turnOff() {
  await call("DELETE", `/me/push-subscriptions/${stored()?.id}`).catch((error) => {
    if (!isProblem(error, "not_found")) throw error;
  });
  remember(ownKey("notices_declined"), true);
  await unsubscribe();
}

/** Call it at the start, and when who is signed in has changed. */
export function followNotices() {
  if (stored()) (noticeState() === "on" ? subscribe() : unsubscribe()).catch(() => {});
}

/** @param {string} [game] By default, those of all games. */
export async function closeNotices(game) {
  const shown = await (await registration())?.getNotifications?.({ tag: game }).catch(() => []);
  for (const notice of shown ?? []) notice.close();
}

const turnOnButton = () => button(t("Tell me"), turnOn, { class: "primary", "data-do": "notices" });

export const noticeOffer = () => [
  h("p", {}, word("notices", "off")),
  row(
    turnOnButton(),
    button(t("Not now"), () => remember(ownKey("notices_declined"), true), { class: "quiet" }),
  ),
];

export function noticeCard() {
  const state = noticeState();
  return card(
    t("Notices on this device"),
    h("p", {}, word("notices", state)),
    state === "off" && turnOnButton(),
    state === "on" && button(t("Turn off"), turnOff, { "data-do": "notices" }),
  );
}
