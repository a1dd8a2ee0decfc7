/** The boards that were made in this browser's editor, and changing one's size. */
import { t } from "../core/i18n.js";
import { recall, recallAll, remember } from "../core/storage.js";

/**
 * `text` is what was typed or pasted, for as long as it cannot be drawn. `rows` is then the board of before.
 * @typedef {{id: string, name: string, rows: string[], tunnels?: Record<string, number>, text?: string}} OwnBoard
 */

export const [SMALLEST, LARGEST] = [4, 16];

/** Holds the id of the board that the editor has just sent to the set-up. */
export const handedOver = { id: "" };

/** Oldest first. @returns {OwnBoard[]} */
export const ownBoards = () => recallAll("boards.").map(([, board]) => board);

/** @param {string} id @returns {OwnBoard | null} */
export const storedBoard = (id) => recall(`boards.${id}`);

/** The one that the editor last had. @returns {OwnBoard | undefined} */
export const chosenBoard = () => storedBoard(recall("editing")) ?? ownBoards().at(-1);

/** @param {OwnBoard} board */
export function saveBoard(board) {
  remember(`boards.${board.id}`, board);
  remember("editing", board.id);
}

/** @param {OwnBoard} board */
export const deleteBoard = ({ id }) => remember(`boards.${id}`, null);

/** It is not saved yet. @param {string[]} rows @returns {OwnBoard} */
export function newBoard(rows) {
  const names = ownBoards().map(({ name }) => name);
  let name = t("My board");
  for (let number = 2; names.includes(name); number++) name = `${t("My board")} ${number}`;
  return { id: String(Date.now()), name, rows };
}

/** Only case, spaces and empty lines are forgiven. @param {string} text */
export const rowsIn = (text) =>
  text
    .split("\n")
    .map((line) => line.replace(/\s/g, "").replace(/[sf]/g, (letter) => letter.toUpperCase()))
    .filter(Boolean);

/** Whether the editor can show it. Whether it can be played is for the server to say. @param {string[]} rows */
export const canBeDrawn = (rows) =>
  [rows.length, rows[0]?.length].every((size) => size >= SMALLEST && size <= LARGEST) &&
  rows.every((row) => row.length === rows[0].length && /^[.#SF]+$/.test(row));

/** @param {string[]} rows */
const transposed = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));

/** Starts and finishes lie at the edges, so lines come and go in the middle, and the emptiest go first. @param {string[]} lines @param {number} count */
function withLines(lines, count) {
  const rest = [...lines];
  while (rest.length < count) rest.splice(Math.ceil(rest.length / 2), 0, ".".repeat(lines[0].length));
  while (rest.length > count) {
    const worth = rest.map(
      (line, i) =>
        1000 * line.replace(/[.#]/g, "").length + 20 * line.replaceAll(".", "").length + Math.abs(i - rest.length / 2),
    );
    rest.splice(worth.indexOf(Math.min(...worth)), 1);
  }
  return rest;
}

/** @param {string[]} rows @param {number} width @param {number} height */
export const resized = (rows, width, height) => transposed(withLines(transposed(withLines(rows, height)), width));

/** @param {string[]} rows */
export const countPieces = (rows) => rows.join("").replaceAll(".", "").length;

// An earlier release kept one board.
if (recall("board")) saveBoard(newBoard(recall("board")));
remember("board", null);
