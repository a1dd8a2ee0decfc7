/** Tells events in words. */
import { portrait } from "../board/art.js";
import { h } from "../core/dom.js";
import { nameOf, word } from "../core/i18n.js";
import { target } from "./hand.js";

/** Gives "" for an event that is not worth telling, or not known. @param {Game} game @param {GameEvent} event */
export function tell(game, { type, seat, starter, action, die = 0, card, turn_ended: ended }) {
  const player = game.players[seat ?? starter ?? -1];
  if (!player) return "";
  const facts = {
    name: nameOf(player),
    die,
    card: word("card", card),
    from: action?.from ?? "",
    cell: action ? target(action) : "",
  };
  const aside = action?.type === "draw" && ended === "danger" ? "held" : ended;
  return [word("told", action?.type ?? type, facts), word("ended", aside)].filter(Boolean).join(" ");
}

/** What the others did since the person last ended a turn. @param {Game} game @param {GameEvent[]} events */
export function sinceMyTurn(game, events) {
  const mine = (/** @type {GameEvent} */ { seat = -1, action, automatic }) =>
    action && !automatic && game.my_seats.includes(seat);
  const last = events.filter((event) => mine(event) && (event.turn_ended || !event.turn)).at(-1);
  return game.my_seats.length ? events.slice(last?.seq ?? 0).filter((event) => !mine(event) && tell(game, event)) : [];
}

/** @param {Game} game @param {GameEvent[]} events */
export const lines = (game, events) =>
  events.map((event) => {
    const text = tell(game, event);
    return text && h("li", {}, portrait(game.players[event.seat ?? event.starter ?? 0]), h("span", {}, text));
  });
