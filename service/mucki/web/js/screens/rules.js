import { SAMPLES, cardFace, die, icon, picture } from "../board/art.js";
import { miniature } from "../board/scenery.js";
import { linkToLessons } from "../coach/progress.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { rulebook } from "./rulebook.js";

/**
 * A made-up position.
 * @param {string[]} rows @param {Record<string, string | null>} cards @param {Record<string, string>} moles By colour.
 * @param {string} [locked] @returns {Position}
 */
export const scene = (rows, cards, moles, locked) => ({
  board: { rows },
  cards: Object.fromEntries(Object.entries(cards).map(([cell, open]) => [cell, { open, protected: cell === locked }])),
  players: Object.entries(moles).map(([colour, mole], seat) => ({
    seat,
    colour,
    mole,
    kind: "human",
    name: null,
    level: null,
  })),
});

const arrow = () => h("span", { class: "then" }, "➜");

/** @param {Position[]} scenes One, or before and after. */
const strip = (...scenes) => scenes.map((each, i) => [i > 0 && arrow(), miniature(each)]);

const YARD = ["...", "S.."];
const LANE = { a1: "EW", b1: "NS", c1: "NW", b2: "SW", c2: "NS" };

/** @returns {[name: string, cost: number, pictures: Child][]} */
const rules = () => [
  ["goal", 0, strip(scene(["..#.F", "S...."], { b1: "EW", c1: "EW", d1: "NW", d2: "ES" }, { red: "c1" }))],
  ["first", 0, ["mole-red", "mole-blue", "mole-yellow"].map(icon)],
  ["roll", 0, [die(2), arrow(), icon("star"), icon("star")]],
  ["pile", 0, Object.values(SAMPLES).map((open) => picture(cardFace(open)))],
  ["dig", 1, strip(scene(YARD, {}, { red: "a1" }), scene(YARD, { b1: "NW" }, { red: "a1" }))],
  [
    "run",
    1,
    strip(scene(YARD, { b1: "EW", c1: "NW" }, { blue: "b1" }), scene(YARD, { b1: "EW", c1: "NW" }, { blue: "c1" })),
  ],
  [
    "turn",
    1,
    strip(scene(YARD, { b1: "EW", c1: "ES" }, { green: "b1" }), scene(YARD, { b1: "EW", c1: "NW" }, { green: "b1" })),
  ],
  [
    "lift",
    1,
    strip(
      scene(YARD, { a2: "NS", b1: "EW" }, { yellow: "b1" }),
      scene(YARD, { c1: "EW", b1: "EW" }, { yellow: "b1" }, "c1"),
    ),
  ],
  ["danger", 0, strip(scene(["..#.F", "S...."], { b1: "EW", c1: "EW", d1: null }, { blue: "c1" }))],
  ["late_danger", 0, [icon("pile"), arrow(), icon("danger")]],
  [
    "shoo",
    2,
    strip(scene(YARD, { b1: "EW", c1: null }, { red: "b1" }), scene(YARD, { b1: "EW", a2: null }, { red: "b1" }, "a2")),
  ],
  [
    "under",
    3,
    strip(
      scene(["...", "..."], LANE, { green: "a1", yellow: "b1" }),
      scene(["...", "..."], LANE, { green: "c1", yellow: "b1" }),
    ),
  ],
  ["variants", 0, [icon("danger"), icon("danger"), icon("danger")]],
  ["buttons", 0, [icon("undo"), icon("tick"), icon("bulb")]],
  ["keys", 0, ["Tab", "←", "↑", "↓", "→", "↵"].map((key) => h("kbd", {}, key))],
];

/** @type {Page} */
export async function rulesScreen(root) {
  const texts = rulebook();
  fill(
    root,
    h(
      "div",
      { class: "stack" },
      h("div", { class: "heading" }, h("h1", {}, icon("mole-green"), t("How to play")), linkToLessons()),
      h(
        "div",
        { class: "rules" },
        rules().map(([name, cost, pictures]) =>
          h(
            "section",
            { class: "card" },
            h("div", { class: "strip", "aria-hidden": "true" }, pictures),
            h(
              "h2",
              {},
              texts[name].title,
              cost > 0 &&
                h(
                  "span",
                  { role: "img", "aria-label": t("Cost in points: {cost}", { cost }) },
                  Array.from({ length: cost }, () => icon("star")),
                ),
            ),
            h("p", {}, texts[name].book),
            texts[name].ours && h("p", { class: "fine" }, h("strong", {}, t("Our ruling:")), " ", texts[name].ours),
          ),
        ),
      ),
      h(
        "p",
        { class: "card fine" },
        t("The printed rulebook leaves some cases open. “Our ruling” marks what we decided."),
      ),
    ),
  );
}
