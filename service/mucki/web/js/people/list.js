/** People in a list, each a link to their profile. */
import { marked, t } from "../core/i18n.js";
import { LiveList, linkTile } from "../core/lists.js";

/** @param {Schemas["Rating"]} rating */
export const ratingText = ({ value, provisional }) => t(provisional ? "rating_provisional" : "rating_of", { value });

/** @param {Schemas["Score"]} score */
export const scoreText = ({ won, lost }) => t("score_of", { won, lost });

/** @param {{id: string, name: string, bot?: boolean}} person @param {string} fact */
const tile = ({ id, name, bot }, fact) =>
  linkTile(`#/players/${id}`, bot ? "bot" : "mole-blue", marked(name, bot), fact);

/** @param {string} [ifNone] @returns {LiveList<Schemas["Opponent"]>} */
export const opponentList = (ifNone) => new LiveList(t("opponents"), (each) => tile(each, scoreText(each)), { ifNone });

/** @returns {LiveList<Schemas["OnlineBot"]>} */
export const botList = () => new LiveList(t("bots_online"), (each) => tile(each, ratingText(each.rating)));

/** @returns {LiveList<Schemas["Place"]>} */
export const leaderboard = () =>
  new LiveList(
    t("leaderboard"),
    (each) => tile(each, `${t("rank", { rank: each.rank })} · ${ratingText(each.rating)}`),
    {
      ifNone: t("leaderboard_empty"),
    },
  );
