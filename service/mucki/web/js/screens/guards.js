/** Wrappers for screens that not everybody may see. Each says what is wrong, in place of the screen. */
import { forgetCodes } from "../clubs/cards.js";
import { Problem, get, isProblem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { session } from "../core/session.js";
import { newGameLink } from "../core/ui.js";
import { deadEnd, signInCard } from "./signin.js";

const FEED_ITEMS_LOOKED_BACK = 500;

export const notForPupils = () =>
  deadEnd(t("This page is not for pupils"), t("Ask the grown-up who gave you your card."));

/** @param {Page} page @returns {Page} */
export const forAdults = (page) => async (root, argument, signal) =>
  session()?.pupil_of ? fill(root, notForPupils()) : page(root, argument, signal);

/**
 * The server answers 404 whatever the reason, so that it reveals no game or club to a stranger. The account's own feed
 * tells the rest.
 * @param {AbortSignal} signal @returns {Promise<FeedItem[]>}
 */
async function recentNews(signal) {
  const after = Math.max(0, (await get("/me/games?limit=1", signal)).feed_seq - FEED_ITEMS_LOOKED_BACK);
  return (await get(`/me/events?after=${after}&limit=${FEED_ITEMS_LOOKED_BACK}`, signal)).items;
}

/** For a screen whose argument is a game. @param {Page} page @returns {Page} */
export const forPlayers = (page) => async (root, game, signal) => {
  try {
    await page(root, game, signal);
  } catch (error) {
    if (!isProblem(error, "not_found")) throw error;
    const me = session();
    const news = me ? (await recentNews(signal)).filter((item) => item.game === game) : [];
    const departure = news
      .map(({ type }) => word("departure", type))
      .filter(Boolean)
      .at(-1);
    // Otherwise it is a link in a mail, opened on a device that knows nobody, or somebody else.
    const lead = me
      ? t("{name} has no game at this address. If it is another account’s, sign in with that one.", { name: me.name })
      : t("If this is one of your games, sign in to see it.");
    fill(
      root,
      departure ? deadEnd(departure, "", newGameLink()) : signInCard(location.hash, h("p", { class: "lead" }, lead)),
    );
  }
};

/** Why a club cannot be seen, as a title and advice. @param {string} club @param {AbortSignal} signal @returns {Promise<[string, string?]>} */
async function whyMissing(club, signal) {
  /** @type {[Schemas["ClubPage"], FeedItem[]]} */
  const [{ applications }, items] = await Promise.all([get("/me/clubs", signal), recentNews(signal)]);
  if (applications.some(({ id }) => id === club))
    return [t("You are not in this club yet"), t("One of its leaders has to let you in.")];
  const latest = items.filter((item) => item.club === club).at(-1)?.type;
  if (latest === "club_closed") return [t("The club has been closed.")];
  if (latest === "club_removed") return [t("A leader has removed you from their club.")];
  if (latest === "club_refused") return [t("The club that you asked to join has said no.")];
  return [
    t("You are not in this club"),
    t("Only its members can see a club. Check the address, or ask a leader for an invite."),
  ];
}

/** For a screen whose argument is a club. Without a club, anybody gets the screen. @param {Page} page @returns {Page} */
export const forMembers = (page) => async (root, club, signal) => {
  if (!club) return page(root, club, signal);
  if (!session()) return fill(root, signInCard(location.hash));
  try {
    await page(root, club, signal);
  } catch (error) {
    if (!isProblem(error, "not_found")) throw error;
    forgetCodes(club);
    const [title, advice] = await whyMissing(club, signal);
    fill(root, deadEnd(title, advice, h("a", { class: "button", href: "#/clubs" }, t("My clubs"))));
  }
};

/** Like `forMembers`, but only for the club's leaders, and never for a pupil. @param {Page} page */
export const forLeaders = (page) =>
  forAdults(
    forMembers(async (root, id, signal) => {
      /** @type {Schemas["Club"] | null} */
      const club = id ? await get(`/clubs/${id}`, signal) : null;
      if (club && club.role !== "leader")
        throw new Problem({ code: "not_a_leader", title: t("Only a leader of the club may do this") });
      // Only a leader's device that may do everything is given the code.
      if (club && !club.code) throw new Problem({ code: "insufficient_scope" });
      await page(root, id, signal);
    }),
  );
