/** The chances over a game, as a band for each mole. An unseen slider serves the keyboard. */
import { use } from "../board/art.js";
import { h, s } from "../core/dom.js";
import { t } from "../core/i18n.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, MOLE, PIN] = [320, 80, 26, 9, 9, 22, 8];

/**
 * @param {Game} game @param {AnalysedTurn[]} turns @param {AnalysedTurn[]} turningPoints
 * @param {(number: number) => unknown} onSeek
 */
export function chancesChart({ players }, turns, turningPoints, onSeek) {
  const [first, last] = [turns[0].number, turns[0].number + turns.length - 1];
  const atStart = turns[0].chances_before ?? players.map(() => 1 / players.length);
  const moments = [atStart, ...turns.map(({ chances }) => chances)];
  const turnWidth = (WIDTH - LEFT - RIGHT) / turns.length;
  /** Where the turn with that number ends. @param {number} number */
  const x = (number) => LEFT + (number - first + 1) * turnWidth;
  const y = (/** @type {number} */ share) => TOP + share * (HEIGHT - TOP);
  /** Where a seat's band begins. @param {number} seat */
  const edge = (seat) =>
    moments.map((chances, i) => [x(first - 1 + i), y(chances.slice(0, seat).reduce((a, b) => a + b, 0))]);
  const band = (/** @type {Player} */ { seat, colour }) =>
    s(
      "g",
      { class: colour },
      s("polygon", { points: [...edge(seat), ...edge(seat + 1).reverse()].join(" ") }),
      use(`mole-${colour}`, `translate(0 ${y((seat + 0.5) / players.length) - MOLE / 2}) scale(${MOLE / 100})`),
    );
  const pin = (/** @type {AnalysedTurn} */ { number }) =>
    s(
      "g",
      { class: "pin", transform: `translate(${x(number)} ${TOP})` },
      s("circle", { r: PIN }),
      s("text", { y: 4 }, "!"),
    );
  const cursor = s("path", { class: "cursor" });
  const slider = h("input", {
    type: "range",
    min: first,
    max: last,
    "aria-label": t("Chances to win, turn by turn"),
    oninput: ({ target }) => onSeek(target.valueAsNumber),
  });
  /** @param {PointerEvent} event */
  const point = ({ buttons, clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    const number = first - 1 + Math.round((((clientX - left) / width) * WIDTH - LEFT) / turnWidth);
    if (buttons) onSeek(Math.max(first, Math.min(last, number)));
  };
  /** @type {Element} */
  const picture = s(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true", onpointerdown: point, onpointermove: point },
    players.map(band),
    cursor,
    turningPoints.map(pin),
  );
  return {
    element: h("div", { class: "chances" }, picture, slider),
    /** @param {number} number @param {string} words */
    pointAt(number, words) {
      cursor.setAttribute("d", `M${x(number)} ${TOP}V${HEIGHT}`);
      slider.valueAsNumber = number;
      slider.setAttribute("aria-valuetext", words);
    },
  };
}
