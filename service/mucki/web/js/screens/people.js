import { icon } from "../board/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keepCurrent } from "../core/live.js";
import { session } from "../core/session.js";
import { blockList } from "../people/blocking.js";
import { botList, leaderboard, opponentList } from "../people/list.js";

const PAGE = 10;

/** @type {Page} */
export async function peopleScreen(root, _, signal) {
  const me = session();
  const [opponents, bots, best] = [opponentList(t("no_opponents")), botList(), leaderboard()];
  const blocked = blockList(() => reload());
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, icon("family"), t("people")),
    me && h("a", { class: "button", href: `#/players/${me.id}` }, t("my_profile")),
  );
  fill(root, h("div", { class: "stack" }, heading, opponents.element, bots.element, best.element, blocked.element));
  const load = () =>
    Promise.all([
      me && opponents.load("/me/opponents", PAGE, signal),
      bots.load("/bots", PAGE, signal),
      best.load("/leaderboard", PAGE, signal),
      me && blocked.load("/me/blocks", PAGE, signal),
    ]);
  const reload = await keepCurrent(load, signal);
}
