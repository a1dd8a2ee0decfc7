/** Making a proposal: to take a move back, to pause the game, to end the pause, or to call the game off. */
import { icon } from "../board/art.js";
import { postOnce } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { DAY, lengthSelect, timeIn, wholeDays } from "../core/time.js";
import { ask, button, field, row } from "../core/ui.js";
import { lines, toBeUndone } from "./story.js";

/** @typedef {import("./table.js").Table} Table */

const PAUSES = [900, 3600, ...wholeDays(30)];

/** Without another person in the race, a proposal takes effect at once. @param {Game} game */
const needsAgreement = ({ players, my_seats: seats }) =>
  players.some(({ kind, seat, rank }) => kind === "human" && rank === null && !seats.includes(seat));

/** What the question is about. For a take-back, that is the move. @param {Table} table @param {string} type */
const aboutOf = ({ stored, events }, type) =>
  type === "take_back" ? `${type} ${toBeUndone(stored, events)[0]?.seq}` : type;

/**
 * Asks the player first, because the server limits how often they may be turned down.
 * @param {Table} table @param {string} type @param {string} label @param {string} question
 * @param {HTMLSelectElement} [length] Of a pause.
 */
async function propose(table, type, label, question, length) {
  const mustAsk = needsAgreement(table.stored);
  const more = [
    type === "take_back" &&
      h("div", { class: "story" }, h("ol", {}, lines(table.stored, toBeUndone(table.stored, table.events)))),
    length && field(t("For how long?"), length),
    mustAsk && h("p", {}, t("The other players must agree. Until they do, nothing changes.")),
  ];
  if (
    !(await ask(question, mustAsk ? t("Ask the others") : label, {
      more,
      risky: type === "abort",
      about: aboutOf(table, type),
    }))
  )
    return;
  try {
    await postOnce(`${table.path}/proposals`, { type, until: length && timeIn(Number(length.value)) }, table.signal);
  } finally {
    await table.refresh();
  }
}

/** For a move that has been played. The panel shows it only while there is no unconfirmed step to undo. @param {Table} table */
export function takeBackButton(table) {
  const label = t("Take a move back");
  const question = t("Take this back? The dice and cards stay the same.");
  return (
    table.stored.can_propose.includes("take_back") &&
    button([icon("undo"), label], () => table.busy || propose(table, "take_back", label, question), {
      class: "quiet",
      "data-do": "take-back",
      "data-about": aboutOf(table, "take_back"),
    })
  );
}

/** The proposals other than a take-back. @param {Table} table */
export function proposalButtons(table) {
  const game = table.stored;
  /** @param {string} type @param {string} label @param {string} question @param {() => HTMLSelectElement} [makeLength] */
  const offer = (type, label, question, makeLength) =>
    game.can_propose.includes(type) &&
    button(label, () => propose(table, type, label, question, makeLength?.()), {
      "data-do": type,
      "data-about": aboutOf(table, type),
    });
  const isLive = game.clock !== null && game.clock.seconds_per_turn < DAY;
  const buttons = [
    // With no clock and nobody who waits, a pause would change nothing.
    (game.clock || needsAgreement(game)) &&
      offer(
        "pause",
        game.paused_until ? t("Change the pause") : t("Pause the game"),
        t("Pause the game? No clock runs in a pause, and you can still move."),
        () => lengthSelect(PAUSES, isLive ? PAUSES[0] : 7 * DAY),
      ),
    offer("resume", t("End the pause"), t("End the pause now?")),
    offer("abort", t("Call the game off"), t("Call the game off? It will not count, and nobody wins.")),
  ];
  return buttons.some(Boolean) && row(buttons);
}
