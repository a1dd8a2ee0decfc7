import { icon } from "../board/art.js";
import { get } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { complain } from "../core/ui.js";
import { gameList } from "./tiles.js";

/** @type {Page} */
export async function lobbyScreen(root, _, signal) {
  const lists = h("div", { class: "stack" });
  const load = async () => {
    const [waiting, active] = await Promise.all(
      ["waiting", "active"].map((status) => get(`/games?status=${status}&limit=30`, signal)),
    );
    fill(
      lists,
      gameList(t("open_tables"), waiting.items, t("no_open_tables")),
      gameList(t("watch"), active.items, t("nothing_to_watch")),
    );
  };
  await load();
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, icon("family"), t("lobby")),
    h("a", { class: "button primary", href: "#/new/public" }, t("way.public")),
  );
  fill(root, h("div", { class: "stack" }, heading, lists));
  const polling = setInterval(() => document.hidden || load().catch(complain), 10_000);
  signal.addEventListener("abort", () => clearInterval(polling));
}
