/** A game that waits for its players. */
import { miniature } from "../board/scenery.js";
import { call } from "../core/api.js";
import { go, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { session } from "../core/storage.js";
import { button, copyable, field, row, select } from "../core/ui.js";
import { playerList } from "./status.js";

export const LEVELS = ["easy", "normal", "hard"];

/** @param {import("./table.js").Table} table */
export function waitingRoom(table) {
  const game = table.stored;
  const hosting = game.creator === session()?.id;
  const level = select("level", LEVELS);
  /** @param {string} verb @param {unknown} body */
  const post = (verb, body = {}) => call("POST", `${table.path}/${verb}`, body);
  const refresh = () => table.refresh();
  const home = () => go("#/");
  return h(
    "div",
    { class: "card narrow" },
    h("h1", {}, t("waiting_title")),
    h("div", { class: "table-preview" }, miniature(game), playerList(game)),
    game.invite && [
      h("p", {}, t("invite_help")),
      copyable(t("invite_link"), `${location.origin}/#/join/${game.invite}`),
      h("p", { class: "fine" }, t("invite_read")),
      h("p", { class: "secret" }, game.invite),
    ],
    hosting &&
      row(
        field(t("bot_level"), level),
        button(t("add_bot"), () => post("bots", { level: level.value }).then(refresh)),
      ),
    row(
      hosting && button(t("new_invite"), () => post("invite").then(refresh), { class: "quiet" }),
      hosting && button(t("cancel_game"), () => post("cancel").then(home), { class: "quiet" }),
      !hosting && game.my_seats.length > 0 && button(t("leave"), () => post("leave").then(home), { class: "quiet" }),
      !game.my_seats.length && h("a", { class: "button primary", href: `#/sit/${game.id}` }, t("join")),
    ),
  );
}
