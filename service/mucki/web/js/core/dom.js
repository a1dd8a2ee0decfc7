/** Builds elements. Strings always become text, never markup. */
import { keepingFocus, nodesOf, noteMade, setHandlers } from "./render.js";

/** @typedef {Record<string, string | number | boolean | null | undefined | import("./render.js").Handler>} Attributes */

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  /** @type {Record<string, import("./render.js").Handler>} */
  const handlers = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") handlers[name.slice(2)] = value;
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  setHandlers(element, handlers);
  noteMade(element);
  element.append(...nodesOf(children));
  return element;
}

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const s = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** What the server has told this page. @param {string} name */
export const pageFact = (name) => document.querySelector(`meta[name="mucki-${name}"]`)?.getAttribute("content") ?? "";

/** Replaces the children. For a part that is drawn again and again, use `render`. @param {Element} parent @param {Child[]} children */
export const fill = (parent, ...children) => keepingFocus(parent, () => parent.replaceChildren(...nodesOf(children)));

/** The signal ends it early. @param {number} milliseconds @param {AbortSignal} [signal] @returns {Promise<void>} */
export const sleep = (milliseconds, signal) =>
  new Promise((resolve) => {
    const end = () => {
      signal?.removeEventListener("abort", end);
      resolve();
    };
    if (signal?.aborted) end();
    signal?.addEventListener("abort", end);
    if (milliseconds !== Infinity) setTimeout(end, milliseconds);
  });

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} element @param {Keyframe[]} frames @param {number} duration */
export function animate(element, frames, duration) {
  if (!prefersStillness()) element.animate(frames, { duration, easing: "ease-out" });
}

/** @param {string} route */
export function go(route) {
  if (location.hash === route) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = route;
}

/** Whether the page's address has this in it. @param {string} part An id, or a route such as "#/games/". */
export const isOpen = (part) => location.hash.includes(part);

/** Like `go`, but Back will not return here. @param {string} route */
export const moveOn = (route) => location.replace(route);
