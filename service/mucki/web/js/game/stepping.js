/** Going back and forth in a finished game, for the replay and the review. */
import { button } from "../core/ui.js";

/**
 * Gives a function that changes `wanted` and shows it. Only one `show` runs at a time, however fast a slider is dragged
 * or a button is tapped, and the last one is for the latest wish.
 * @template {object} Moment @param {Moment} wanted @param {(moment: Moment) => Promise<unknown>} show
 */
export function seeker(wanted, show) {
  let isSeeking = false;
  return async (/** @type {Partial<Moment>} */ change) => {
    Object.assign(wanted, change);
    if (isSeeking) return;
    isSeeking = true;
    try {
      for (let shown; JSON.stringify(shown) !== JSON.stringify(wanted);) await show((shown = { ...wanted }));
    } finally {
      isSeeking = false;
    }
  };
}

/** @param {-1 | 1} way @param {string} label @param {boolean} isPossible @param {(way: number) => unknown} step */
export const stepButton = (way, label, isPossible, step) =>
  button(way < 0 ? "❮" : "❯", () => step(way), {
    class: "step",
    "data-do": way < 0 ? "earlier" : "later",
    "data-repeats": true,
    "aria-label": label,
    "aria-disabled": String(!isPossible),
  });
