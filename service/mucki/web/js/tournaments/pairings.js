/** Who meets whom in a round. */
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { entrantName, halves, remark } from "./standings.js";

/** @typedef {Schemas["RoundPairing"]} Pairing */

/** @param {Pairing} pairing */
export const isRunning = ({ players }) => players[0].points === null;

/** @param {Pairing} pairing */
function line(pairing) {
  const { game, players, counts } = pairing;
  const [first, second] = players.map((each) => h("bdi", {}, entrantName(each), remark(each)));
  const points = () => (counts ? players.map(({ points }) => halves(points ?? 0)).join("–") : "–");
  const score = isRunning(pairing) ? "…" : points();
  const parts = [first, " ", h("strong", {}, score), " ", second ?? h("small", {}, t("free round"))];
  if (!counts) parts.push(h("small", { class: "uncounted" }, t("does not count")));
  const attributes = { class: isRunning(pairing) ? "pairing running" : "pairing" };
  return game
    ? h("a", { ...attributes, href: `#/games/${game}`, "data-do": game }, parts)
    : h("div", attributes, parts);
}

/** @param {Pairing[]} pairings @param {(pairing: Pairing) => Child} [beside] */
export const pairingList = (pairings, beside) =>
  h(
    "ol",
    { class: "pairings" },
    pairings.map((each) => h("li", {}, line(each), beside?.(each))),
  );
