/** People in a list, each a link to their profile. */
import { marked, t } from "../core/i18n.js";
import { LiveList, linkTile } from "../core/lists.js";

/** @param {Schemas["Rating"]} rating */
export const ratingText = ({ value, provisional }) =>
  provisional ? t("Rating {value} (still settling)", { value }) : t("Rating {value}", { value });

/** @param {Schemas["Score"]} score */
export const scoreText = ({ won, lost }) => t("You won {won} and lost {lost}", { won, lost });

/** @param {{id: string, name: string, bot?: boolean}} person @param {string} fact */
const tile = ({ id, name, bot }, fact) =>
  linkTile(`#/players/${id}`, bot ? "bot" : "mole-blue", marked(name, bot), fact);

/** @param {string} [ifNone] @returns {LiveList<Schemas["Opponent"]>} */
export const opponentList = (ifNone) =>
  new LiveList(t("You have played"), (each) => tile(each, scoreText(each)), { ifNone });

/** @returns {LiveList<Schemas["OnlineBot"]>} */
export const botList = () => new LiveList(t("Bots that are online"), (each) => tile(each, ratingText(each.rating)));

/** @returns {LiveList<Schemas["Place"]>} */
export const leaderboard = () =>
  new LiveList(
    t("The best diggers"),
    (each) => tile(each, `${t("No. {rank}", { rank: each.rank })} · ${ratingText(each.rating)}`),
    {
      ifNone: t("Nobody yet. It shows those who ask to be listed, once their rating has settled."),
    },
  );
