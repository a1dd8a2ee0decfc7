/** The choices that a game, a challenge and a tournament share. */
import { chosenBoard, handedOver, ownBoards } from "../board/own.js";
import { bare, miniature } from "../board/scenery.js";
import { h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { kept, keptField, restoreField } from "../core/kept.js";
import { DAY } from "../core/time.js";
import { select } from "../core/ui.js";
import { perTurn } from "./status.js";

const CLOCKS = [0, 60, 300, DAY, 3 * DAY, 7 * DAY];
const RATED_CLOCK = 259200;
const FAIR_BOARD = "orchard";

/** @param {Schemas["Board"][]} builtIn @param {string} [way] To which the editor comes back. Without it there is no link. */
export function boardChoice(builtIn, way) {
  const boards = [
    ...builtIn.map(({ name, rows }) => ({
      id: String(name),
      label: word("board", name) || name,
      rows,
      board: name,
      tunnels: undefined,
    })),
    ...ownBoards()
      .filter(({ text }) => text === undefined)
      .map(({ id, name, rows, tunnels }) => ({ id, label: name, rows, board: { rows }, tunnels })),
  ];
  const choice = kept("board", () => ({ id: (way === "board" && chosenBoard()?.id) || "" }));
  [choice.id, handedOver.id] = [handedOver.id || choice.id, ""];
  let suggested = "";
  const read = () => boards.find(({ id }) => id === (choice.id || suggested)) ?? boards[0];
  const radios = boards.map(({ id }) => h("input", { type: "radio", name: "board", onclick: () => (choice.id = id) }));
  const why = h("p", { class: "fine" }, t("For three or four, the Orchard is best: every start is fair."));
  /** It is taken until the person chooses one. @param {number} players */
  const suggestFor = (players) => {
    suggested = players > 2 ? FAIR_BOARD : "";
    why.hidden = !suggested;
    radios[boards.indexOf(read())].checked = true;
  };
  const element = h(
    "fieldset",
    { class: "boards" },
    h("legend", {}, t("Board")),
    boards.map(({ rows, label }, i) => h("label", {}, miniature(bare(rows)), h("span", {}, radios[i], label))),
    ownBoards().map(
      ({ name, text }) =>
        text !== undefined &&
        h("p", { class: "fine" }, t("“{name}” has a mistake in its text, so it cannot be chosen.", { name })),
    ),
    way !== undefined && h("a", { href: `#/editor/${way}` }, t("Board editor")),
    why,
  );
  suggestFor(2);
  return { element, read, suggestFor };
}

export const clockChoice = (clocks = CLOCKS) =>
  keptField(
    "clock",
    h(
      "select",
      {},
      clocks.map((value) => h("option", { value }, perTurn(value))),
    ),
  );

/**
 * While Rated is ticked, the other fields show what a rated game must have. Without it, they show the person's own choices again.
 * @param {HTMLInputElement} rated @param {HTMLSelectElement} clock
 * @param {{hints: HTMLInputElement, onTimeout: HTMLSelectElement}} [more]
 */
export function holdToRated(rated, clock, more) {
  const hold = () => {
    [clock, ...Object.values(more ?? {})].forEach(restoreField);
    clock.options[CLOCKS.indexOf(0)].disabled = rated.checked;
    if (rated.checked && !Number(clock.value)) clock.value = String(RATED_CLOCK);
    if (!more) return;
    more.hints.disabled = more.onTimeout.disabled = rated.checked;
    if (rated.checked) [more.hints.checked, more.onTimeout.value] = [false, "resign"];
  };
  rated.onchange = hold;
  hold();
}

export const variantChoice = () =>
  keptField("variant", select("variant", ["junior", "standard", "expert"], "standard"));

/** @param {boolean} isOpen At first. @param {Child[]} fields */
export function moreOptions(isOpen, ...fields) {
  const state = kept("more", () => ({ open: isOpen }));
  return h(
    "details",
    { open: state.open, ontoggle: ({ target }) => (state.open = target.open) },
    h("summary", {}, t("More options")),
    h("div", { class: "options" }, fields),
  );
}
