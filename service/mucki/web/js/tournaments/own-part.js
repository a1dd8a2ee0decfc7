/** Tells an entrant where they stand: whether they have a game, wait for one, or are out. */
import { t } from "../core/i18n.js";
import { session } from "../core/session.js";
import { hasRoundLeft } from "./list.js";
import { isOut } from "./standings.js";

/** Gives "" for somebody who has not entered. @param {Tournament} tournament @param {Schemas["Standing"][]} standings */
export function ownPart(tournament, standings) {
  const { round, paused, awaits_next_round: awaitsNextRound, my_game: game } = tournament;
  const me = standings.find(({ account }) => account === session()?.id);
  if (!me) return "";
  if (game) return paused ? t("Your game waits for you.") : t("Your game is on!");
  if (isOut(me)) {
    const reason = me.absent
      ? t("You did not open your game in time, so you are out of this tournament.")
      : t("You are out of this tournament.");
    return hasRoundLeft(tournament) ? `${reason} ${t("The organiser can bring you back.")}` : reason;
  }
  if (round === 0 || me.from_round > round)
    return t("You are in! Stay here, and open your game when its button appears.");
  if (paused || awaitsNextRound) return t("You have no game at the moment.");
  return hasRoundLeft(tournament)
    ? t("The others are still playing. Stay here, and open your next game when its button appears.")
    : t("The others are still playing their last games.");
}
