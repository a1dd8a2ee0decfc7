/**
 * Shows pushes, and says so when there is no network.
 *
 * The game's own code never comes from here, so it is never stale. Only the offline page does, with its files under
 * /offline/. The server fills in the build, so an upgrade installs this anew.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "mucki-{build}";
const OFFLINE_FILES = [
  "offline.html",
  "icon.svg",
  "meadow.svg",
  "css/base.css",
  ...["offline", "core/catalogues", "core/dom", "core/render", "core/storage", "core/words"].map((m) => `js/${m}.js`),
];
// What a proxy answers while the server behind it is down.
const GATEWAY_FAULTS = [502, 503, 504];
// The cache and the entry in which account/notices.js leaves what a new subscription needs. A worker has no localStorage.
const SUBSCRIBER = "/subscriber";

/** A copy, as what the original imports would be looked for beside its own address. @param {string} name */
async function offlineFile(name) {
  const kept = await caches.match(`/web/${name}`, { cacheName: CACHE });
  return kept ? new Response(kept.body, kept) : Response.error();
}

/**
 * Other requests go past the worker. In Chromium they would keep the old one from making way, and a page that is
 * loaded meanwhile can hang.
 */
const ROUTES = [
  { condition: { requestMode: "navigate" }, source: "fetch-event" },
  { condition: { urlPattern: "/offline/*" }, source: "fetch-event" },
  { condition: { urlPattern: "/*" }, source: "network" },
];

/** @param {ExtendableEvent & {addRoutes?: (routes: object[]) => Promise<void>}} event */
async function install(event) {
  await event.addRoutes?.(ROUTES);
  await (await caches.open(CACHE)).addAll(OFFLINE_FILES.map((name) => `/web/${name}`));
  await worker.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== CACHE && name !== SUBSCRIBER) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function openPage(request) {
  const answer = await fetch(request).catch(() => null);
  const isDown = !answer || (GATEWAY_FAULTS.includes(answer.status) && !answer.headers.has("X-Request-Id"));
  return isDown ? offlineFile("offline.html") : answer;
}

const pages = () => worker.clients.matchAll({ type: "window", includeUncontrolled: true });

/**
 * Every push is shown, as Safari cancels a subscription after three that are not. The server sends none about a game
 * that the player is looking at.
 * @param {{game: string, text: string, time: string}} item Of the feed.
 */
function notify({ game, text, time }) {
  // One notice for each game. A later one takes its place, and is heard again.
  const options = { body: text, tag: game, renotify: true, timestamp: Date.parse(time), icon: "/web/icons/192.png" };
  return worker.registration.showNotification("Mucki Maulwurf", options);
}

/** The browser has replaced or dropped the subscription, perhaps weeks before the page is next opened. */
async function subscribeAnew() {
  const kept = await caches.match(SUBSCRIBER, { cacheName: SUBSCRIBER });
  if (!kept) return;
  const { token, key } = await kept.json();
  const subscription = await worker.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: key,
  });
  const headers = { Authorization: `Bearer ${token}` };
  await fetch("/v1/me/push-subscriptions", { method: "POST", headers, body: JSON.stringify(subscription) });
}

/** In the page of the web game that was used last, if one is open. @param {string} game */
async function openGame(game) {
  const page = (await pages()).find(({ url }) => new URL(url).pathname === "/");
  if (!page) return worker.clients.openWindow(`/#/games/${game}`);
  page.postMessage({ open: `#/games/${game}` });
  return page.focus();
}

worker.addEventListener("install", (event) => event.waitUntil(install(event)));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname.startsWith("/offline/")) event.respondWith(offlineFile(pathname.slice("/offline/".length)));
  else if (event.request.mode === "navigate" && event.request.method === "GET")
    event.respondWith(openPage(event.request));
});
worker.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json())));
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAnew()));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
});
