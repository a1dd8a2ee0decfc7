import { icon } from "../board/art.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { live } from "../core/live.js";
import { hasLobby } from "../core/server.js";
import { session } from "../core/session.js";
import { button, row } from "../core/ui.js";
import { playSomeone } from "../game/pairing.js";
import { gameList } from "./tiles.js";

const PAGE = 30;

/** @type {Page} */
export async function lobbyScreen(root, _, signal) {
  if (!hasLobby()) return moveOn("#/");
  const waiting = gameList(t("Tables with a free seat"), t("Nobody is waiting just now. Open a table!"));
  const active = gameList(t("Watch a game"), t("All is quiet in the garden."));
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, icon("family"), t("Lobby")),
    h("a", { class: "button primary plays", href: "#/new/public" }, t("Open a table")),
  );
  const ways = row(
    session() && button(t("Play someone, rated"), () => playSomeone(true), { class: "plays" }),
    h("a", { class: "button", href: "#/people" }, t("People")),
  );
  fill(root, h("div", { class: "stack" }, heading, ways, waiting.element, active.element));
  await live(signal, (source) =>
    Promise.all([
      waiting.load(source, "/games?status=waiting", PAGE),
      active.load(source, "/games?status=active", PAGE),
    ]),
  );
}
