/** The choices that a game, a challenge and a tournament share. */
import { chosenBoard, handedOver, ownBoards } from "../board/own.js";
import { bare, miniature } from "../board/scenery.js";
import { h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { kept, keptField } from "../core/kept.js";
import { select } from "../core/ui.js";
import { perTurn } from "./status.js";

const CLOCKS = [0, 60, 300, 86400, 259200, 604800];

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
    ...ownBoards().map(({ id, name, rows, tunnels }) => ({ id, label: name, rows, board: { rows }, tunnels })),
  ];
  const choice = kept("board", () => ({ id: (way === "board" && chosenBoard()?.id) || "" }));
  [choice.id, handedOver.id] = [handedOver.id || choice.id, ""];
  const read = () => boards.find(({ id }) => id === choice.id) ?? boards[0];
  const element = h(
    "fieldset",
    { class: "boards" },
    h("legend", {}, t("board")),
    boards.map((each) => {
      const radio = h("input", {
        type: "radio",
        name: "board",
        checked: each === read(),
        onchange: () => (choice.id = each.id),
      });
      return h("label", {}, miniature(bare(each.rows)), h("span", {}, radio, each.label));
    }),
    way !== undefined && h("a", { href: `#/editor/${way}` }, t("editor")),
  );
  return { element, read };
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

export const variantChoice = () =>
  keptField("variant", select("variant", ["junior", "standard", "expert"], "standard"));

/** @param {boolean} isOpen At first. @param {Child[]} fields */
export function moreOptions(isOpen, ...fields) {
  const state = kept("more", () => ({ open: isOpen }));
  return h(
    "details",
    { open: state.open, ontoggle: ({ target }) => (state.open = target.open) },
    h("summary", {}, t("more_options")),
    h("div", { class: "options" }, fields),
  );
}
