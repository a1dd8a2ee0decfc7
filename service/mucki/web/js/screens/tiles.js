/** Games in a list. */
import { miniature } from "../board/scenery.js";
import { h } from "../core/dom.js";
import { nameAmong, t } from "../core/i18n.js";
import { LiveList } from "../core/lists.js";
import { isUnsent } from "../core/outbox.js";
import { dateOf } from "../core/time.js";
import { clockOf, mustAnswer, othersTurn, outcome, terms, waitsForMe } from "../game/status.js";
import { freeSeat } from "../game/waiting.js";

/** @param {Game} game */
function state(game) {
  if (game.status === "waiting" && !freeSeat(game)) return t("Waiting for an answer");
  if (game.status === "waiting") return game.my_seats.length ? t("Waiting for players") : t("A seat is free");
  if (!game.turn) return outcome(game);
  if (isUnsent(game.id)) return t("Your move is not sent yet");
  if (mustAnswer(game)) return t("A proposal waits for your answer");
  return game.my_turn ? t("Your turn") : othersTurn(game, game.turn.seat);
}

/** @param {Game} game */
function details(game) {
  if (game.status === "waiting") return terms(game);
  const clock = game.turn && clockOf(game);
  if (clock) return clock;
  if (game.turn && game.origin) return t("Practice from a position");
  const date = dateOf(game.updated_at);
  return game.turn ? t("Last move: {date}", { date }) : `${game.text} (${date})`;
}

/** @param {Game} game */
function tile(game) {
  const route = game.status === "waiting" && !game.my_seats.length ? "sit" : "games";
  return h(
    "a",
    { class: waitsForMe(game) ? "tile mine" : "tile", href: `#/${route}/${game.id}`, "data-do": game.id },
    miniature(game),
    h(
      "span",
      { class: "who" },
      h("strong", {}, state(game)),
      h(
        "span",
        {},
        game.players.map(({ seat, declined_name: declined }) => [
          seat > 0 && " · ",
          h("bdi", {}, declined ?? nameAmong(game.players, seat)),
        ]),
      ),
      h("small", {}, details(game)),
    ),
  );
}

/** @param {string} title @param {string} [ifNone] @returns {LiveList<Game>} */
export const gameList = (title, ifNone) => new LiveList(title, tile, { ifNone });
