/** Keeps a page in step with the server, without polling. */
import { Problem, allPages, call, getWithTag, isProblem, urlToRead } from "./api.js";
import { go } from "./dom.js";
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

/** By their URLs, the resources that this tab shows. @type {Map<string, Entry>} */
const entries = new Map();

const watched = () => [...entries].flatMap(([path, { etag }]) => (etag ? [{ path, etag }] : []));

/** @param {import("./watching.js").Outcome} outcome */
function takeChanges({ asked, changed }) {
  /** @type {Set<() => unknown>} */
  const readers = new Set();
  for (const { path, status, etag, body } of changed) {
    const entry = entries.get(path);
    // Otherwise this tab's copy may be newer than the response.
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
 * @param {() => Promise<unknown>} work @param {Promise<unknown>} first A run that has begun. @param {AbortSignal} signal
 */
function oneAtATime(work, first, signal) {
  let [queue, isDue] = [first.then(ignore, ignore), false];
  /** What has vanished is for the screen to explain. Anything else may pass. @param {unknown} error */
  const onError = (error) => {
    if (signal.aborted) return;
    if (isProblem(error, "not_found")) go(location.hash);
    else if (!isProblem(error)) console.error(error);
  };
  return () => {
    if (isDue) return queue;
    isDue = true;
    return (queue = queue.then(async () => {
      isDue = false;
      if (!signal.aborted) await work().catch(onError);
    }));
  };
}

const ignore = () => {};

/**
 * Runs `show` now, and again whenever a resource that it has read from its source changes.
 * @param {AbortSignal} signal @param {(source: Source) => Promise<unknown>} show
 * @returns {Promise<Source>} Once the first run is done. If that fails, there is no other.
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
 * For what the feed tells of, so that it needs no long poll: runs `load` now, for each item that `when` picks, and when
 * the page wakes.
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
