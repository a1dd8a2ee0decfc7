/** What stays beside every screen until it is dealt with: an invitation, a reaction, the recovery code, and so on. */
import { icon } from "../board/art.js";
import { go, h, moveOn } from "../core/dom.js";
import { onFeed } from "../core/feed.js";
import { t } from "../core/i18n.js";
import { myGames, onMyGames } from "../core/my-games.js";
import { render } from "../core/render.js";
import { keepRecoveryCode, recoveryCode } from "../core/session.js";
import { onStored, recall, remember } from "../core/storage.js";
import { button, complain, note, row, toast } from "../core/ui.js";
import { REACTIONS } from "../game/reactions.js";
import { isOfferedToMe, offerButtons, offerText } from "../game/invitation.js";
import { isSought } from "../game/pairing.js";
import { terms } from "../game/status.js";
import { areNoticesOffered, noticeOffer } from "./notices.js";
import { followReactions, markRead, unreadReactions } from "./unread.js";

const SCREENS_WITH_THE_CODE = ["", "new", "settings", "games", "signin", "consent", "clubs"];

const parts = [0, 1, 2, 3, 4].map(() => h("div", { class: "stack" }));
const [signedOutPart, offersPart, reactionsPart, codePart, noticesPart] = parts;
/** A screen may move it to where it suits. */
export const asides = h("div", { class: "stack asides" }, parts);
/** For the result of the game that is open. */
export const offerOfThisRematch = h("div", { class: "offer" });

let screen = "";

/** @param {string} game */
const isOpen = (game) => location.hash.includes(game);
/** @param {FeedItem} item */
const reactionText = ({ reaction = "", text }) => `${REACTIONS[reaction] ?? ""} ${text}`;

/** Shows news in a toast, except on the projector, where it would cover the standings for the whole room. @param {Child} news */
const announce = (news) => screen !== "standings" && toast(news);

/** Whether the item tells of a proposal or a pause, and the player has not caused it. @param {FeedItem} item */
function isNewsOfAgreement({ type, proposal, state }) {
  if (!proposal) return type === "pause_ended";
  const actor = proposal.outcome ? proposal.ended_by : proposal.seat;
  return !state?.my_seats.includes(actor ?? -1);
}

/** @param {string} name The screen's. */
export function showAsides(name = screen) {
  screen = name;
  render(signedOutPart, () => recall("signed_out") && signedOutNote());

  const offers = myGames().filter(isOfferedToMe);
  const next = offers.find(({ rematch_of: previous }) => previous && isOpen(previous));
  render(offerOfThisRematch, () => next && [h("p", { class: "lead" }, offerText(next)), offerButtons(next)]);
  // Home has them all. Another screen would be pushed out of sight.
  const elsewhere = offers.filter((game) => game !== next && !isOpen(game.id)).slice(0, screen ? 1 : undefined);
  render(offersPart, () => elsewhere.map((game) => note(offerNote(game), offerButtons(game))));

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

  const code = SCREENS_WITH_THE_CODE.includes(screen) && recoveryCode();
  render(codePart, () => code && recoveryNote(code));

  // At home it waits for the code's note to go, as a newcomer has enough to read.
  const offersNotices = (screen === "games" || (screen === "" && !code)) && areNoticesOffered();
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

const signedOutNote = () =>
  note(
    h("p", { class: "lead" }, t("This device has been signed out. Sign in again to see your games.")),
    row(
      screen !== "signin" && h("a", { class: "button primary", href: "#/signin" }, t("Sign in")),
      button(t("OK"), () => remember("signed_out", null)),
    ),
  );

/** The server shows the code only once, so this device keeps showing it until it has been written down. @param {string} code */
const recoveryNote = (code) =>
  h(
    "section",
    { class: "card note recovery" },
    h(
      "div",
      {},
      h("h2", {}, t("Write down your recovery code")),
      h(
        "p",
        {},
        t(
          "There is no password, and a browser may forget you after a week away. Then this code brings your games back.",
        ),
      ),
    ),
    h("p", { class: "secret" }, code),
    button(t("I wrote it down"), () => keepRecoveryCode(null)),
  );

/** @param {number} seq After which the feed is followed. @param {AbortSignal} signal */
export function followNews(seq, signal) {
  followReactions(seq, () => showAsides(), signal).catch(complain);

  onFeed(({ type, game, text }) => {
    if (!game) return;
    // Somebody has come, and the clock runs.
    if (type === "started" && isSought(game) && !isOpen(game)) {
      if (screen === "games") announce(h("a", { href: `#/games/${game}` }, text));
      else go(`#/games/${game}`);
    }
    if (type === "restored" && isOpen(game)) announce(text);
    if (type !== "removed") return;
    if (!isOpen(game)) return announce(text);
    // A change of screen clears the toasts.
    addEventListener("hashchange", () => announce(text), { once: true });
    moveOn("#/");
  }, signal);

  onFeed(({ type, text, club, tournament }) => {
    if (!club && !tournament) return;
    const isGone = ["club_refused", "club_removed", "club_closed", "tournament_withdrawn"].includes(type);
    const route = club ? `#/clubs/${club}` : `#/tournaments/${tournament}`;
    // Its own pages show the news.
    if (isGone) announce(text);
    else if (!isOpen(club ?? tournament ?? "")) announce(h("a", { href: route }, text));
  }, signal);

  onFeed((item) => {
    const { type, game = "", text } = item;
    if (type === "signed_in_by_mail") announce(h("a", { href: "#/settings" }, text));
    if (!isNewsOfAgreement(item)) return;
    // The open game's panel shows a proposal and its outcome, unless the player has scrolled away from it.
    if (!isOpen(game) || type === "pause_ended" || scrollY > 0)
      announce(h("a", { href: `#/games/${game}`, onclick: () => scrollTo(0, 0) }, text));
  }, signal);

  let known = myGames().filter(isOfferedToMe);
  onMyGames(() => {
    const offers = myGames().filter(isOfferedToMe);
    const added = offers.find(({ id }) => known.every((game) => game.id !== id));
    known = offers;
    // Beside a game, the offer may be off the screen.
    if (added && screen === "games" && !isOpen(added.id) && !isOpen(added.rematch_of ?? added.id))
      announce(h("a", { href: `#/games/${added.id}` }, offerText(added)));
  }, signal);
}

onMyGames(() => showAsides());
for (const key of ["signed_out", "reactions", "recovery", "notices"]) onStored(key, () => showAsides());
document.addEventListener("visibilitychange", () => showAsides());
