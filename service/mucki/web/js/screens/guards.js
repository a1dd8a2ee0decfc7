/** Wrappers for screens that not everybody may see. Each says what is wrong, in place of the screen. */
import { forgetCodes } from "../clubs/cards.js";
import { Problem, get, isProblem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { session } from "../core/session.js";
import { deadEnd, signInCard } from "./signin.js";

const FEED_ITEMS_LOOKED_BACK = 500;

export const notForPupils = () =>
  deadEnd(t("This page is not for pupils"), t("Ask the grown-up who gave you your card."));

/** @param {Page} page @returns {Page} */
export const forAdults = (page) => async (root, argument, signal) =>
  session()?.pupil_of ? fill(root, notForPupils()) : page(root, argument, signal);

/**
 * Why a club cannot be seen, as a title and advice. The server answers 404 whatever the reason, so that it reveals no
 * club to a stranger. The account's own feed and applications tell the rest.
 * @param {string} club @param {AbortSignal} signal @returns {Promise<[string, string?]>}
 */
async function whyMissing(club, signal) {
  /** @type {[Schemas["ClubPage"], {feed_seq: number}]} */
  const [{ applications }, { feed_seq: seq }] = await Promise.all([
    get("/me/clubs", signal),
    get("/me/games?limit=1", signal),
  ]);
  if (applications.some(({ id }) => id === club))
    return [t("You are not in this club yet"), t("One of its leaders has to let you in.")];
  const after = Math.max(0, seq - FEED_ITEMS_LOOKED_BACK);
  /** @type {{items: FeedItem[]}} */
  const { items } = await get(`/me/events?after=${after}&limit=${FEED_ITEMS_LOOKED_BACK}`, signal);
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
