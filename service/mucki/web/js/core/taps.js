/**
 * Makes a double tap count once, wherever it falls.
 *
 * A tap changes what lies under the finger, so no control can guard itself. Instead an unseen shield covers the spot
 * until the tap's work is done and the finger has rested. A control that is meant to be tapped again and again has the
 * attribute `data-repeats`. The shield passes taps on to it, for as long as it is the one under the finger.
 */
import { byId, h } from "./dom.js";

const REST = 500;
// Whoever taps in a rhythm may tap once too often, on the control that has taken the other's place.
const REST_AFTER_REPEATS = 1000;
const REST_AFTER_WORK = 300;
const LONGEST_WORK = 3000;
const TIME_TO_NOTICE = 1000;
const SLIP = 20;
const CONTROLS = "button, a, summary, label:has([type=checkbox], [type=radio])";

// The handler tells a phone that the shield is a target, or it would hand the tap to a control nearby.
const newShield = () =>
  h("div", { class: "shield", onclick: () => {}, onmousedown: (event) => event.preventDefault() });
const shield = newShield();
/** By `performance.now`: when the tap came, and until when the finger and the tap's work need the shield. */
const times = { tap: 0, finger: 0, work: 0 };
/** @type {number | undefined} */
let timer;
/** The control that was tapped, if it is one that repeats. @type {HTMLElement | null} */
let repeating = null;

/** @param {Partial<typeof times>} changed */
function plan(changed) {
  Object.assign(times, changed);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), Math.max(times.finger, times.work) - performance.now());
}

/** All but an open dialog is inert, and so lets a tap through. */
const host = () => document.querySelector("dialog[open]") ?? document.body;

/** Call it when a dialog has opened or closed. */
export function moveShield() {
  if (!shield.parentNode) return;
  host().append(shield);
  plan({ work: 0 });
}

/** Keeps the spot covered while the tap's work goes on. Gives the function to call when it is done. */
export function holdShield() {
  const { tap } = times;
  if (shield.parentNode) plan({ work: tap + LONGEST_WORK });
  return () => tap === times.tap && plan({ work: performance.now() + REST_AFTER_WORK });
}

/** @param {MouseEvent} tap */
function cover({ target, detail, clientX: x, clientY: y }) {
  const now = performance.now();
  if (target === shield) {
    if (repeating?.hasAttribute("data-repeats") && document.elementsFromPoint(x, y).includes(repeating)) {
      plan({ tap: now, finger: now + REST_AFTER_REPEATS });
      return repeating.click();
    }
    // Whoever goes on tapping means it, and gets through in the end.
    return plan({ finger: Math.min(now + REST, times.tap + 2 * REST) });
  }
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!control || !detail) return; // A click by the keyboard has no place.
  repeating = control instanceof HTMLElement && control.hasAttribute("data-repeats") ? control : null;
  const box = control.getBoundingClientRect();
  // A quick tap on the next cell of a board is meant.
  const slip = control.hasAttribute("data-cell") ? 0 : SLIP;
  const [left, top] = [Math.min(box.left, x - slip), Math.min(box.top, y - slip)];
  const [right, bottom] = [Math.max(box.right, x + slip), Math.max(box.bottom, y + slip)];
  Object.assign(shield.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  host().append(shield);
  plan({ tap: now, finger: now + REST, work: 0 });
}

/**
 * For controls that may have changed without warning: a tap that was meant for the old ones must not hit them.
 * @param {HTMLElement} place It must be positioned.
 */
export function shieldBriefly(place) {
  const own = newShield();
  own.classList.add("over");
  place.append(own);
  setTimeout(() => own.remove(), TIME_TO_NOTICE);
}

/**
 * Scrolls as little as it takes to show these parts. If they do not all fit, the last one is shown.
 * @param {Element[]} parts
 */
export function bringIntoView(...parts) {
  const before = scrollY;
  for (const part of parts) part.scrollIntoView({ block: "nearest" });
  if (Math.abs(scrollY - before) > SLIP) shieldBriefly(byId("screen"));
}

/** The control that Enter or Space last pressed, unless another key or a finger has been used since. */
let pressed = { name: "", at: -Infinity };
let isByKey = false;

/** The focus moves on by itself, so a second press would hit another control. @param {MouseEvent} press */
function refuseSecondPress(press) {
  const control = press.target instanceof Element && press.target.closest(CONTROLS);
  if (!control || !isByKey) return;
  const name = control.getAttribute("data-do") ?? control.getAttribute("data-cell") ?? control.textContent;
  if (name !== pressed.name && performance.now() - pressed.at < REST) {
    press.preventDefault();
    press.stopPropagation();
  } else pressed = { name, at: performance.now() };
}

/** @param {KeyboardEvent | PointerEvent} event */
function noteInput(event) {
  isByKey = "key" in event && ["Enter", " "].includes(event.key);
  if (!isByKey) pressed.at = -Infinity;
  else if ("repeat" in event && event.repeat && event.target instanceof HTMLButtonElement) event.preventDefault();
}

export function guardTaps() {
  document.addEventListener("click", cover, { capture: true });
  document.addEventListener("click", refuseSecondPress, { capture: true });
  document.addEventListener("keydown", noteInput);
  document.addEventListener("pointerdown", noteInput);
}
