/** The ways from other screens to one's game in a tournament. */
import { get, getList } from "../core/api.js";
import { byId, h, redrawing } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keepCurrent } from "../core/live.js";
import { session } from "../core/session.js";
import { complain, row } from "../core/ui.js";
import { pairingList } from "./pairings.js";

const FAST_SECONDS = 3600;

/**
 * Under a game's result: how it counts, which a game that has ended early does not show, and the way on.
 * @param {Schemas["GameRound"]} tournament @param {string} game @param {AbortSignal} signal
 */
export function wayOn({ id, round }, game, signal) {
  const element = h("div", { class: "way-on" });
  const redraw = redrawing(element);
  const load = async () => {
    /** @type {[Tournament, {items: Schemas["RoundPairing"][]}]} */
    const [{ my_game: mine }, { items }] = await Promise.all([
      get(`/tournaments/${id}`, signal),
      getList(`/tournaments/${id}/pairings?round=${round}`, signal),
    ]);
    const [next, own] = [mine !== game && mine, items.filter((each) => each.game === game)];
    redraw([next, own], () => [
      pairingList(own),
      row(
        next && h("a", { class: "button primary", href: `#/games/${next}` }, t("next_round")),
        h("a", { class: next ? "button" : "button primary", href: `#/tournaments/${id}` }, t("to_tournament")),
      ),
    ]);
  };
  // Somebody who has left the club no longer sees the tournament.
  const loadIfSeen = () => load().catch(() => {});
  if (session()) keepCurrent(loadIfSeen, signal, { when: (item) => item.tournament === id, everySeconds: 30 });
  return element;
}

/** While a fast clock runs in a tournament, a notice on every other screen leads there. @param {AbortSignal} signal */
export function callToGames(signal) {
  const redraw = redrawing(byId("called"));
  /** @type {Tournament[]} */
  let running = [];
  const show = () => {
    const isElsewhere = (/** @type {Tournament} */ { id, my_game: game }) =>
      [id, String(game)].every((each) => !location.hash.includes(each));
    const called = signal.aborted ? undefined : running.find(isElsewhere)?.my_game;
    const text = t("my_game_runs");
    redraw([called, text], () => called && h("p", { class: "toast" }, h("a", { href: `#/games/${called}` }, text)));
  };
  const load = async () => {
    /** @type {{items: Tournament[]}} */
    const { items } = await get("/me/tournaments", signal);
    running = items.filter(({ my_game: mine, game }) => mine && (game.clock?.seconds_per_turn ?? 0) <= FAST_SECONDS);
    show();
  };
  addEventListener("hashchange", show, { signal });
  signal.addEventListener("abort", show);
  const when = (/** @type {FeedItem} */ { type, game, tournament }) =>
    Boolean(tournament) || (type === "ended" && running.some(({ my_game: mine }) => mine === game));
  keepCurrent(load, signal, { when, everySeconds: 120 }).catch(complain);
}
