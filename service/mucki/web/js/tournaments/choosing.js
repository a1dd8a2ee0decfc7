/** The controls with which an organiser picks people or a result. */
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { kept } from "../core/kept.js";
import { ask, button, check, field } from "../core/ui.js";

/** A checkbox for each pupil, ticked at first. @param {Schemas["Member"][]} pupils */
export function pupilChoice(pupils) {
  const absent = kept("absent", () => new Set());
  const boxes = pupils.map(({ id }) =>
    h("input", {
      type: "checkbox",
      "data-do": id,
      checked: !absent.has(id),
      onchange: ({ target }) => absent[target.checked ? "delete" : "add"](id),
    }),
  );
  const toggle = () => {
    const wanted = !boxes.every(({ checked }) => checked);
    for (const box of boxes) Object.assign(box, { checked: wanted }).dispatchEvent(new Event("change"));
  };
  const element = h(
    "fieldset",
    { class: "choose-pupils" },
    h("legend", {}, t("Which pupils play?")),
    pupils.map(({ name }, i) => check(name, boxes[i])),
    pupils.length > 2 && button(t("All or none"), toggle, { class: "quiet" }),
  );
  return { element, read: () => pupils.map(({ id }) => id).filter((id) => !absent.has(id)) };
}

/**
 * Asks in a dialog for one of the choices, and gives undefined if the organiser cancels.
 * @template Choice
 * @param {string} question @param {string} yes @param {Choice[]} choices @param {(choice: Choice) => string} nameOf
 * @param {{label?: string, about?: Child, risky?: boolean}} options `about` is shown above the choices.
 * @returns {Promise<Choice | undefined>}
 */
export async function chooseOne(question, yes, choices, nameOf, { label = t("Name"), about, risky } = {}) {
  const options = ["", ...choices.map(nameOf)].map((name, i) => h("option", { value: i || "" }, name));
  const menu = h("select", { required: true }, options);
  const isConfirmed = await ask(question, yes, { more: [about, field(label, menu)], risky });
  return isConfirmed ? choices[menu.selectedIndex - 1] : undefined;
}
