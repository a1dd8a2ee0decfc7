/** What a cell looks like, and whole boards as still pictures. */
import { s } from "../core/dom.js";
import { cardFace, tunnel, use } from "./art.js";

/** @type {Record<string, string>} */
export const TERRAIN = { ".": "soil", "#": "rock", S: "start", F: "finish" };

/** @type {[string, number, number, string][]} */
const SIDES = [
  ["N", 0, -1, "S"],
  ["E", 1, 0, "W"],
  ["S", 0, 1, "N"],
  ["W", -1, 0, "E"],
];

/** @param {string[]} rows @param {number} x @param {number} y From the top. */
export const cellName = (rows, x, y) => `${String.fromCharCode(97 + x)}${rows.length - y}`;

/** @param {string[]} rows @param {string} cell */
export const locate = (rows, cell) => ({ x: cell.charCodeAt(0) - 97, y: rows.length - Number(cell.slice(1)) });

/** The sides from which a tunnel runs into the cell. @param {Position} position @param {number} x @param {number} y */
export const entrances = ({ board, cards }, x, y) =>
  SIDES.filter(([, dx, dy, back]) => cards[cellName(board.rows, x + dx, y + dy)]?.open?.includes(back)).map(
    ([side]) => side,
  );

/** @param {Position} position @param {number} x @param {number} y */
export function ground(position, x, y) {
  const terrain = TERRAIN[position.board.rows[y][x]];
  if (terrain === "soil") return use(`soil-${[0, 1, 0, 2, 1, 0, 1, 1, 0, 3, 1, 2, 0][(x * 3 + y * 5 + x * y) % 13]}`);
  const open = terrain !== "rock" && entrances(position, x, y).join("");
  return [open && tunnel(open), use(terrain)];
}

/** @param {Position} position */
export function miniature(position) {
  const { rows } = position.board;
  const cells = rows.flatMap((row, y) =>
    [...row].map((_, x) => {
      const name = cellName(rows, x, y);
      const card = position.cards[name];
      return s(
        "g",
        { transform: `translate(${x * 100} ${y * 100})` },
        s("rect", { width: 101, height: 101, class: (x + y) % 2 ? "soil-dark" : "soil-light" }),
        card ? cardFace(card.open) : ground(position, x, y),
        card?.protected && use("lock", "translate(66 2) scale(.32)"),
        position.players
          .filter(({ mole }) => mole === name)
          .map(({ colour }) => use(`mole-${colour}`, "translate(11 9) scale(.78)")),
      );
    }),
  );
  return s(
    "svg",
    { viewBox: `0 0 ${rows[0].length * 100} ${rows.length * 100}`, class: "miniature", "aria-hidden": "true" },
    cells,
  );
}

/** @param {string[]} rows @returns {Position} */
export const bare = (rows) => ({ board: { rows }, cards: {}, players: [] });
