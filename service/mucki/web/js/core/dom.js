/** Builds elements. Strings always become text, never markup. */

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @param {Child[]} children @returns {(Node | string)[]} */
const flat = (children) => children.flatMap((child) => (Array.isArray(child) ? flat(child) : child ? [child] : []));

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  element.append(...flat(children));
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

/**
 * Replaces the children, and keeps the keyboard's focus on the control with the same `data-do`.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-do");
  parent.replaceChildren(...flat(children));
  if (focused) parent.querySelector(/** @type {"button"} */ (`[data-do="${focused}"]`))?.focus({ preventScroll: true });
}

/** @param {number} milliseconds @returns {Promise<void>} */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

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

/**
 * Gives a function that fills `parent` anew only if the data has changed, as a redraw would swallow a tap.
 * @param {Element} parent @returns {(data: unknown, draw: () => Child) => void}
 */
export function redrawing(parent) {
  /** @type {string | undefined} */
  let drawn;
  return (data, draw) => {
    const wanted = JSON.stringify([data]);
    if (wanted !== drawn) fill(parent, draw());
    drawn = wanted;
  };
}

/** Like `go`, but Back will not return here. @param {string} route */
export const moveOn = (route) => location.replace(route);
