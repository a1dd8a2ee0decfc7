/** The organiser's card on a tournament's page. */
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { card, copyable, riskyButton, row } from "../core/ui.js";
import { enterPupilsButton, latecomerButton, takeOutButton } from "./entries.js";
import { hasRoundLeft } from "./list.js";
import { paceButtons } from "./pacing.js";

/** @typedef {(verb: string, body?: unknown) => Promise<unknown>} Post To the tournament, and then loads it again. */

/** @param {string} id @param {() => unknown} reload @returns {Post} */
export const posting =
  (id, reload) =>
  (verb, body = {}) =>
    call("POST", `/tournaments/${id}/${verb}`, body).finally(reload);

/** What the organiser can do next. @param {Tournament} tournament */
function advice(tournament) {
  if (tournament.status === "waiting")
    return tournament.club
      ? t("The club’s members can enter by themselves. Start when everybody is signed in, as the clocks run at once.")
      : t("Send this link to the players. Start when they have all entered.");
  if (tournament.paused) return t("When you resume, each clock has the time that it had left.");
  if (tournament.awaits_next_round) return t("Nothing happens until you begin the next round.");
  const whatFollows = !hasRoundLeft(tournament)
    ? t("The tournament ends when the last game ends.")
    : tournament.advance === "manual"
      ? t("When the last game ends, you begin the next round.")
      : t("When the last game ends, the next round begins by itself.");
  return `${whatFollows} ${t("If a game is stuck, settle it in the list of games.")}`;
}

/** @param {Tournament} tournament @param {Schemas["Standing"][]} standings @param {Post} post @param {AbortSignal} signal */
export function organiserCard(tournament, standings, post, signal) {
  const { id, code, awaits_next_round: isRoundOver } = tournament;
  const [lastRound, consequence] = isRoundOver
    ? [t("End with this round"), t("The tournament then ends with these standings.")]
    : [t("Make this the last round"), t("The tournament then ends with this round.")];
  return card(
    t("You run this tournament"),
    h("p", {}, advice(tournament)),
    code && copyable(t("Invite link"), `${location.origin}/#/tournaments/${id}/${code}`),
    row(
      paceButtons(tournament, standings, post),
      enterPupilsButton(tournament, standings, post, signal),
      latecomerButton(tournament, standings, post, signal),
    ),
    row(
      code && riskyButton(t("New invite"), t("The old link and code will stop working."), () => post("code")),
      takeOutButton(tournament, standings, post),
      hasRoundLeft(tournament) && riskyButton(lastRound, consequence, () => post("last-round")),
      riskyButton(
        t("Stop it now"),
        t(
          "Stop the tournament now? Finished games keep their points. Running games, and a free round in this round, give none.",
        ),
        () => post("abort"),
      ),
    ),
  );
}
