/** What this device remembers. Where the browser forbids storage, it lasts until the page is closed. */

const PREFIX = "mucki.";
/** @type {Map<string, unknown>} */
const unsaved = new Map();
const changes = new EventTarget();

/** @param {string} key @returns {any} */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** All whose key begins so, each with the rest of its key. @param {string} start @returns {[string, any][]} */
export function recallAll(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Then `unsaved` has them all.
  }
  return [...keys]
    .filter((key) => key.startsWith(start) && recall(key) !== null)
    .sort()
    .map((key) => [key.slice(start.length), recall(key)]);
}

/** @param {string} key @param {unknown} value Null forgets. */
export function remember(key, value) {
  if (JSON.stringify(value) === JSON.stringify(recall(key))) return;
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  announce(key);
}

/** False if a reload would forget something. */
export const isAllSaved = () => [...unsaved.values()].every((value) => value === null);

/** Hears of changes by any tab to keys that begin so. @param {string} start @param {() => unknown} listener @param {AbortSignal} [signal] */
export function onStored(start, listener, signal) {
  const hear = (/** @type {any} */ { detail: key }) => (key ?? start).startsWith(start) && listener();
  changes.addEventListener("change", hear, { signal });
}

/** @param {string | undefined} key Undefined if all was cleared. */
const announce = (key) => changes.dispatchEvent(new CustomEvent("change", { detail: key }));
addEventListener("storage", ({ key }) => announce(key?.slice(PREFIX.length)));
