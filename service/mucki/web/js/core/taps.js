/**
 * Makes a double tap count once, wherever it falls.
 *
 * A tap changes what lies under the finger, so no control can guard itself. Instead an unseen shield covers the spot
 * until the tap's work is done and the finger has rested.
 */
import { h } from "./dom.js";

const REST = 500;
const REST_AFTER_WORK = 300;
const LONGEST_WORK = 3000;
const SLIP = 20;
const CONTROLS = "button, a, summary, label:has([type=checkbox], [type=radio])";

// The handler tells a phone that the shield is a target, or it would hand the tap to a control nearby.
const shield = h("div", { class: "shield", onclick: () => {}, onmousedown: (event) => event.preventDefault() });
let liftsAt = 0;
/** @type {number | undefined} */
let timer;

/** @param {number} time By `performance.now`. */
function liftAt(time) {
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), time - performance.now());
}

/** All but an open dialog is inert, and so lets a tap through. */
const host = () => document.querySelector("dialog[open]") ?? document.body;

/** Call it when a dialog has opened or closed. */
export function moveShield() {
  if (!shield.parentNode) return;
  host().append(shield);
  liftAt((liftsAt = performance.now() + REST));
}

/** Keeps the spot covered while the tap's work goes on. Gives the function to call when it is done. */
export function holdShield() {
  if (shield.parentNode) liftAt(performance.now() + LONGEST_WORK);
  return () => liftAt(Math.max(liftsAt, performance.now() + REST_AFTER_WORK));
}

/** @param {MouseEvent} tap */
function cover({ target, detail, clientX: x, clientY: y }) {
  if (target === shield) return liftAt((liftsAt = performance.now() + REST));
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!control || !detail) return; // A click by the keyboard has no place.
  const box = control.getBoundingClientRect();
  const [left, top] = [Math.min(box.left, x - SLIP), Math.min(box.top, y - SLIP)];
  const [right, bottom] = [Math.max(box.right, x + SLIP), Math.max(box.bottom, y + SLIP)];
  Object.assign(shield.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  host().append(shield);
  liftAt((liftsAt = performance.now() + REST));
}

export function guardTaps() {
  document.addEventListener("click", cover, { capture: true });
  // A key that is held down would press whatever gets the focus next.
  document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}
