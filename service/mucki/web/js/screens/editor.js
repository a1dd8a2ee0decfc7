import { icon } from "../board/art.js";
import { Board } from "../board/board.js";
import { TERRAIN, bare, locate } from "../board/scenery.js";
import { get } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { button, field, row } from "../core/ui.js";

const [SMALLEST, LARGEST] = [4, 16];

/** @param {number} size */
const within = (size) => Math.min(Math.max(size, SMALLEST), LARGEST);

/** @param {string[]} rows @param {number} width @param {number} height */
const resized = (rows, width, height) =>
  Array.from({ length: within(height) }, (_, y) => (rows[y] ?? "").padEnd(within(width), ".").slice(0, within(width)));

/** @type {Page} */
export async function editorScreen(root, _, signal) {
  /** @type {string[]} */
  let rows = recall("board") ?? (await get("/boards", signal)).items[0].rows;
  let brush = "#";
  /** @type {Board} */
  let board;
  const garden = h("div", { class: "garden" });

  /** @returns {HTMLSelectElement} */
  const sizes = () =>
    h(
      "select",
      { onchange: () => set(resized(rows, Number(width.value), Number(height.value))) },
      Array.from({ length: LARGEST - SMALLEST + 1 }, (_, i) => h("option", {}, String(SMALLEST + i))),
    );
  const [width, height] = [sizes(), sizes()];
  const text = h("textarea", { rows: 7, spellcheck: "false", onchange: readText });

  function readText() {
    const typed = text.value
      .toUpperCase()
      .split("\n")
      .map((line) => line.replace(/\s/g, "").replace(/[^#SF]/g, "."))
      .filter(Boolean);
    set(resized(typed, Math.max(...typed.map((line) => line.length)), typed.length));
  }

  /** @param {string} cell */
  function paint(cell) {
    const { x, y } = locate(rows, cell);
    set(
      rows.map((line, i) =>
        i === y ? line.slice(0, x) + (line[x] === brush ? "." : brush) + line.slice(x + 1) : line,
      ),
    );
  }

  /** @param {string[]} next */
  function set(next) {
    if (!board || next.length !== rows.length || next[0].length !== rows[0].length)
      fill(garden, (board = new Board(next, paint)).element);
    if (next !== rows) remember("board", next);
    rows = next;
    board.show(bare(rows));
    [width.value, height.value, text.value] = [String(rows[0].length), String(rows.length), rows.join("\n")];
  }
  set(rows);

  const play = () => {
    remember("board", rows);
    go("#/new/board");
  };
  fill(
    root,
    h(
      "div",
      { class: "game editor" },
      garden,
      h(
        "div",
        { class: "card side" },
        h("h1", {}, t("editor")),
        h(
          "fieldset",
          { class: "brushes" },
          h("legend", {}, t("editor_help")),
          Object.entries(TERRAIN).map(([mark, name]) =>
            h(
              "label",
              {},
              icon(name === "soil" ? "soil-3" : name),
              h(
                "span",
                {},
                h("input", { type: "radio", name: "brush", checked: mark === brush, onchange: () => (brush = mark) }),
                word("terrain", name),
              ),
            ),
          ),
        ),
        row(
          field(t("columns"), width),
          field(t("rows"), height),
          button(t("clear"), () => set(resized([], rows[0].length, rows.length))),
        ),
        h("p", { class: "fine" }, t("board_needs")),
        h("details", {}, h("summary", {}, t("as_text")), field(t("as_text_help"), text)),
        button(t("play_board"), play, { class: "primary big" }),
      ),
    ),
  );
}
