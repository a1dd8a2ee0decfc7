/** What has been typed or chosen on a screen. It outlasts a redraw, a change of language and a look at another screen. */
import { isDrawing, keepAsItIs, patch } from "./render.js";

/** @type {Map<string, any>} */
const values = new Map();
/** The controls that `render` has put on the page. @type {Map<string, Element>} */
const controls = new Map();

/** @param {string} name */
const keyOf = (name) => `${location.hash || "#/"} ${name}`;

/** The same object each time, for a screen to change. @template T @param {string} name @param {() => T} make @returns {T} */
export function kept(name, make) {
  if (!values.has(keyOf(name))) values.set(keyOf(name), make());
  return values.get(keyOf(name));
}

/**
 * Restores the value that was last entered under this name, and returns the control. Inside `render`, if a control with
 * this name is on the page already, it updates that control to match the given one, and returns it instead.
 * @template {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} C @param {string} name @param {C} control
 */
export function keptField(name, control) {
  const [key, property] = [keyOf(name), control.type === "checkbox" ? "checked" : "value"];
  if (values.has(key)) Reflect.set(control, property, values.get(key));
  control.dataset.do = name;
  const earlier = isDrawing() && controls.get(key);
  if (earlier) {
    const value = Reflect.get(control, property);
    patch(earlier, control);
    if (Reflect.get(earlier, property) !== value) Reflect.set(earlier, property, value);
    return /** @type {C} */ (earlier);
  }
  control.addEventListener("input", () => values.set(key, Reflect.get(control, property)));
  if (isDrawing()) controls.set(key, control);
  keepAsItIs(control);
  return control;
}

/**
 * Gives a kept field the value that the person chose, or its initial one, after the page has set another.
 * @param {HTMLInputElement | HTMLSelectElement} control A checkbox or a select.
 */
export function restoreField(control) {
  const chosen = values.get(keyOf(control.dataset.do ?? ""));
  if (control instanceof HTMLInputElement) control.checked = chosen ?? control.defaultChecked;
  else
    control.value = chosen ?? ([...control.options].find((each) => each.defaultSelected) ?? control.options[0]).value;
}

/** @param {string} start Of the names to forget on this screen. */
export function forgetKept(start = "") {
  for (const key of values.keys()) if (key.startsWith(keyOf(start))) values.delete(key);
}

export const hasKept = () => [...values.keys()].some((key) => key.startsWith(keyOf("")));

export function forgetAllKept() {
  values.clear();
  controls.clear();
}
