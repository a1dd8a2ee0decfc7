import { icon } from "../board/art.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keepCurrent } from "../core/live.js";
import { hasLobby } from "../core/server.js";
import { session } from "../core/session.js";
import { button, row } from "../core/ui.js";
import { playSomeone } from "../game/pairing.js";
import { gameList } from "./tiles.js";

const PAGE = 30;

/** @type {Page} */
export async function lobbyScreen(root, _, signal) {
  if (!hasLobby()) return moveOn("#/");
  const waiting = gameList(t("open_tables"), t("no_open_tables"));
  const active = gameList(t("watch"), t("nothing_to_watch"));
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, icon("family"), t("lobby")),
    h("a", { class: "button primary plays", href: "#/new/public" }, t("way.public")),
  );
  const ways = row(
    session() && button(t("play_rated"), () => playSomeone(true), { class: "plays" }),
    h("a", { class: "button", href: "#/people" }, t("people")),
  );
  fill(root, h("div", { class: "stack" }, heading, ways, waiting.element, active.element));
  const load = () =>
    Promise.all([
      waiting.load("/games?status=waiting", PAGE, signal),
      active.load("/games?status=active", PAGE, signal),
    ]);
  await keepCurrent(load, signal, { everySeconds: 10 });
}
