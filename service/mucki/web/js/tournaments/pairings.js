/** Who meets whom in a round. */
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { entrantName, halves, remark } from "./standings.js";

/** @typedef {Schemas["RoundPairing"]} Pairing */

/** @param {Pairing} pairing */
export const isRunning = ({ players }) => players[0].points === null;

/** @param {Pairing} pairing */
function namesAndScore(pairing) {
  const { players, counts } = pairing;
  const [first, second] = players.map((each) => h("bdi", {}, entrantName(each), remark(each.absent && t("(absent)"))));
  const points = () => (counts ? players.map(({ points }) => halves(points ?? 0)).join("–") : "–");
  const score = isRunning(pairing) ? "…" : points();
  const parts = [first, " ", h("strong", {}, score), " ", second ?? h("small", {}, t("free round"))];
  if (!counts) parts.push(h("small", { class: "uncounted" }, t("does not count")));
  return parts;
}

/** @param {Pairing} pairing */
const classOf = (pairing) => (isRunning(pairing) ? "pairing running" : "pairing");

/** One pairing, without a link to its game. @param {Pairing} pairing */
export const plainPairing = (pairing) => h("div", { class: classOf(pairing) }, namesAndScore(pairing));

/** @param {Pairing} pairing */
const line = (pairing) =>
  pairing.game
    ? h(
        "a",
        { class: classOf(pairing), href: `#/games/${pairing.game}`, "data-do": pairing.game },
        namesAndScore(pairing),
      )
    : plainPairing(pairing);

/** @param {Pairing[]} pairings @param {(pairing: Pairing) => Child} [beside] */
export const pairingList = (pairings, beside) =>
  h(
    "ol",
    { class: "pairings" },
    pairings.map((each) => h("li", {}, line(each), beside?.(each))),
  );
