/** People in a list, each a link to their profile. */
import { icon } from "../board/art.js";
import { h } from "../core/dom.js";
import { marked, t } from "../core/i18n.js";
import { LiveList } from "../core/lists.js";

/** @param {Schemas["Rating"]} rating */
export const ratingText = ({ value, provisional }) => t(provisional ? "rating_provisional" : "rating_of", { value });

/** @param {Schemas["Score"]} score */
export const scoreText = ({ won, lost }) => t("score_of", { won, lost });

/** @param {{id: string, name: string, bot?: boolean}} person @param {string} fact */
const tile = ({ id, name, bot }, fact) =>
  h(
    "a",
    { class: "tile somebody", href: `#/players/${id}`, "data-do": id },
    icon(bot ? "bot" : "mole-blue"),
    h("span", { class: "who" }, h("strong", {}, h("bdi", {}, marked(name, bot))), h("small", {}, fact)),
  );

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
