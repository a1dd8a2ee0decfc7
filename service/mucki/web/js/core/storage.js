/** What this device remembers. Where the browser forbids storage, it lasts until the page is closed. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} key @returns {any} */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`mucki.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value Null forgets. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`mucki.${key}`);
    else localStorage.setItem(`mucki.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @returns {{id: string, name: string, token: string} | null} */
export const session = () => recall("session");

export function forgetSession() {
  remember("session", null);
  remember("recovery", null);
}
