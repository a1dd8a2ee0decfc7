/** A board with something above, below and beside it. On a phone, all but the side is one screenful. */
import { h } from "../core/dom.js";

/**
 * @param {Child} title For a screen reader. @param {import("../board/board.js").Board} board
 * @param {{above: HTMLElement, below: HTMLElement, side: HTMLElement}} parts
 */
export function aroundBoard(title, board, { above, below, side }) {
  const garden = h("div", { class: "garden" }, h("div", { class: "fit" }, board.element));
  above.classList.add("seats");
  below.classList.add("below");
  side.classList.add("side", "stack");
  const element = h(
    "div",
    { class: "game" },
    h("h1", { class: "unseen" }, title),
    h("div", { class: "stage" }, above, garden, below),
    side,
  );
  for (const size of ["--rows", "--columns"])
    element.style.setProperty(size, board.element.style.getPropertyValue(size));
  return element;
}
