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

/** @param {Tournament} tournament */
function tile(tournament) {
  const { id, name, entrants, my_game: game } = tournament;
  const fact = `${progress(tournament)} · ${t("Players: {count}", { count: entrants })}`;
  return linkTile(`#/tournaments/${id}`, "cup", name, fact, { isUrgent: Boolean(game) });
}

/** @param {string} title @returns {LiveList<Tournament>} */
export const tournamentList = (title) => new LiveList(title, tile);
