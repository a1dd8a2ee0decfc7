/** Tells the player what happens on another screen than the one that is open. */
import { byId, go, h, isOpen } from "../core/dom.js";
import { onFeed } from "../core/feed.js";
import { t } from "../core/i18n.js";
import { myGames, onMyGames } from "../core/my-games.js";
import { render } from "../core/render.js";
import { session } from "../core/session.js";
import { shieldBriefly } from "../core/taps.js";
import { toast } from "../core/ui.js";
import { isOfferedToMe, offerText } from "../game/invitation.js";
import { waitingForMe } from "../game/next-game.js";
import { isMySearch } from "../game/pairing.js";

const FAST_SECONDS = 3600;

/** Shows news in a toast, except on the projector, where it would cover the standings for the whole room. @param {Child} news */
const announce = (news) => !isOpen("#/standings/") && toast(news);

/** @param {string} route @param {Child} text */
const link = (route, text) => h("a", { href: `#/${route}` }, text);

/** Whether a player who is on another screen should hear of this item about a game. @param {FeedItem} item */
function isWorthTelling({ type, proposal, state }) {
  if (!state) return false;
  if (proposal) return !state.my_seats.includes((proposal.outcome ? proposal.ended_by : proposal.seat) ?? -1);
  // A tournament's own pages tell of its games, and nobody needs to be told what they have just cancelled.
  if (type === "started") return !state.tournament;
  if (type === "ended")
    return !state.tournament && !(state.abort_reason === "cancelled" && state.creator === session()?.id);
  return ["pause_ended", "deadline_warning", "timeout"].includes(type);
}

/** @param {Game} game */
const isFast = ({ clock }) => clock !== null && clock.seconds_per_turn <= FAST_SECONDS;

/** Whether a fast clock runs against the player, or may at any moment in a tournament. @param {Game} game */
function isPressing(game) {
  const { id, tournament, my_seats: seats, my_turn: myTurn, paused_until: pausedUntil } = game;
  if (!seats.length || !isFast(game) || isOpen(id)) return false;
  return tournament ? !tournament.paused && !isOpen(tournament.id) : myTurn && !pausedUntil;
}

/** A bar that leads to such a game stays on every other screen. @param {AbortSignal} signal */
function callToGames(signal) {
  const bar = byId("called");
  const show = () => {
    const game = signal.aborted ? undefined : [...waitingForMe(), ...myGames()].find(isPressing);
    const turn = isOpen("#/games/") ? t("Your turn in another game!") : t("Your turn! The clock is running.");
    render(bar, () => game && link(`games/${game.id}`, game.tournament ? t("Your game is on!") : turn));
  };
  addEventListener("hashchange", show, { signal });
  signal.addEventListener("abort", show);
  onMyGames(() => {
    const wasShown = bar.hasChildNodes();
    show();
    if (wasShown !== bar.hasChildNodes()) shieldBriefly(byId("screen")); // The page has moved.
  }, signal);
  show();
}

/** @param {AbortSignal} signal */
export function followNews(signal) {
  callToGames(signal);

  onFeed((item) => {
    const { type, text, game, club, tournament } = item;
    const subject = game ?? club ?? tournament;
    const route = `${game ? "games" : club ? "clubs" : "tournaments"}/${subject}`;
    if (type === "signed_in_by_mail") announce(link("settings", text));
    else if (["removed", "club_refused", "club_removed", "club_closed", "tournament_withdrawn"].includes(type))
      announce(text);
    else if (!subject) return;
    // The open screen shows its own news, except for these.
    else if (isOpen(subject) && game && ["restored", "pause_ended"].includes(type)) announce(text);
    else if (!isOpen(subject) && (!game || isWorthTelling(item))) announce(link(route, text));
  }, signal);

  let before = myGames();
  onMyGames(() => {
    const [known, games] = [before, (before = myGames())];
    const wasBefore = (/** @type {(game: Game) => boolean} */ test, /** @type {Game} */ { id }) =>
      known.some((each) => each.id === id && test(each));
    const found = games.find((game) => game.status === "active" && isFast(game) && wasBefore(isMySearch, game));
    const offer = games.find((game) => isOfferedToMe(game) && !wasBefore(isOfferedToMe, game));
    const isBusy = isOpen("#/games/") || isOpen("#/standings/") || document.querySelector("dialog[open]");
    if (found && !isBusy) go(`#/games/${found.id}`);
    // The offer's own note may be off the screen.
    if (offer && (isOpen("#/games/") || scrollY > 0) && !isOpen(offer.id) && !isOpen(offer.rematch_of ?? offer.id))
      announce(link(`games/${offer.id}`, offerText(offer)));
  }, signal);
}
