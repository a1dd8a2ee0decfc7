/** The controls and notices that all screens share. */
import { Problem } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { t, word } from "./i18n.js";
import { bringIntoView, holdShield, moveShield, shieldBriefly } from "./taps.js";

/** @type {{page: string, myTurn?: boolean, isMyTurnAnywhere: boolean}} */
const title = { page: "", isMyTurnAnywhere: false };

/** @param {string} page @param {boolean} [myTurn] By default, whether it is the player's turn in any game. */
export function setTitle(page, myTurn) {
  Object.assign(title, { page, myTurn });
  const turn = (myTurn ?? title.isMyTurnAnywhere) && `● ${t("Your turn")}`;
  document.title = [turn, page, "Mucki Maulwurf"].filter(Boolean).join(" · ");
}

/** @param {boolean} isMyTurnAnywhere */
export function showTurnInTitle(isMyTurnAnywhere) {
  title.isMyTurnAnywhere = isMyTurnAnywhere;
  setTitle(title.page, title.myTurn);
}

/** A passing notice. A tap dismisses it. @param {Child[]} content */
export function toast(...content) {
  /** @type {HTMLElement} */
  const note = h("p", { class: "toast", onclick: () => note.remove() }, content);
  byId("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), 6000);
}

// The `detail` of these suits a player. That of the others speaks of the API, so their `title` is shown.
const PLAIN = [
  "illegal_action",
  "limit_reached",
  "rate_limited",
  "no_vacation_left",
  "not_abandoned",
  "cannot_propose",
  "proposal_open",
  "proposed_too_often",
  "game_full",
  "not_at_table",
  "not_available",
  "name_taken",
  "suspended",
  "last_leader",
  "too_few_entrants",
  "tournament_full",
  "tournament_not_waiting",
  "tournament_over",
];

/** Throw it to show this sentence, where the words for the problem's code would say too little. @param {string} text */
export const refusal = (text) => new Problem({ code: "invalid_request", errors: { form: [text] } });

/** The server has worded a problem in the page's language. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Problem)) return t("Something went wrong. Try again.");
  if (error.code === "unauthenticated") return t("You are signed out. Sign in to go on.");
  const faults = [...new Set(Object.values(error.errors).flat())].join(" ");
  return word("code", error.code) || faults || (PLAIN.includes(error.code) ? error.message : `${error.title}.`);
}

/** @param {unknown} error @param {(text: string) => unknown} say */
export function complain(error, say = toast) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Problem)) console.error(error);
  say(explain(error));
}

/** The controls whose handlers are running. @type {WeakSet<Element>} */
const busy = new WeakSet();

/**
 * A handler that words its failure. It cannot run twice at once, unless its control repeats.
 * @param {(control: Element) => unknown} work @param {(text: string, control: Element) => unknown} say
 */
function handler(work, say = (text) => toast(text)) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    const control = /** @type {Element} */ (event.currentTarget);
    if (busy.has(control) && !control.hasAttribute("data-repeats")) return;
    busy.add(control);
    const done = holdShield();
    try {
      await work(control);
    } catch (error) {
      complain(error, (text) => say(text, control));
    }
    done();
    busy.delete(control);
  };
}

/** @param {Child} label @param {() => unknown} work @param {import("./dom.js").Attributes} attributes */
export const button = (label, work, attributes = {}) =>
  h("button", { type: "button", onclick: handler(() => work()), ...attributes }, label);

/** A refusal stays in it until it is sent again, and is brought onto the screen. @param {() => unknown} work @param {Child[]} children */
export function form(work, ...children) {
  const refusalIn = (/** @type {Element} */ element) =>
    /** @type {Element} */ (element.querySelector(":scope > [role=alert]"));
  /** @param {string} text @param {Element} element */
  const refuse = (text, element) => {
    const place = refusalIn(element);
    if (!place.isConnected) return toast(text);
    fill(place, h("p", { class: "verdict bad" }, text));
    bringIntoView(place);
  };
  const submit = (/** @type {Element} */ element) => {
    fill(refusalIn(element));
    return work();
  };
  return h(
    "form",
    { onsubmit: handler(submit, refuse) },
    children,
    h("div", { role: "alert", "data-unmanaged": true }),
  );
}

/**
 * For what cannot be undone: it asks first.
 * @param {string} label @param {string} question @param {() => unknown} work
 * @param {{class?: string, "data-do"?: string, more?: () => Child, about?: string}} options `more` gives what stands
 * below the question. `about` is as for `ask`, and is needed only if the question's words do not tell whom it is about.
 */
export const riskyButton = (label, question, work, { more, about = question, ...attributes } = {}) =>
  button(label, async () => (await ask(question, label, { more: more?.(), risky: true, about })) && work(), {
    class: "quiet risky",
    "data-about": about,
    ...attributes,
  });

/** @param {string} label @param {Child} control */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @param {string} label @param {HTMLInputElement} box */
export const check = (label, box) => h("label", { class: "check" }, box, label);

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), children);

/** @param {Child[]} children */
export const note = (...children) => h("div", { class: "card note", "data-item": true }, children);

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, children);

export const homeLink = () => h("a", { class: "button", href: "#/" }, t("Home"));

export const newGameLink = () => h("a", { class: "button primary plays", href: "#/new/friend" }, t("A new game"));

/** It takes no room while it is empty. @param {Child} content */
export const stack = (content) => h("div", { class: "stack" }, content);

/** @param {string} group Its words are `group.value`. @param {string[]} values @param {string} [chosen] */
export const select = (group, values, chosen) =>
  h(
    "select",
    {},
    values.map((value) => h("option", { value, selected: value === chosen }, word(group, value))),
  );

export const nameInput = (value = "") =>
  h("input", { required: true, maxlength: 40, pattern: ".*\\S.*", autocomplete: "nickname", value });

export const emailInput = (value = "") => h("input", { type: "email", required: true, autocomplete: "email", value });

export const codeInput = () =>
  h("input", {
    required: true,
    maxlength: 500,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });

/**
 * With `about`, the question stands only while a control on the page has that `data-about`. So when a redraw shows that
 * its subject has changed, as when a guest leaves, the dialog closes instead of acting on something else.
 * @param {string} question @param {string} yes @param {{more?: Child, risky?: boolean, about?: string}} options
 * @returns {Promise<boolean>}
 */
export function ask(question, yes, { more, risky = false, about } = {}) {
  const dialog = h("dialog", { class: "card", "aria-label": question });
  // The `close` event comes later, and the shield must not wait for it.
  const close = (/** @type {string} */ answer) => {
    dialog.close(answer);
    moveShield();
  };
  const answers = row(
    button(risky ? t("Not now") : t("Cancel"), () => close("no")),
    h("button", { class: risky ? "primary risky" : "primary" }, yes),
  );
  dialog.append(form(() => close("yes"), h("p", { class: "lead" }, question), more, answers));
  document.body.append(dialog);
  dialog.showModal();
  moveShield();
  const redraws = new MutationObserver(() => {
    if (!dialog.open || document.querySelector(`[data-about="${CSS.escape(about ?? "")}"]`)) return;
    close("no");
    shieldBriefly(byId("screen"));
    toast(t("That has just changed, so nothing was done. Have another look."));
  });
  if (about) redraws.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-about"] });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      redraws.disconnect();
      moveShield();
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** Gives "" if the person gave up. @param {string} question @param {string} current @param {string} [label] */
export async function askName(question, current, label = t("Name")) {
  const input = nameInput(current);
  return (await ask(question, t("Save"), { more: field(label, input) })) ? input.value : "";
}

/** Text with a button that copies it. @param {string} label @param {string} value */
export function copyable(label, value) {
  const copy = (/** @type {Element} */ control) => {
    control.parentElement?.querySelector("input")?.select();
    // navigator.clipboard does not exist over plain http.
    if (document.execCommand("copy")) toast(t("Copied!"));
  };
  return row(
    field(label, h("input", { readonly: true, value })),
    h("button", { type: "button", onclick: handler(copy) }, t("Copy")),
  );
}

/** @param {string} name @param {unknown} content A Blob, or what is saved as JSON. */
export function download(name, content) {
  const file =
    content instanceof Blob ? content : new Blob([JSON.stringify(content, null, 1)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
