/** Games in a list. */
import { miniature } from "../board/scenery.js";
import { h } from "../core/dom.js";
import { fromNow, nameOf, t } from "../core/i18n.js";
import { card } from "../core/ui.js";
import { outcome } from "../game/status.js";

/** @param {Game} game */
function state(game) {
  if (game.status === "waiting") return t(game.my_seats.length ? "waiting_title" : "join");
  if (!game.turn) return outcome(game);
  return game.my_turn ? t("your_turn") : t("turn_of", { name: nameOf(game.players[game.turn.seat]) });
}

/** @param {Game} game */
function tile(game) {
  const route = game.status === "waiting" && !game.my_seats.length ? "sit" : "games";
  return h(
    "li",
    {},
    h(
      "a",
      { class: game.my_turn ? "tile mine" : "tile", href: `#/${route}/${game.id}`, "data-do": game.id },
      miniature(game),
      h(
        "span",
        { class: "who" },
        h("strong", {}, state(game)),
        h(
          "span",
          {},
          game.players.map((player, i) => [i > 0 && " · ", h("bdi", {}, nameOf(player))]),
        ),
        h("small", {}, game.deadline ? t("deadline", { when: fromNow(game.deadline) }) : fromNow(game.updated_at)),
      ),
    ),
  );
}

/** @param {string} title @param {Game[]} games @param {string} [ifNone] Without it, an empty list is left out. @param {Child} [more] */
export function gameList(title, games, ifNone, more) {
  if (games.length) return card(title, h("ul", { class: "tiles" }, games.map(tile)), more);
  return ifNone && card(title, h("p", {}, ifNone));
}
