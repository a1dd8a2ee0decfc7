/** A part of the page whose buttons come, go and move without the person doing anything, as in a tournament. */
import { h } from "./dom.js";
import { render } from "./render.js";
import { shieldBriefly } from "./taps.js";

/** Whenever a button appears or moves, it ignores taps for a moment, as they were meant for what was there before. */
export class ShieldedPart {
  #content = h("div");
  element = h("div", { class: "shielded" }, this.#content);

  /** @param {() => Child} draw As for `render`. */
  show(draw) {
    const before = this.#buttons();
    render(this.#content, draw);
    if (before.length && this.#buttons().some((each) => !before.includes(each))) shieldBriefly(this.element);
  }

  /** Each button's name, and how far down it is in this part. */
  #buttons() {
    const buttons = this.#content.querySelectorAll(/** @type {"button"} */ ("button, .button"));
    const { top } = this.element.getBoundingClientRect();
    return [...buttons].map(
      (each) => `${each.dataset.do ?? each.textContent} ${Math.round(each.getBoundingClientRect().top - top)}`,
    );
  }
}
