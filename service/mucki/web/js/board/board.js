/** The board that can be tapped, or walked with the arrow keys. Its elements last, so moles glide and focus stays. */
import { animate, fill, h } from "../core/dom.js";
import { nameOf, t, word } from "../core/i18n.js";
import { cardFace, icon, picture, portrait } from "./art.js";
import { TERRAIN, cellName, entrances, ground, locate } from "./scenery.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/** @type {Record<string, string>} */
const MARK_ICONS = { start: "paw", run: "paw", turn: "turn", lift: "move", lay: "plus", danger: "danger" };

export class Board {
  /** @type {Map<string, {button: HTMLButtonElement, look?: string, card?: string | null}>} */
  #cells = new Map();
  /** @type {Map<number, HTMLElement>} */
  #moles = new Map();

  /** @param {string[]} rows @param {(cell: string) => unknown} onTap */
  constructor(rows, onTap) {
    const lines = rows.map((row, y) =>
      h(
        "div",
        { role: "row" },
        [...row].map((_, x) => {
          const name = cellName(rows, x, y);
          const button = h("button", {
            type: "button",
            class: (x + y) % 2 ? "cell soil-dark" : "cell soil-light",
            tabindex: x === 0 && y === rows.length - 1 ? 0 : -1,
            "data-cell": name,
            onclick: () => onTap(name),
            onfocus: () => this.#cells.forEach((cell, other) => (cell.button.tabIndex = other === name ? 0 : -1)),
            onkeydown: (/** @type {KeyboardEvent} */ event) => {
              if (!(event.key in ARROWS)) return;
              event.preventDefault();
              const [dx, dy] = ARROWS[event.key];
              this.focus(cellName(rows, x + dx, y + dy));
            },
          });
          this.#cells.set(name, { button });
          return h("div", { role: "gridcell" }, button);
        }),
      ),
    );
    this.pieces = h("div", { class: "pieces" });
    this.element = h(
      "div",
      { class: "board" },
      h(
        "div",
        { class: "ranks", "aria-hidden": "true" },
        rows.map((_, y) => h("span", {}, String(rows.length - y))),
      ),
      h("div", { class: "field-of-play" }, h("div", { role: "grid", "aria-label": t("Board") }, lines), this.pieces),
      h(
        "div",
        { class: "files", "aria-hidden": "true" },
        [...rows[0]].map((_, x) => h("span", {}, cellName(rows, x, 0)[0])),
      ),
    );
    this.element.style.setProperty("--columns", String(rows[0].length));
    this.element.style.setProperty("--rows", String(rows.length));
    /** Whether it has the size to show these rows. @param {string[]} other */
    this.fits = (other) => other.length === rows.length && other[0].length === rows[0].length;
  }

  /** @param {string} cell */
  focus(cell) {
    this.#cells.get(cell)?.button.focus({ preventScroll: true });
  }

  /**
   * @param {Position} position @param {Map<string, Mark>} marks What can be tapped.
   * @param {Map<string, string>} notes Cells to point out: `recent`, `hint` or `lifted`.
   * @param {Map<string, string>} numbers The order in which a suggested move has its cells tapped.
   */
  show(position, marks = new Map(), notes = new Map(), numbers = new Map()) {
    const { rows } = position.board;
    for (const [name, cell] of this.#cells) {
      const { x, y } = locate(rows, name);
      const [card, mark, note] = [position.cards[name], marks.get(name), notes.get(name)];
      const number = numbers.get(name);
      cell.button.setAttribute("aria-label", describe(position, name, mark, note, number));
      Object.assign(cell.button.dataset, { mark: mark?.kind ?? "", note: note ?? "", open: card?.open ?? "" });
      cell.button.toggleAttribute("data-repeats", mark?.kind === "turn");

      const look = JSON.stringify([rows[y][x], card?.open, card?.protected, mark, number, entrances(position, x, y)]);
      if (look === cell.look) continue;
      const face = picture(card ? cardFace(card.open) : ground(position, x, y));
      fill(
        cell.button,
        face,
        mark?.ghost && h("span", { class: "ghost" }, picture(cardFace(mark.ghost))),
        card?.protected && h("span", { class: "lock" }, icon("lock")),
        mark && !mark.ghost && h("span", { class: "badge" }, icon(MARK_ICONS[mark.kind])),
        number && h("span", { class: "number" }, number),
      );
      if (cell.look && card && card.open !== cell.card) {
        animate(
          face,
          [cell.card ? { rotate: "-90deg" } : { scale: 1.6, opacity: 0 }, { rotate: "0deg", scale: 1, opacity: 1 }],
          320,
        );
      }
      Object.assign(cell, { look, card: card?.open });
    }
    position.players.forEach((player) => this.#place(position, player));
  }

  /** @param {Position} position @param {Position["players"][number]} player */
  #place({ board, players, turn }, player) {
    const piece = this.#moles.get(player.seat) ?? h("div", { class: "mole" }, portrait(player));
    this.#moles.set(player.seat, piece);
    if (!player.mole) return piece.remove();
    const { x, y } = locate(board.rows, player.mole);
    const sharing = players.filter(({ mole }) => mole === player.mole);
    const aside = (sharing.indexOf(player) - (sharing.length - 1) / 2) * 0.28;
    piece.style.translate = `${(x + aside) * 100}% ${y * 100}%`;
    piece.classList.toggle("on-turn", turn?.seat === player.seat);
    piece.classList.toggle("home", board.rows[y][x] === "F");
    if (!piece.parentNode) this.pieces.append(piece);
  }
}

/**
 * A cell's name for a screen reader.
 * @param {Position} position @param {string} name @param {Mark} [mark] @param {string} [note] @param {string} [number]
 */
function describe({ board, cards, players }, name, mark, note, number = "") {
  const { x, y } = locate(board.rows, name);
  const card = cards[name];
  return [
    name,
    !card && word("terrain", TERRAIN[board.rows[y][x]]),
    card && (card.open ? describeTunnel(card.open) : t("danger card")),
    card?.protected && t("protected"),
    ...players
      .filter(({ mole }) => mole === name)
      .map((player) => `${nameOf(player)} (${word("colour", player.colour)})`),
    word("mark", mark?.kind),
    note === "hint" && `${t("Hint")} ${number}`.trim(),
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {string} open */
export const describeTunnel = (open) =>
  t("tunnel open {sides}", { sides: [...open].map((side) => word("side", side)).join(" + ") });
