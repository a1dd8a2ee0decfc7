/** Who leads: the table, and the podium. */
import { icon } from "../board/art.js";
import { byName } from "../clubs/list.js";
import { h } from "../core/dom.js";
import { language, marked, t, word } from "../core/i18n.js";
import { session } from "../core/session.js";
import { isOver } from "./list.js";

/** @typedef {Schemas["Standing"]} Standing */

const MOLES = ["yellow", "blue", "red"];

/** @param {{name: string | null, bot?: boolean}} entrant */
export const entrantName = ({ name, bot }) => marked(name ?? t("A mole"), bot);

/** "2½" @param {number} points */
export const halves = (points) => (points % 1 ? `${Math.floor(points) || ""}½` : String(points));

/** An entrant who was absent is withdrawn only when the round ends. @param {Standing} entrant */
export const isOut = ({ absent, withdrawn }) => absent || withdrawn;

/** Small words after a name. @param {string | false} text */
export const remark = (text) => text && h("small", {}, ` ${text}`);

/** "(out)" suits both a player who left and one who was taken out. @param {Standing} entrant @param {Tournament} tournament */
function whyNotPlaying({ absent, withdrawn, from_round: from }, tournament) {
  if (absent) return t("(absent)");
  if (withdrawn) return t("(out)");
  return from > tournament.round && !isOver(tournament) && t("(from round {round})", { round: from });
}

/** @param {Standing[]} standings @param {Tournament} tournament @param {(entrant: Standing) => Child} [beside] */
export const standingsTable = (standings, tournament, beside) =>
  h(
    "table",
    { class: "standings" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        [t("No."), t("Player"), t("Points"), t("Tie-break")].map((title) => h("th", { scope: "col" }, title)),
      ),
    ),
    h(
      "tbody",
      {},
      standings.map((each) =>
        h(
          "tr",
          { "aria-current": each.account === session()?.id && "true" },
          h("td", {}, String(each.rank)),
          h(
            "th",
            { scope: "row" },
            h("bdi", {}, entrantName(each)),
            remark(whyNotPlaying(each, tournament)),
            beside?.(each),
          ),
          h("td", {}, halves(each.points)),
          h("td", {}, each.tiebreak.toLocaleString(language())),
        ),
      ),
    ),
  );

/** Before the start nobody has a place. @param {Standing[]} standings */
export const entrantList = (standings) =>
  h(
    "ul",
    { class: "entrants" },
    byName(standings).map((each) => h("li", {}, h("bdi", {}, entrantName(each)))),
  );

/** Those who share a rank share its step. @param {Standing[]} standings */
export function podium(standings) {
  const steps = MOLES.map((colour, i) => {
    const there = standings.filter(({ rank, points }) => rank === i + 1 && points > 0);
    return (
      there.length > 0 &&
      h(
        "li",
        { class: `step-${i + 1} ${colour}` },
        icon(`mole-${colour}`),
        there.map((each) => h("bdi", {}, entrantName(each))),
        h("strong", {}, word("place", String(i + 1))),
      )
    );
  });
  return steps.some(Boolean) && h("ol", { class: "winners", "aria-label": t("Podium") }, steps);
}
