/** One tab holds a long poll of `POST /v1/watch` for the resources of all visible tabs, and tells them what has changed. */
import { commonHeaders, noteAnswer, randomHex, showConnection } from "./api.js";
import { sleep } from "./dom.js";
import { language } from "./i18n.js";
import { whileHolding } from "./permits.js";
import { session } from "./session.js";
import { onStored } from "./storage.js";
import { onWake, pauseAfterBreak } from "./waking.js";

/** @typedef {{path: string, etag: string}} Resource */
/** @typedef {{asked: Resource[], changed: Schemas["ChangedResource"][]}} Outcome */

const WAIT_SECONDS = 240;
const MOST_RESOURCES = 100;
// A screen reads its resources one after another, and they should go into the same request.
const GATHERING = 100;
// This limits the requests for a resource that changes all the time, such as a busy lobby.
const PAUSE_AFTER_CHANGE = 300;

/** @param {Resource} resource */
const keyOf = ({ path, etag }) => `${path} ${etag}`;

/**
 * Gives null if the request has failed. The result's `wait` is the pause that a stopping server has asked for.
 * @param {Resource[]} resources @param {number} seconds @param {AbortSignal} signal
 */
async function poll(resources, seconds, signal) {
  const giveUp = new AbortController();
  signal.addEventListener("abort", () => giveUp.abort());
  const timer = setTimeout(() => giveUp.abort(), (seconds + 20) * 1000);
  try {
    const headers = commonHeaders();
    const request = { method: "POST", headers, body: JSON.stringify({ resources }), signal: giveUp.signal };
    const response = await fetch(`/v1/watch?wait=${seconds}`, request);
    if (!(noteAnswer(response, headers) && response.ok)) return null;
    const { changed } = /** @type {Schemas["Changes"]} */ (await response.json());
    return { changed, wait: Number(response.headers.get("Retry-After")) * 1000 };
  } catch {
    if (!signal.aborted) showConnection(false);
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {() => Resource[]} wanted This tab's resources. @param {(outcome: Outcome) => unknown} onOutcome
 * @returns {() => void} Call it when `wanted` has changed.
 */
export function watchForAllTabs(wanted, onOutcome) {
  const tab = randomHex();
  /** @type {{name: string, life: AbortController, announce: () => void} | undefined} */
  let current;

  /** Tabs share a poll only if they would get the same responses. */
  function announce() {
    const name = `watch.${session()?.id}.${language()}`;
    if (name !== current?.name) {
      current?.life.abort();
      const life = new AbortController();
      current = { name, life, announce: join(name, tab, wanted, onOutcome, life.signal) };
    }
    current.announce();
  }
  for (const key of ["session", "language"]) onStored(key, announce);
  document.addEventListener("visibilitychange", announce);
  return announce;
}

/** @param {string} name @param {string} tab @param {() => Resource[]} wanted @param {(outcome: Outcome) => unknown} onOutcome @param {AbortSignal} signal */
function join(name, tab, wanted, onOutcome, signal) {
  // A channel does not hear itself, so the tab's part as the holder has a channel of its own.
  const channel = new BroadcastChannel(`mucki.${name}`);
  const announce = () => channel.postMessage({ tab, resources: document.hidden ? [] : wanted() });
  const leave = () => channel.postMessage({ tab, resources: [] });
  channel.onmessage = ({ data }) => {
    if (data.changed) onOutcome(data);
    if (!data.tab) announce();
  };
  addEventListener("pagehide", leave, { signal });
  whileHolding({ name, permits: 1, wanted: () => !document.hidden }, (held) => serve(name, held), signal);
  signal.addEventListener("abort", () => {
    leave();
    channel.close();
  });
  return announce;
}

/**
 * Runs in the tab that holds the long poll. All tabs answer each of its messages with the resources that they want.
 * @param {string} name @param {AbortSignal} held
 */
async function serve(name, held) {
  const channel = new BroadcastChannel(`mucki.${name}`);
  /** @type {Map<string, Resource[]>} */
  const byTab = new Map();
  let [asked, connection] = [/** @type {Map<string, Resource>} */ (new Map()), new AbortController()];
  const askAnew = () => connection.abort();
  const all = () =>
    [...new Map([...byTab.values()].flat().map((each) => [keyOf(each), each]))].slice(0, MOST_RESOURCES);
  channel.onmessage = ({ data }) => {
    if (!data.tab) return;
    byTab.set(data.tab, data.resources);
    const now = all();
    if (now.some(([key]) => !asked.has(key)) || (asked.size && !now.length)) askAnew();
  };
  held.addEventListener("abort", askAnew);
  onWake(askAnew, held);

  channel.postMessage({});
  for (let failures = 0, pause = GATHERING; ;) {
    await sleep(pause, held);
    if (held.aborted) return channel.close();
    [asked, connection, pause] = [new Map(all()), new AbortController(), GATHERING];
    const [resources, askedAt] = [[...asked.values()], performance.now()];
    // After a failure, an immediate answer shows that the connection is back.
    const [seconds, { signal }] = [failures ? 0 : WAIT_SECONDS, connection];
    const answer = await (resources.length ? poll(resources, seconds, signal) : sleep(Infinity, signal));
    if (connection.signal.aborted) continue;
    // A tab that has crashed does not answer, and is forgotten.
    byTab.clear();
    channel.postMessage({ asked: resources, changed: answer?.changed ?? [] });
    failures = answer ? 0 : failures + 1;
    if (answer?.changed.length) pause = PAUSE_AFTER_CHANGE;
    else if (!answer || performance.now() - askedAt < seconds * 900) {
      await pauseAfterBreak(failures, answer?.wait ?? 0, held);
    }
  }
}
