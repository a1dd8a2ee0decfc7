/** The ways from other screens to one's game in a tournament. */
import { byId, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { live } from "../core/live.js";
import { myGames, onMyGames } from "../core/my-games.js";
import { render } from "../core/render.js";
import { session } from "../core/session.js";
import { row } from "../core/ui.js";
import { pairingList } from "./pairings.js";

const FAST_SECONDS = 3600;

/**
 * Under a game's result: how it counts, which a game that has ended early does not show, and the way on.
 * @param {Schemas["GameRound"]} tournament @param {string} game @param {AbortSignal} signal
 */
export function wayOn({ id, round }, game, signal) {
  const element = h("div", { class: "way-on" });
  const show = async (/** @type {import("../core/live.js").Source} */ { get, getList }) => {
    /** @type {[Tournament, {items: Schemas["RoundPairing"][]}]} */
    const [{ my_game: mine }, { items }] = await Promise.all([
      get(`/tournaments/${id}`),
      getList(`/tournaments/${id}/pairings?round=${round}`),
    ]);
    const [next, own] = [mine !== game && mine, items.filter((each) => each.game === game)];
    render(element, () => [
      pairingList(own),
      row(
        next && h("a", { class: "button primary", href: `#/games/${next}` }, t("Next round")),
        h("a", { class: next ? "button" : "button primary", href: `#/tournaments/${id}` }, t("To the tournament")),
      ),
    ]);
  };
  // Somebody who has left the club no longer sees the tournament.
  if (session()) live(signal, (source) => show(source).catch(() => {}));
  return element;
}

/** While a fast clock runs in a tournament, a notice on every other screen leads there. @param {AbortSignal} signal */
export function callToGames(signal) {
  /** @param {Game} game */
  const isCalledTo = ({ id, tournament, clock, my_seats: seats }) =>
    tournament &&
    seats.length &&
    (clock?.seconds_per_turn ?? 0) <= FAST_SECONDS &&
    [id, tournament.id].every((each) => !location.hash.includes(each));
  const show = () => {
    const called = signal.aborted ? undefined : myGames().find(isCalledTo);
    render(
      byId("called"),
      () => called && h("p", { class: "toast" }, h("a", { href: `#/games/${called.id}` }, t("Your game is on!"))),
    );
  };
  addEventListener("hashchange", show, { signal });
  signal.addEventListener("abort", show);
  onMyGames(show, signal);
  show();
}
