/** A game that waits for its players. */
import { icon } from "../board/art.js";
import { miniature } from "../board/scenery.js";
import { call } from "../core/api.js";
import { go, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keptField } from "../core/kept.js";
import { session } from "../core/session.js";
import { dateOf } from "../core/time.js";
import { ask, button, copyable, field, homeLink, newGameLink, riskyButton, row, select } from "../core/ui.js";
import { company } from "./company.js";
import { askAgainButton, isOfferedToMe, offerButtons, offerText } from "./invitation.js";
import { startChoiceFor } from "./starts.js";
import { outcome, playerList, terms } from "./status.js";

export const LEVELS = ["easy", "normal", "hard", "master"];

/** Who sits there, and on what terms. @param {Game} game */
export const tablePreview = (game) => [
  h("div", { class: "table-preview" }, miniature(game), playerList(game)),
  h("p", { class: "terms" }, terms(game)),
];

/** A game that was declined or cancelled, or that nobody came to. @param {Game} game */
export const notBegunCard = (game) =>
  h(
    "div",
    { class: "card narrow result" },
    h("div", { class: "podium" }, icon("letter")),
    h("h1", {}, outcome(game)),
    h("p", {}, game.text),
    row(askAgainButton(game) || newGameLink(), homeLink()),
    h("p", { class: "fine" }, terms(game)),
  );

/** A seat that is open, and not kept for somebody. @param {Game} game */
export const freeSeat = (game) => game.players.find(({ kind, invited }) => kind === "open" && !invited);

/** @param {import("./table.js").Table} table @param {import("../people/blocking.js").Blocked} blocked */
export function waitingRoom(table, blocked) {
  const game = table.stored;
  const [hosting, seated, free] = [game.creator === session()?.id, game.my_seats.length > 0, freeSeat(game)];
  const level = keptField("level", select("level", LEVELS));
  /** @param {string} verb @param {unknown} body */
  const post = (verb, body = {}) => call("POST", `${table.path}/${verb}`, body);
  const refresh = () => table.refresh();
  const home = () => go("#/");
  const seat = free ?? game.players.find(({ kind }) => kind === "open");
  const about = `seat ${seat?.seat} ${seat?.invited}`;
  // The seat is named, so that a repeat cannot fill the next one.
  const seatBot = async () => {
    if (
      free ||
      (await ask(
        t("This seat is kept for {name}. Give it to a bot instead?", { name: seat?.invited_name ?? t("A mole") }),
        t("Seat a bot"),
        { about },
      ))
    )
      await post("bots", { level: level.value, seat: seat?.seat }).then(refresh);
  };
  if (isOfferedToMe(game)) {
    const start = startChoiceFor(game);
    return h(
      "div",
      { class: "card narrow" },
      h("h1", {}, offerText(game)),
      tablePreview(game),
      start?.element,
      offerButtons(game, start),
      company(table, blocked),
    );
  }
  return h(
    "div",
    { class: "card narrow" },
    h("h1", {}, free ? t("Waiting for players") : t("Waiting for an answer")),
    game.invite &&
      free && [
        h(
          "p",
          {},
          session()?.pupil_of
            ? t("Only somebody in your club can join. The game starts when every seat is taken.")
            : t("Send this link to a friend. The game starts when every seat is taken."),
        ),
        copyable(t("Invite link"), `${location.origin}/#/join/${game.invite}`),
        h("p", { class: "fine" }, t("Or read this code out:")),
        h("p", { class: "secret" }, game.invite),
      ],
    tablePreview(game),
    h(
      "div",
      { class: "stack plays" },
      hosting &&
        !game.rated &&
        row(
          field(t("How strong is the bot?"), level),
          button(t("Seat a bot"), seatBot, { "data-do": "bot", "data-about": about }),
        ),
      row(
        free &&
          !(seated && (game.rated || session()?.pupil_of)) &&
          h(
            "a",
            { class: !seated && "button primary", href: `#/sit/${game.id}` },
            seated ? t("One more player on this device") : t("Join in"),
          ),
        hosting &&
          free &&
          game.invite &&
          riskyButton(t("New invite"), t("The old link and code will stop working."), () =>
            post("invite").then(refresh),
          ),
        hosting &&
          riskyButton(t("Cancel the game"), t("Cancel this game for everybody?"), () => post("cancel").then(home)),
        !hosting &&
          seated &&
          riskyButton(t("Leave the table"), t("Give up your seat at this table?"), () => post("leave").then(home)),
      ),
    ),
    game.lapses_at &&
      h(
        "p",
        { class: "fine" },
        t("If nobody joins, this game will be called off on {time}.", { time: dateOf(game.lapses_at) }),
      ),
    company(table, blocked),
  );
}
