/** Tournaments in a list, and how one stands, in words. */
import { t, word } from "../core/i18n.js";
import { LiveList, linkTile } from "../core/lists.js";

/** @param {Tournament} tournament */
export const progress = ({ status, round, rounds }) =>
  status === "active"
    ? t("Round {round} of {rounds}", { round: round || 1, rounds: rounds ?? "" })
    : word("tournament", status);

/** @param {Tournament} tournament */
export const isOver = ({ status }) => status === "finished" || status === "aborted";

/** Whether it is running, and another round follows this one. @param {Tournament} tournament */
export const hasRoundLeft = ({ status, round, rounds }) => status === "active" && round < (rounds ?? 0);

/** Says why the tournament stands still, or gives "" if it does not. @param {Tournament} tournament */
export function holdUp({ paused, awaits_next_round: awaitsNextRound, round }) {
  if (paused) return t("The tournament is paused. No clock is running.");
  return awaitsNextRound ? t("Waiting for the organiser to begin round {round}.", { round: round + 1 }) : "";
}

/** It counts the players as the standings do, with those who are out. @param {Tournament} tournament */
function tile(tournament) {
  const { id, name, entrants, withdrawn, paused, my_game: game } = tournament;
  const facts = [progress(tournament), paused && t("Paused"), t("Players: {count}", { count: entrants + withdrawn })];
  const isUrgent = Boolean(game) && !paused;
  return linkTile(`#/tournaments/${id}`, "cup", name, facts.filter(Boolean).join(" · "), { isUrgent });
}

/** @param {string} title @returns {LiveList<Tournament>} */
export const tournamentList = (title) => new LiveList(title, tile);
