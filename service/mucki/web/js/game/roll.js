/** The die, and a star for each point. */
import { die, icon } from "../board/art.js";
import { animate, fill, h } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";

const ROLLING = [
  { rotate: "-540deg", translate: "-30px -24px", scale: 0.5 },
  { translate: "4px 2px", scale: 1.15, offset: 0.7 },
  { rotate: "0deg" },
];

export class Roll {
  #die = h("span", { class: "die", role: "img" });
  #points = h("span", { class: "points" });
  #rolled = "";
  element = h("div", { class: "roll" }, this.#die, this.#points);

  /** While a finished move waits to be confirmed, they are still those of its turn. @param {import("./hand.js").Hand} hand */
  show({ table }) {
    const ended = table.playable && table.steps.length > 0 && !table.legal.length;
    const turn = ended ? table.stored.turn : table.shown.turn;
    const [value, points] = [turn?.die ?? null, ended ? 0 : (turn?.points ?? 0)];
    this.#die.hidden = this.#points.hidden = !value;
    this.#die.setAttribute("aria-label", t("The die shows {die}", { die: value ?? 0 }));
    if (`${turn?.number} ${value}` !== this.#rolled) {
      fill(this.#die, die(value));
      if (value && this.#rolled) animate(this.#die, ROLLING, 650);
      this.#rolled = `${turn?.number} ${value}`;
    }
    fill(
      this.#points,
      Array.from({ length: value ?? 0 }, (_, i) => h("span", { class: i >= points && "spent" }, icon("star"))),
      h("span", { class: "unseen" }, plural("{count} point left", "{count} points left", points)),
    );
  }
}
