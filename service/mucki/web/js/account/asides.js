/** What stays beside every screen until it is dealt with: an invitation, a reaction, the recovery code, and so on. */
import { icon } from "../board/art.js";
import { h, isOpen } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { myGames, onMyGames } from "../core/my-games.js";
import { render } from "../core/render.js";
import { recoveryCode } from "../core/session.js";
import { onStored, recall, remember } from "../core/storage.js";
import { button, complain, note, row, toast } from "../core/ui.js";
import { REACTIONS } from "../game/reactions.js";
import { isOfferedToMe, offerButtons, offerText } from "../game/invitation.js";
import { terms } from "../game/status.js";
import { areNoticesOffered, noticeOffer } from "./notices.js";
import { recoveryNote } from "./recovery.js";
import { followReactions, markRead, unreadReactions } from "./unread.js";

const SCREENS_WITH_THE_CODE = ["", "new", "settings", "games", "signin", "consent", "clubs"];

const parts = [0, 1, 2, 3, 4].map(() => h("div", { class: "stack" }));
const [signedOutPart, offersPart, reactionsPart, codePart, noticesPart] = parts;
/** A screen may move it to where it suits. */
export const asides = h("div", { class: "stack asides" }, parts);

let screen = "";

/** @param {FeedItem} item */
const reactionText = ({ reaction = "", text }) => `${REACTIONS[reaction] ?? ""} ${text}`;

/** @param {string} name The screen's. */
export function showAsides(name = screen) {
  screen = name;
  render(signedOutPart, () => recall("signed_out") && signedOutNote(recall("signed_out")));

  // A game's own screen shows its offer, and that of its rematch.
  const offers = myGames().filter(
    (game) => isOfferedToMe(game) && !isOpen(game.id) && !isOpen(game.rematch_of ?? game.id),
  );
  // Home has them all. Another screen would be pushed out of sight.
  render(offersPart, () =>
    offers.slice(0, screen ? 1 : undefined).map((game) => note(offerNote(game), offerButtons(game))),
  );

  const unread = unreadReactions();
  const here = document.hidden ? [] : unread.filter(({ game }) => game && isOpen(game));
  if (here.length) {
    toast(here.map((item) => h("span", {}, reactionText(item))));
    markRead(here);
    return;
  }
  const link = (/** @type {FeedItem} */ item) =>
    h("p", {}, h("a", { href: `#/games/${item.game}` }, reactionText(item)));
  render(
    reactionsPart,
    () =>
      unread.length > 0 &&
      note(
        h("div", {}, unread.map(link)),
        button(t("OK"), () => markRead(unread)),
      ),
  );

  render(codePart, () => SCREENS_WITH_THE_CODE.includes(screen) && recoveryNote());

  // At home it waits for the code's note to go, as a newcomer has enough to read.
  const offersNotices = (screen === "games" || (screen === "" && !recoveryCode())) && areNoticesOffered();
  render(noticesPart, () => offersNotices && note(noticeOffer()));
}

/** @param {Game} game */
const offerNote = (game) =>
  h(
    "div",
    {},
    h("p", { class: "lead" }, icon("letter"), h("a", { href: `#/games/${game.id}` }, offerText(game))),
    h("p", { class: "fine" }, terms(game)),
  );

/** @param {true | "deleted"} why */
const signedOutNote = (why) =>
  note(
    h(
      "p",
      { class: "lead", role: "status" },
      why === "deleted"
        ? t("Your account has been deleted.")
        : t("This device has been signed out. Sign in again to see your games."),
    ),
    row(
      why !== "deleted" && screen !== "signin" && h("a", { class: "button primary", href: "#/signin" }, t("Sign in")),
      button(t("OK"), () => remember("signed_out", null)),
    ),
  );

/** @param {number} seq After which the feed is followed. @param {AbortSignal} signal */
export const followAsides = (seq, signal) => followReactions(seq, () => showAsides(), signal).catch(complain);

onMyGames(() => showAsides());
for (const key of ["signed_out", "reactions", "recovery", "notices"]) onStored(key, () => showAsides());
document.addEventListener("visibilitychange", () => showAsides());
