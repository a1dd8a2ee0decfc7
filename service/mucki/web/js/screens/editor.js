import { SAMPLES, cardFace, icon, picture } from "../board/art.js";
import { Board } from "../board/board.js";
import * as own from "../board/own.js";
import { TERRAIN, bare, locate } from "../board/scenery.js";
import { call, get, isProblem } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { plural, t, word } from "../core/i18n.js";
import { kept } from "../core/kept.js";
import { render } from "../core/render.js";
import { onStored } from "../core/storage.js";
import { button, complain, field, nameInput, riskyButton, row, toast } from "../core/ui.js";
import { onWake } from "../core/waking.js";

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
export async function editorScreen(root, way, signal) {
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

  /** Takes over what another tab has changed, as a step that can be undone. */
  function followOtherTabs() {
    const stored = own.storedBoard(board.id);
    if (stored && JSON.stringify(stored) !== JSON.stringify(board)) {
      history().push(board);
      board = stored;
      [text.value, name.value] = [board.text ?? board.rows.join("\n"), board.name];
    }
    show();
  }

  /** @param {string[]} rows */
  const draw = (rows) => change({ rows, text: undefined });

  /** @param {string} cell */
  function paint(cell) {
    const { x, y } = locate(board.rows, cell);
    if (board.text !== undefined) toast(t("The board has replaced your text. Undo brings it back."));
    const mark = board.rows[y][x] === tools.brush ? "." : tools.brush;
    draw(board.rows.map((line, i) => (i === y ? line.slice(0, x) + mark + line.slice(x + 1) : line)));
  }

  function resize() {
    const rows = own.resized(board.rows, Number(width.value), Number(height.value));
    if (own.countPieces(rows) < own.countPieces(board.rows))
      toast(t("Some pieces did not fit. Undo brings them back."));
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
    [icon("undo"), t("Undo")],
    () => history().length && turnTo({ ...(history().pop() ?? board), name: board.name }),
    { "data-repeats": true },
  );
  const verdict = h("p", { class: "verdict", role: "status" });
  const garden = h("div", { class: "garden" });
  /** @type {Board | undefined} */
  let grid;
  let judged = "";

  function show() {
    const { rows } = board;
    if (!grid?.fits(rows)) fill(garden, (grid = new Board(rows, paint)).element);
    grid.show(bare(rows));
    [width.value, height.value] = [String(rows[0].length), String(rows.length)];
    if (document.activeElement !== text) text.value = board.text ?? rows.join("\n");
    if (document.activeElement !== name) name.value = board.name;
    for (const { shape, count } of mix) count.value = String((board.tunnels ?? USUAL_MIX)[shape]);
    const all = own.storedBoard(board.id) ? own.ownBoards() : [...own.ownBoards(), board];
    render(chooser, () => all.map(({ id, name }) => h("option", { value: id }, name)));
    chooser.value = board.id;
    undo.setAttribute("aria-disabled", String(!history().length));
    if (judged !== JSON.stringify(draft())) judge();
  }

  function draft() {
    return { rows: board.text === undefined ? board.rows : own.rowsIn(board.text), tunnels: board.tunnels };
  }

  async function judge() {
    const asked = (judged = JSON.stringify(draft()));
    /** @param {boolean} isGood @param {string} words */
    const say = (isGood, words) => {
      if (asked === judged)
        Object.assign(verdict, { className: `verdict ${isGood ? "good" : "bad"}`, textContent: words });
      return isGood;
    };
    try {
      /** @type {Schemas["BoardVerdict"]} */
      const { fault, max_players: count } = await call("POST", "/boards/check", draft(), { repeat: true, signal });
      return count && board.text === undefined
        ? say(true, plural("Ready to play, for up to {count} mole.", "Ready to play, for up to {count} moles.", count))
        : say(false, `${t("This board cannot be played.")} ${fault ?? ""}`);
    } catch (error) {
      const lead = isProblem(error, "invalid_request", "too_large")
        ? t("This board cannot be played.")
        : t("The board could not be checked.");
      complain(error, (words) => say(false, `${lead} ${words}`));
      return false;
    }
  }

  const play = async () => {
    own.saveBoard(board);
    if (!(await judge())) return toast(verdict.textContent);
    own.handedOver.id = board.id;
    go(`#/new/${way || "board"}`); // Back to the set-up that led here, which has kept its players.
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
  onStored("boards.", followOtherTabs, signal);
  onWake(followOtherTabs, signal);
  fill(
    root,
    h(
      "div",
      { class: "game editor" },
      garden,
      h(
        "div",
        { class: "card side" },
        h("h1", {}, t("Board editor")),
        verdict,
        brushes(tools),
        row(
          undo,
          button(t("Clear"), () => draw(board.rows.map((line) => ".".repeat(line.length)))),
        ),
        row(field(t("Columns"), width), field(t("Rows"), height)),
        h(
          "fieldset",
          { class: "mix" },
          h("legend", {}, t("How many of the ten tunnel cards have each shape?")),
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
          h("summary", {}, t("As text")),
          field(t(". soil, # rock, S start, F finish"), text),
        ),
        button(t("Play on this board"), play, { class: "primary big plays" }),
        h("h2", {}, t("My boards")),
        row(field(t("Board"), chooser), field(t("Board’s name"), name)),
        row(
          button([icon("plus"), t("New board")], another),
          riskyButton(t("Delete this board"), t("Delete this board for good?"), remove),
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
    h("legend", {}, t("Do you own the boxed game? Pick a piece and tap the cells to copy its board.")),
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
