/** Keeps a page in step with the server, without polling. */
import { Problem, allPages, call, getWithTag, isProblem, urlToRead } from "./api.js";
import { go, sleep } from "./dom.js";
import { onFeed } from "./feed.js";
import { onWake } from "./waking.js";
import { watchForAllTabs } from "./watching.js";

/**
 * @typedef {object} Source What a screen reads from. Its paths are under /v1, and must be watchable.
 * @property {(path: string) => Promise<any>} get
 * @property {(path: string, most?: number) => ReturnType<typeof allPages>} getList
 * @property {() => Promise<void>} redraw Runs the screen's function again, with the data that it has.
 * @property {() => Promise<void>} reload After a write: asks the server what has changed, and then redraws.
 */
/**
 * @typedef {{loading: AbortController, loaded: Promise<unknown>, readers: Set<() => unknown>}} Request
 * @typedef {Request & {etag?: string | null, body?: any, failed?: boolean}} Entry
 */

const [FIRST_RETRY, LONGEST_RETRY] = [1000, 60000];

/** By their URLs, the resources that this tab shows. @type {Map<string, Entry>} */
const entries = new Map();

const watched = () => [...entries].flatMap(([path, { etag }]) => (etag ? [{ path, etag }] : []));

/** @param {import("./watching.js").Outcome} outcome */
function takeChanges({ asked, changed }) {
  /** @type {Set<() => unknown>} */
  const readers = new Set();
  for (const { path, status, etag, body } of changed) {
    const entry = entries.get(path);
    // A response to a tag that this tab does not have is ignored, because this tab's copy may be the newer one.
    if (!entry || entry.etag === etag || !asked.some((each) => each.path === path && each.etag === entry.etag))
      continue;
    Object.assign(entry, { etag, body, failed: status >= 400 });
    for (const reader of entry.readers) readers.add(reader);
  }
  for (const reader of readers) reader();
}

const announce = watchForAllTabs(watched, takeChanges);

/** @param {string} path @param {() => unknown} reader @param {AbortSignal} signal */
async function read(path, reader, signal) {
  signal.throwIfAborted();
  const url = urlToRead(path);
  if (!entries.has(url)) {
    const loading = new AbortController();
    const loaded = getWithTag(path, loading.signal).then((answer) => Object.assign(added, answer));
    /** @type {Entry} */
    const added = { loading, loaded, readers: new Set() };
    entries.set(url, added);
  }
  const entry = /** @type {Entry} */ (entries.get(url));
  entry.readers.add(reader);
  try {
    await entry.loaded;
    if (entry.failed) throw new Problem(entry.body);
  } catch (error) {
    if (entries.get(url) === entry) entries.delete(url);
    throw error;
  }
  signal.throwIfAborted();
  return entry.body;
}

/** @param {() => unknown} reader @param {Set<string>} stillRead */
function release(reader, stillRead) {
  for (const [url, entry] of entries) {
    if (stillRead.has(url) || !entry.readers.delete(reader) || entry.readers.size) continue;
    entries.delete(url);
    entry.loading.abort();
  }
  announce();
}

/**
 * Gives a function that runs `work`, but never twice at once. Calls that come meanwhile share one more run.
 * A run that fails is repeated after a pause, unless the server has refused it for good.
 * @param {() => Promise<unknown>} work @param {Promise<unknown>} first A run that has begun. @param {AbortSignal} signal
 */
function oneAtATime(work, first, signal) {
  let [queue, isDue, failures] = [first.then(ignore, ignore), false, 0];
  /** @param {unknown} error */
  const onError = (error) => {
    if (signal.aborted) return;
    if (isProblem(error, "internal_error", "rate_limited", "unavailable")) {
      const pause = Math.min(FIRST_RETRY * 2 ** failures++, LONGEST_RETRY);
      sleep(pause, signal).then(() => void (failures && runAgain()));
    } else if (isProblem(error, "not_found", "not_a_leader", "suspended")) {
      go(location.hash); // The screen starts anew, and explains the refusal.
    } else if (!isProblem(error)) console.error(error);
  };
  const runAgain = () => {
    if (isDue) return queue;
    isDue = true;
    return (queue = queue.then(async () => {
      isDue = false;
      if (!signal.aborted) await work().then(() => void (failures = 0), onError);
    }));
  };
  return runAgain;
}

const ignore = () => {};

/**
 * Runs `show` now, and again whenever a resource that it has read from its source changes.
 * @param {AbortSignal} signal @param {(source: Source) => Promise<unknown>} show
 * @returns {Promise<Source>} Resolves after the first run. If that run fails, it rejects, and nothing is watched.
 */
export async function live(signal, show) {
  const life = new AbortController();
  /** @type {Set<string>} */
  let urls = new Set();
  const reader = () => redraw();
  const get = (/** @type {string} */ path) => {
    urls.add(urlToRead(path));
    return read(path, reader, life.signal);
  };
  /** @type {Source} */
  const source = {
    get,
    getList: (path, most) => allPages(get, path, { most }),
    redraw: reader,
    async reload() {
      const asked = watched().filter(({ path }) => urls.has(path));
      const options = { repeat: true, signal: life.signal };
      if (asked.length) takeChanges({ asked, ...(await call("POST", "/watch", { resources: asked }, options)) });
      await redraw();
    },
  };
  const run = async () => {
    urls = new Set();
    await show(source);
    release(reader, urls);
  };
  const first = Promise.resolve().then(run);
  const redraw = oneAtATime(run, first, life.signal);
  life.signal.addEventListener("abort", () => release(reader, new Set()));
  if (signal.aborted) life.abort();
  signal.addEventListener("abort", () => life.abort());
  onWake(redraw, life.signal);
  try {
    await first;
  } catch (error) {
    life.abort();
    throw error;
  }
  return source;
}

/**
 * Runs `load` now, after each feed item that `when` picks, and when the page wakes. Use it in place of `live` for data
 * whose changes have feed items, because it needs no long poll.
 * @param {() => Promise<unknown>} load @param {AbortSignal} signal @param {(item: FeedItem) => boolean} when
 * @returns {Promise<() => Promise<void>>} Once the first load is done, a function that loads again.
 */
export async function loadOnFeed(load, signal, when) {
  const first = load();
  const reload = oneAtATime(load, first, signal);
  onFeed((item) => when(item) && reload(), signal);
  onWake(reload, signal);
  await first;
  return reload;
}
