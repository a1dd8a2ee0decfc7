/** The end of a game: the result, a rematch, and the check of the dice. */
import { die, icon, portrait } from "../board/art.js";
import { get } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { myGames } from "../core/my-games.js";
import { button, card, download, homeLink, row } from "../core/ui.js";
import { checkChance } from "./fairness.js";
import { offerButtons, offerText, playAgain, rematchOfferAfter } from "./invitation.js";
import { outcome, playerList, winnerOf } from "./status.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Game} game @param {HTMLElement} wayOn */
export function result(game, wayOn) {
  const seat = winnerOf(game);
  const winner = seat === null ? null : game.players[seat];
  return h(
    "section",
    { class: "card result" },
    h("h2", {}, winner && [icon("star"), portrait(winner)], h("span", {}, outcome(game)), winner && icon("star")),
    h("p", {}, game.text),
    playerList(game),
    wayOn,
  );
}

/** The way on from a game outside a tournament. @param {Game} game */
export function rematchChoice(game) {
  const offer = rematchOfferAfter(game.id);
  if (offer) return [h("p", { class: "lead" }, offerText(offer)), offerButtons(offer)];
  const running = myGames().find(({ rematch_of: previous, status }) => previous === game.id && status === "active");
  return row(
    running
      ? h("a", { class: "button primary", href: `#/games/${running.id}` }, t("To the rematch"))
      : game.my_seats.length > 0 && button(t("Play again"), () => playAgain(game), { class: "primary plays" }),
    homeLink(),
  );
}

/** @param {Table} table */
export function diceCheck(table) {
  const { fairness, id } = table.stored;
  const verdict = h("div", { role: "status" });
  const run = async () => {
    const { wrong, ...counts } = await checkChance(fairness, table.events, (version) => table.at(version));
    fill(
      verdict,
      h(
        "p",
        { class: wrong ? "verdict bad" : "verdict good" },
        wrong
          ? t("Something is wrong: event {seq} does not follow from the secret.", { seq: wrong })
          : t("All fair! Every roll ({dice}) and every card ({cards}) was fixed before the first move.", counts),
      ),
      h(
        "p",
        { class: "fine" },
        t("Your browser worked them out again from the secret that the server sealed at the start:"),
        " ",
        h("code", {}, fairness.secret),
      ),
    );
  };
  const save = async () => download(`mucki-${id}.json`, await get(`${table.path}/record`, table.signal));
  return card(
    t("Look back"),
    row(button([die(2), t("Check the dice")], run), button(t("Save the game"), save)),
    verdict,
  );
}
