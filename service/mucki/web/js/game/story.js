/** Which events to tell. The server words them. */
import { portrait } from "../board/art.js";
import { h } from "../core/dom.js";
import { nameAmong, t, word } from "../core/i18n.js";

/** Whether it belongs to the race, and not to sitting down or to the result. @param {GameEvent} event */
export const isTold = ({ type }) => ["started", "action", "timeout", "taken_back"].includes(type);

/** Leaves out the events that were taken back. The `taken_back` event itself stays. @param {GameEvent[]} events */
export function notTakenBack(events) {
  /** @type {GameEvent[]} */
  let kept = [];
  for (const event of events) {
    const { to_version: target } = event;
    if (target !== undefined) kept = kept.filter(({ seq }) => seq <= target);
    kept.push(event);
  }
  return kept;
}

/** What a take-back would undo: all since the roll or draw before a person's last step. @param {Game} game @param {GameEvent[]} events */
export function toBeUndone({ players }, events) {
  const actions = notTakenBack(events).filter(({ action }) => action);
  const isChance = (/** @type {GameEvent} */ { die, card }) => Boolean(die ?? card);
  const lastStep = actions.filter((event) => !isChance(event) && players[event.seat ?? 0].kind === "human").at(-1);
  const target = actions.filter((event) => isChance(event) && event.seq < (lastStep?.seq ?? 0)).at(-1);
  // There is no target if the game began at a position after the roll.
  return actions.filter(({ seq }) => lastStep && seq > (target?.seq ?? 0));
}

/** A roll that the server made is news to the player. @param {Game} game @param {GameEvent} event */
const isOwnDeed = (game, { seat = -1, action, automatic, auto_roll: autoRoll }) =>
  Boolean(action) && !automatic && !autoRoll && game.my_seats.includes(seat);

/** What the others did since the person last ended a turn. @param {Game} game @param {GameEvent[]} events */
export function sinceMyTurn(game, events) {
  const last = events.filter((event) => isOwnDeed(game, event) && (event.turn_ended || !event.turn)).at(-1);
  return game.my_seats.length
    ? events.filter((event) => event.seq > (last?.seq ?? 0) && !isOwnDeed(game, event) && isTold(event))
    : [];
}

/** What cut the person's last turn short, until they act again. @param {Game} game @param {GameEvent[]} events */
export function surprise(game, events) {
  const isMine = (/** @type {GameEvent} */ event) =>
    isOwnDeed(game, event) ||
    ((event.type === "timeout" || (event.auto_roll && event.turn_ended)) && game.my_seats.includes(event.seat ?? -1));
  const last = events.filter(isMine).at(-1);
  const isLateDanger = last?.action?.type === "draw" && last.turn_ended;
  if (last?.outcome === "bot") return `${last.text} ${t("A bot took over that turn.")}`;
  return isLateDanger || last?.type === "timeout" || last?.turn_ended === "no_action" ? last.text : undefined;
}

/**
 * In a game that goes on for places: who is home. It is said for a round, and to that player until the end.
 * @param {Game} game @param {GameEvent[]} events
 */
export function arrivals({ players, turn, my_seats: seats }, events) {
  const isMe = (/** @type {number} */ seat) => seats.length === 1 && seats[0] === seat;
  const sentences = events
    .filter(({ turn_ended: end }) => end === "arrival")
    .filter(({ seat = 0, turn: number = 0 }) => isMe(seat) || (turn?.number ?? 0) - Number(number) < players.length)
    .map(({ seat = 0 }) => {
      const facts = { name: nameAmong(players, seat), place: word("place", String(players[seat].rank)) };
      return isMe(seat) ? t("You are home: {place}!", facts) : t("{name} is home: {place}!", facts);
    });
  return sentences.length ? [...sentences, t("The race goes on for the other places.")].join(" ") : "";
}

/** @param {Game} game @param {GameEvent[]} events */
export const lines = (game, events) =>
  events.map((event) =>
    h("li", {}, portrait(game.players[event.seat ?? event.starter ?? 0]), h("span", {}, event.text)),
  );
