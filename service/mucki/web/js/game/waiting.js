/** A game that waits for its players. */
import { miniature } from "../board/scenery.js";
import { call } from "../core/api.js";
import { go, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keptField } from "../core/kept.js";
import { session } from "../core/session.js";
import { dateOf } from "../core/time.js";
import { ask, button, copyable, field, riskyButton, row, select } from "../core/ui.js";
import { company } from "./company.js";
import { isOfferedToMe, offerButtons, offerText } from "./invitation.js";
import { playerList, terms } from "./status.js";

export const LEVELS = ["easy", "normal", "hard", "master"];

/** Who sits there, and on what terms. @param {Game} game */
export const tablePreview = (game) => [
  h("div", { class: "table-preview" }, miniature(game), playerList(game)),
  h("p", { class: "terms" }, terms(game)),
];

/** A seat that is open, and not kept for somebody. @param {Game} game */
export const freeSeat = (game) => game.players.find(({ kind, invited }) => kind === "open" && !invited);

/** @param {import("./table.js").Table} table */
export function waitingRoom(table) {
  const game = table.stored;
  const [hosting, seated, free] = [game.creator === session()?.id, game.my_seats.length > 0, freeSeat(game)];
  const level = keptField("level", select("level", LEVELS));
  /** @param {string} verb @param {unknown} body */
  const post = (verb, body = {}) => call("POST", `${table.path}/${verb}`, body);
  const refresh = () => table.refresh();
  const home = () => go("#/");
  // The seat is named, so that a repeat cannot fill the next one.
  const seatBot = async () => {
    const seat = free ?? game.players.find(({ kind }) => kind === "open");
    if (free || (await ask(t("bot_for_kept_seat", { name: seat?.invited_name ?? t("nameless") }), t("add_bot"))))
      await post("bots", { level: level.value, seat: seat?.seat }).then(refresh);
  };
  if (isOfferedToMe(game))
    return h(
      "div",
      { class: "card narrow" },
      h("h1", {}, offerText(game)),
      tablePreview(game),
      offerButtons(game),
      company(table),
    );
  return h(
    "div",
    { class: "card narrow" },
    h("h1", {}, t(free ? "waiting_title" : "waiting_for_answer")),
    tablePreview(game),
    game.invite &&
      free && [
        h("p", {}, t(session()?.pupil_of ? "invite_help_pupil" : "invite_help")),
        copyable(t("invite_link"), `${location.origin}/#/join/${game.invite}`),
        h("p", { class: "fine" }, t("invite_read")),
        h("p", { class: "secret" }, game.invite),
      ],
    h(
      "div",
      { class: "stack plays" },
      hosting && !game.rated && row(field(t("bot_level"), level), button(t("add_bot"), seatBot, { "data-do": "bot" })),
      row(
        free &&
          !(seated && (game.rated || session()?.pupil_of)) &&
          h("a", { class: !seated && "button primary", href: `#/sit/${game.id}` }, t(seated ? "another_seat" : "join")),
        hosting &&
          free &&
          game.invite &&
          riskyButton(t("new_invite"), t("new_invite_sure"), () => post("invite").then(refresh)),
        hosting && riskyButton(t("cancel_game"), t("cancel_game_sure"), () => post("cancel").then(home)),
        !hosting && seated && riskyButton(t("leave"), t("leave_sure"), () => post("leave").then(home)),
      ),
    ),
    game.lapses_at && h("p", { class: "fine" }, t("lapses_at", { time: dateOf(game.lapses_at) })),
    company(table),
  );
}
