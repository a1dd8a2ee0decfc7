/** The replay of a game that is over. The slider goes turn by turn, and the buttons step by step. */
import { icon } from "../board/art.js";
import { isReadByShare } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { render } from "../core/render.js";
import { complain } from "../core/ui.js";
import { seeker, stepButton } from "./stepping.js";
import { isTold } from "./story.js";

/** @param {import("./table.js").Table} table */
export function replay(table) {
  const moments = table.events.filter(isTold);
  const last = moments.length - 1;
  /** The moments at which the slider stops: the first, and the last of each turn. */
  const stops = [...moments.keys()].filter((i) => i === 0 || i === last || moments[i].turn !== moments[i + 1].turn);
  const element = h("div", { class: "card replay" });
  const wanted = { index: last };

  const seek = seeker(wanted, async ({ index }) => {
    table.frame = index === last ? null : await table.at(moments[index].seq);
    draw(index);
    table.onChange();
  });
  const step = (/** @type {number} */ way) => moments[wanted.index + way] && seek({ index: wanted.index + way });
  const slider = h("input", {
    type: "range",
    max: stops.length - 1,
    "aria-label": t("Replay"),
    oninput: ({ target }) => seek({ index: stops[target.valueAsNumber] }).catch(complain),
  });

  /** @param {number} index */
  function draw(index) {
    // The table's own event, which a rename renews.
    const caption = table.events[moments[index].seq - 1].text ?? "";
    const { id, status } = table.stored;
    slider.valueAsNumber = stops.findIndex((stop) => stop >= wanted.index);
    slider.setAttribute("aria-valuetext", caption);
    render(element, () => [
      h(
        "div",
        { class: "stepper" },
        stepButton(-1, t("One step back"), index > 0, step),
        slider,
        stepButton(1, t("One step on"), index < last, step),
      ),
      h(
        "div",
        { class: "looking" },
        h("p", { class: "caption", role: "status" }, h("strong", {}, t("Replay")), " ", caption),
        status === "finished" &&
          !isReadByShare() &&
          h("a", { class: "button learn", href: `#/review/${id}` }, icon("bulb"), t("Ask the coach")),
      ),
    ]);
  }

  draw(last);
  return element;
}
