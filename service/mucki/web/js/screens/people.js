import { icon } from "../board/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { live } from "../core/live.js";
import { session } from "../core/session.js";
import { blockList } from "../people/blocking.js";
import { botList, leaderboard, opponentList } from "../people/list.js";

const PAGE = 10;

/** @type {Page} */
export async function peopleScreen(root, _, signal) {
  const me = session();
  const [opponents, bots, best] = [
    opponentList(t("Nobody yet. After a game, you can challenge its players from here.")),
    botList(),
    leaderboard(),
  ];
  const blocked = blockList(() => reload());
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, icon("family"), t("People")),
    me && h("a", { class: "button", href: `#/players/${me.id}` }, t("My profile")),
  );
  fill(root, h("div", { class: "stack" }, heading, opponents.element, bots.element, best.element, blocked.element));
  const { reload } = await live(signal, (source) =>
    Promise.all([
      me && opponents.load(source, "/me/opponents", PAGE),
      bots.load(source, "/bots", PAGE),
      best.load(source, "/leaderboard", PAGE),
      me && blocked.load(source, "/me/blocks", PAGE),
    ]),
  );
}
