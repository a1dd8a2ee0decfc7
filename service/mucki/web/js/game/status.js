/** What everybody at the table can see: the players, the pile and the result. */
import { SAMPLES, cardFace, icon, picture, portrait } from "../board/art.js";
import { h } from "../core/dom.js";
import { nameOf, t, word } from "../core/i18n.js";

/** @param {Game} game @param {number} [onTurn] */
export const playerList = (game, onTurn) =>
  h(
    "ul",
    { class: "players" },
    game.players.map((player) => {
      const away = Date.parse(player.vacation?.until ?? "") > Date.now();
      const notes = [
        game.my_seats.length === 1 && game.my_seats[0] === player.seat && t("you"),
        player.resigned ? t("resigned") : player.rank && t("place", { rank: player.rank }),
        away && t("on_vacation"),
        player.invited && t("invited"),
      ];
      return h(
        "li",
        { class: `player ${player.colour ?? "nobody"}`, "aria-current": player.seat === onTurn && "true" },
        portrait(player),
        h("span", { class: "who" }, h("bdi", {}, nameOf(player)), h("small", {}, notes.filter(Boolean).join(" · "))),
        player.holding_danger &&
          h("span", { role: "img", "aria-label": t("holds_danger"), title: t("holds_danger") }, icon("danger")),
      );
    }),
  );

/** @param {Game} game */
export const pile = (game) =>
  h(
    "ul",
    { class: "pile", "aria-label": t("pile") },
    Object.entries(SAMPLES).map(([name, open]) =>
      h(
        "li",
        { class: !game.pile[name] && "none" },
        h("span", { role: "img", "aria-label": word("card", name) }, picture(cardFace(open))),
        `×${game.pile[name]}`,
      ),
    ),
  );

/** @param {Game} game */
export function outcome(game) {
  if (game.status === "aborted") return t("aborted");
  if (game.winner === null) return t("no_winner");
  const alone = game.my_seats.length === 1 && game.my_seats[0] === game.winner;
  return alone ? t("you_win") : t("wins", { name: nameOf(game.players[game.winner]) });
}
