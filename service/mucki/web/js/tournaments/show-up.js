/** The choice of how long a player has to open their game. It is offered only with a clock of minutes. */
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { kept } from "../core/kept.js";
import { render } from "../core/render.js";
import { DAY, duration } from "../core/time.js";
import { field } from "../core/ui.js";

const DEADLINES = [30, 60, 120, 180];
const OFF = 0;

/** @param {HTMLSelectElement} clock Its value is the seconds for a turn. */
export function showUpChoice(clock) {
  const chosen = kept("show-up", () => /** @type {{seconds?: number}} */ ({}));
  const element = h("div");
  const turn = () => Number(clock.value);
  const offered = () => (turn() < DAY ? [...DEADLINES.filter((each) => each < turn()), OFF] : []);
  const suggested = () =>
    offered()
      .filter((each) => each !== OFF && each <= turn() / 2)
      .at(-1) ?? OFF;
  const seconds = () => offered().find((each) => each === chosen.seconds) ?? suggested();
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) => (chosen.seconds = Number(target.value));
  const option = (/** @type {number} */ value) =>
    h("option", { value, selected: value === seconds() }, value === OFF ? t("As long as a turn") : duration(value));
  const show = () => {
    element.hidden = !offered().length;
    render(element, () => [
      field(t("Time to open the game"), h("select", { onchange: choose }, offered().map(option))),
      h("p", { class: "fine" }, t("Whoever takes longer is absent, and is out until you bring them back.")),
    ]);
  };
  clock.addEventListener("change", show);
  show();
  return { element, read: () => seconds() || null };
}
