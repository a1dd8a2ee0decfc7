/** The controls and notices that all screens share. */
import { Problem } from "./api.js";
import { byId, h } from "./dom.js";
import { t, word } from "./i18n.js";

/** @param {string} page @param {boolean} myTurn */
export function setTitle(page, myTurn = false) {
  document.title = [myTurn && `● ${t("your_turn")}`, page, "Mucki Maulwurf"].filter(Boolean).join(" · ");
}

/** @param {Child[]} content */
export function toast(...content) {
  const note = h("p", { class: "toast" }, content);
  byId("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), 6000);
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Problem)) return t("code.internal_error");
  return word("reason", error.reason) || word("code", error.code) || error.message;
}

/** @param {unknown} error */
export function complain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Problem)) console.error(error);
  toast(explain(error));
}

/** A handler that cannot run twice at once, and words its failure. @param {() => unknown} work */
function handler(work) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await work();
    } catch (error) {
      complain(error);
    }
    busy = false;
  };
}

/** @param {Child} label @param {() => unknown} work @param {import("./dom.js").Attributes} attributes */
export const button = (label, work, attributes = {}) =>
  h("button", { type: "button", onclick: handler(work), ...attributes }, label);

/** @param {() => unknown} work @param {Child[]} children */
export const form = (work, ...children) => h("form", { onsubmit: handler(work) }, children);

/** @param {string} label @param {Child} control */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @param {string} label @param {HTMLInputElement} box */
export const check = (label, box) => h("label", { class: "check" }, box, label);

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), children);

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, children);

/** @param {string} group Its words are `group.value`. @param {string[]} values @param {string} [chosen] */
export const select = (group, values, chosen) =>
  h(
    "select",
    {},
    values.map((value) => h("option", { value, selected: value === chosen }, word(group, value))),
  );

export const codeInput = () =>
  h("input", {
    required: true,
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });

/** @param {string} question @param {string} yes @param {Child} [more] @returns {Promise<boolean>} */
export function ask(question, yes, more) {
  const dialog = h("dialog", { class: "card", "aria-label": question });
  const answers = row(
    button(t("cancel"), () => dialog.close()),
    h("button", { class: "primary" }, yes),
  );
  dialog.append(form(() => dialog.close("yes"), h("p", { class: "lead" }, question), more, answers));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** Text with a button that copies it. @param {string} label @param {string} value */
export function copyable(label, value) {
  const input = h("input", { readonly: true, value });
  const copy = () => {
    input.select();
    // navigator.clipboard does not exist over plain http.
    if (document.execCommand("copy")) toast(t("copied"));
  };
  return row(field(label, input), button(t("copy"), copy));
}

/** @param {string} name @param {unknown} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(content, null, 1)], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
