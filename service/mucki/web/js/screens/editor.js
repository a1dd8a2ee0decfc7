import { nameInput } from "../account/account.js";
import { SAMPLES, cardFace, icon, picture } from "../board/art.js";
import { Board } from "../board/board.js";
import * as own from "../board/own.js";
import { TERRAIN, bare, locate } from "../board/scenery.js";
import { call, get } from "../core/api.js";
import { fill, go, h, redrawing } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { kept } from "../core/kept.js";
import { button, complain, field, riskyButton, row, toast } from "../core/ui.js";

/** @typedef {import("../board/own.js").OwnBoard} OwnBoard */

/** @type {Record<string, number>} */
const USUAL_MIX = { straight: 3, curve: 4, tee: 2, cross: 1 };

/** @param {number} least @param {number} most @param {() => unknown} onchange */
const numbers = (least, most, onchange) =>
  h(
    "select",
    { onchange },
    Array.from({ length: most - least + 1 }, (_, i) => h("option", {}, String(least + i))),
  );

/** @type {Page} */
export async function editorScreen(root, _, signal) {
  /** @type {string[]} */
  const sample = (await get("/boards", signal)).items[0].rows;
  let board = own.chosenBoard() ?? own.newBoard(sample);
  const tools = kept("tools", () => ({ brush: "#" }));
  const history = () => kept(`history-${board.id}`, () => /** @type {OwnBoard[]} */ ([]));

  /** @param {Partial<OwnBoard>} changed */
  function change(changed) {
    history().push(board);
    turnTo({ ...board, ...changed });
  }

  /** @param {OwnBoard} next */
  function turnTo(next) {
    own.saveBoard((board = next));
    show();
  }

  /** @param {string[]} rows */
  const draw = (rows) => change({ rows, text: undefined });

  /** @param {string} cell */
  function paint(cell) {
    const { x, y } = locate(board.rows, cell);
    const mark = board.rows[y][x] === tools.brush ? "." : tools.brush;
    draw(board.rows.map((line, i) => (i === y ? line.slice(0, x) + mark + line.slice(x + 1) : line)));
  }

  function resize() {
    const rows = own.resized(board.rows, Number(width.value), Number(height.value));
    if (own.countPieces(rows) < own.countPieces(board.rows)) toast(t("pieces_lost"));
    draw(rows);
  }

  function readText() {
    const rows = own.rowsIn(text.value);
    if (own.canBeDrawn(rows)) draw(rows);
    else change({ text: text.value });
  }

  const [width, height] = [0, 1].map(() => numbers(own.SMALLEST, own.LARGEST, resize));
  const text = h("textarea", { rows: 7, spellcheck: "false", autocapitalize: "off", oninput: readText });
  const readMix = () =>
    change({ tunnels: Object.fromEntries(mix.map(({ shape, count }) => [shape, Number(count.value)])) });
  /** @type {{shape: string, count: HTMLSelectElement}[]} */
  const mix = Object.keys(USUAL_MIX).map((shape) => ({ shape, count: numbers(0, 10, readMix) }));
  const name = nameInput();
  name.autocomplete = "off";
  name.addEventListener("input", () => name.value.trim() && turnTo({ ...board, name: name.value.trim() }));
  /** @type {HTMLSelectElement} */
  const chooser = h("select", {
    onchange: () => turnTo(own.ownBoards().find(({ id }) => id === chooser.value) ?? board),
  });
  const undo = button(
    [icon("undo"), t("undo")],
    () => history().length && turnTo({ ...(history().pop() ?? board), name: board.name }),
  );
  const verdict = h("p", { class: "verdict", role: "status" });
  const garden = h("div", { class: "garden" });
  const [redrawGarden, redrawChooser] = [garden, chooser].map(redrawing);
  /** @type {Board} */
  let grid;
  /** @type {Promise<boolean>} */
  let isPlayable;

  function show() {
    const { rows } = board;
    redrawGarden([rows.length, rows[0].length], () => (grid = new Board(rows, paint)).element);
    grid.show(bare(rows));
    [width.value, height.value] = [String(rows[0].length), String(rows.length)];
    if (document.activeElement !== text) text.value = board.text ?? rows.join("\n");
    if (document.activeElement !== name) name.value = board.name;
    for (const { shape, count } of mix) count.value = String((board.tunnels ?? USUAL_MIX)[shape]);
    const all = own.ownBoards().length ? own.ownBoards() : [board];
    redrawChooser(
      all.map(({ id, name }) => [id, name]),
      () => all.map(({ id, name }) => h("option", { value: id }, name)),
    );
    chooser.value = board.id;
    undo.setAttribute("aria-disabled", String(!history().length));
    isPlayable = judge(board);
  }

  /** @param {OwnBoard} judged */
  async function judge(judged) {
    const rows = judged.text === undefined ? judged.rows : own.rowsIn(judged.text);
    /** @type {Schemas["BoardVerdict"]} */
    let answer = { fault: null, max_players: 0 };
    try {
      answer = await call("POST", "/boards/check", { rows, tunnels: judged.tunnels }, { repeat: true, signal });
    } catch (error) {
      complain(error, (fault) => (answer = { ...answer, fault }));
    }
    const isGood = answer.max_players > 0 && judged.text === undefined;
    if (judged === board) {
      verdict.className = isGood ? "verdict good" : "verdict bad";
      verdict.textContent = isGood
        ? t("board_fine", { count: answer.max_players })
        : `${t("board_refused")} ${answer.fault ?? ""}`;
    }
    return isGood;
  }

  const play = async () => {
    own.saveBoard(board);
    if (await isPlayable) go("#/new/board");
    else toast(verdict.textContent);
  };
  const remove = () => {
    own.deleteBoard(board);
    board = own.chosenBoard() ?? own.newBoard(sample);
    show();
  };
  const another = () => {
    own.saveBoard(board);
    turnTo(own.newBoard(sample));
  };

  show();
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
        verdict,
        brushes(tools),
        row(
          undo,
          button(t("clear"), () => draw(board.rows.map((line) => ".".repeat(line.length)))),
        ),
        row(field(t("columns"), width), field(t("rows"), height)),
        h(
          "fieldset",
          { class: "mix" },
          h("legend", {}, t("mix_help")),
          mix.map(({ shape, count }) =>
            h(
              "label",
              {},
              picture(cardFace(SAMPLES[shape])),
              h("span", { class: "unseen" }, word("card", shape)),
              count,
            ),
          ),
        ),
        h(
          "details",
          { open: board.text !== undefined },
          h("summary", {}, t("as_text")),
          field(t("as_text_help"), text),
        ),
        button(t("play_board"), play, { class: "primary big plays" }),
        h("h2", {}, t("my_boards")),
        row(field(t("board"), chooser), field(t("board_name"), name)),
        row(
          button([icon("plus"), t("new_board")], another),
          riskyButton(t("delete_board"), t("delete_board_sure"), remove),
        ),
      ),
    ),
  );
}

/** @param {{brush: string}} tools */
const brushes = (tools) =>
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
          h("input", {
            type: "radio",
            name: "brush",
            checked: mark === tools.brush,
            onchange: () => (tools.brush = mark),
          }),
          word("terrain", name),
        ),
      ),
    ),
  );
