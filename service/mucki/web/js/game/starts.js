/** Leaving the choice of a start to the server, so that a slow game needs no visit for it. */
import { cellName, locate } from "../board/scenery.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keptField } from "../core/kept.js";
import { DAY } from "../core/time.js";
import { field } from "../core/ui.js";

/** Whether the players may well be away when their turn comes. @param {number} [secondsPerTurn] 0 without a clock. */
export const isSlow = (secondsPerTurn = 0) => !secondsPerTurn || secondsPerTurn >= DAY;

/** @param {string[]} rows */
const startsOf = (rows) =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "S" ? cellName(rows, x, y) : []))).sort();

/** All the starts, from the nearest to that one to the furthest. @param {string[]} rows @param {string} wanted */
function byDistance(rows, wanted) {
  const from = locate(rows, wanted);
  const distance = (/** @type {string} */ cell) => {
    const { x, y } = locate(rows, cell);
    return Math.abs(x - from.x) + Math.abs(y - from.y);
  };
  return startsOf(rows).sort((a, b) => distance(a) - distance(b));
}

/** `read` gives the request's `starts`, or undefined if the player will choose. @param {string[]} rows */
export function startChoice(rows) {
  const select = keptField(
    `start-${startsOf(rows).join("-")}`,
    h(
      "select",
      {},
      h("option", { value: "later" }, t("I choose when it is my turn")),
      startsOf(rows).map((cell) => h("option", { value: cell }, t("{cell}, or the nearest free one", { cell }))),
    ),
  );
  const element = h(
    "div",
    {},
    field(t("My starting molehill"), select),
    h("p", { class: "fine" }, t("Choose now, and nobody has to wait for it. The bottom left corner is a1.")),
  );
  return { element, read: () => (select.value === "later" ? undefined : byDistance(rows, select.value)) };
}

/** The choice for somebody who takes a seat in that game, if it needs one. @param {Game} game */
export const startChoiceFor = ({ clock, origin, board }) =>
  isSlow(clock?.seconds_per_turn) && !origin ? startChoice(board.rows) : null;
