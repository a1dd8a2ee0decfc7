/** A rating over its games. */
import { h, s } from "../core/dom.js";
import { language, t } from "../core/i18n.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [300, 130, 38, 10];
const FIRST_RATING = 1500;

/** @param {string} date */
const dayOf = (date) => new Date(date).toLocaleDateString(language(), { dateStyle: "medium", timeZone: "UTC" });

/** @param {Schemas["PastRating"][]} newestFirst At least one. */
export function ratingChart(newestFirst) {
  const past = [...newestFirst].reverse();
  const values = [...(past[0].number === 1 ? [FIRST_RATING] : []), ...past.map(({ value }) => value)];
  const low = Math.floor((Math.min(...values) - 1) / 50) * 50;
  const high = Math.ceil((Math.max(...values) + 1) / 50) * 50;
  /** @param {number} value */
  const y = (value) => MARGIN + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const step = (WIDTH - LEFT - MARGIN) / (values.length - 1);
  const points = values.map((value, i) => [LEFT + i * step, y(value)]);
  const [cx, cy] = points[points.length - 1];
  const label = t("The rating has gone from {from} to {to}", { from: values[0], to: newestFirst[0].value });
  return h(
    "figure",
    { class: "chart" },
    s(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      [low, (low + high) / 2, high].map((value) => [
        s("path", { d: `M${LEFT} ${y(value)}H${WIDTH}` }),
        s("text", { x: 0, y: y(value) + 4 }, String(value)),
      ]),
      s("polyline", { points: points.join(" ") }),
      s("circle", { cx, cy, r: 5 }),
    ),
    h(
      "figcaption",
      { class: "fine" },
      [past[0], newestFirst[0]].map(({ date }) => h("span", {}, dayOf(date))),
    ),
  );
}
