/** The order in which the games that wait for the player are offered, at home and by "Next game". */
import { h, isOpen } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { myGames } from "../core/my-games.js";
import { isSending } from "../core/outbox.js";
import { waitsForMe } from "./status.js";

/** The games that "Next game" has led away from, earliest first, each as it then stood. @type {string[]} */
let skipped = [];

/** @param {Game} game */
const standingOf = ({ id, turn, proposal }) => [id, turn?.number, turn?.seat, proposal?.id].join();

/** The nearest deadline first, and then whichever has waited longest. @param {Game} game */
const urgencyOf = ({ deadline, updated_at: updatedAt }) => deadline ?? `X${updatedAt}`;

export const waitingForMe = () =>
  myGames()
    .filter(waitsForMe)
    .sort((a, b) => urgencyOf(a).localeCompare(urgencyOf(b)));

/** Leads to the most urgent other game. Those that the player has skipped come last. @param {Game} current */
export function nextGameLink(current) {
  const others = waitingForMe()
    .filter(({ id }) => id !== current.id && !isSending(id))
    .sort((a, b) => skipped.lastIndexOf(standingOf(a)) - skipped.lastIndexOf(standingOf(b)));
  const skip = () => skipped.push(standingOf(current));
  return (
    others.length > 0 &&
    h(
      "a",
      { class: "button next-game plays", href: `#/games/${others[0].id}`, onclick: skip },
      t("Next game ({count})", { count: others.length }),
    )
  );
}

addEventListener("hashchange", () => {
  if (!isOpen("#/games/")) skipped = [];
});
