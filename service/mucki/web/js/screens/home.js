import { icon } from "../board/art.js";
import { miniature } from "../board/scenery.js";
import { get, getAll } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { onFeed } from "../core/feed.js";
import { t, word } from "../core/i18n.js";
import { session } from "../core/storage.js";
import { button, codeInput, complain, field, form, row, setTitle } from "../core/ui.js";
import { nameInput, signUp } from "./account.js";
import { scene } from "./rules.js";
import { gameList } from "./tiles.js";

const WAYS = { bot: "bot", friend: "letter", family: "family" };
const COVER = scene(
  [".#..F", ".....", "...#.", "S.S.."],
  {
    a2: "NS",
    a3: "ES",
    b3: "ESW",
    c3: "NSW",
    c2: "NS",
    c4: "ES",
    d4: "EW",
    e2: null,
  },
  { red: "d4", blue: "a2", yellow: "c1" },
);

/** @type {Page} */
export async function homeScreen(root, _, signal) {
  const me = session();
  const name = nameInput();
  /** @param {string} way */
  const begin = async (way) => {
    if (session() || (name.reportValidity() && (await signUp(name.value)))) go(`#/new/${way}`);
  };
  const invite = codeInput();
  const lists = h("div", { class: "stack" });
  fill(
    root,
    h(
      "div",
      { class: "stack" },
      h(
        "section",
        { class: me ? "card hero known" : "card hero" },
        h("div", { class: "cover" }, miniature(COVER)),
        h(
          "div",
          {},
          h("h1", {}, me ? t("hello", { name: me.name }) : "Mucki Maulwurf"),
          h("p", { class: "lead" }, t("tagline")),
          !me && form(() => begin("bot"), field(t("your_name"), name)),
          h(
            "div",
            { class: "ways" },
            Object.entries(WAYS).map(([way, art]) =>
              button([icon(art), word("way", way)], () => begin(way), { class: `way-${way}` }),
            ),
          ),
        ),
      ),
      lists,
      h(
        "section",
        { class: "card doors" },
        form(
          () => go(`#/join/${encodeURIComponent(invite.value.trim().split("/").pop() ?? "")}`),
          row(field(t("have_invite"), invite), h("button", {}, t("join"))),
        ),
        row(
          h("a", { href: "#/editor" }, t("editor")),
          !me && h("a", { href: "#/signin" }, t("played_before")),
          h("a", { href: "/docs" }, "API"),
        ),
      ),
    ),
  );
  if (!me) return;

  let limit = 6;
  let loads = 0;
  const load = async () => {
    const ticket = ++loads;
    /** @type {[Game[], {items: Game[], next: string | null}]} */
    const [open, over] = await Promise.all([
      getAll("/me/games?status=waiting,active", signal),
      get(`/me/games?status=finished,aborted&limit=${limit}`, signal),
    ]);
    // Each item of the feed starts a load, and an earlier one may be answered last.
    if (ticket !== loads) return;
    const more = () => {
      limit = Math.min(limit * 3, 500);
      return load();
    };
    setTitle(
      "",
      open.some((game) => game.my_turn),
    );
    fill(
      lists,
      gameList(
        t("my_games"),
        open.sort((a, b) => Number(b.my_turn) - Number(a.my_turn)),
      ),
      gameList(
        t("finished_games"),
        over.items,
        "",
        over.next && limit < 500 && button(t("more"), more, { class: "quiet" }),
      ),
    );
  };
  const reload = () => load().catch(complain);
  onFeed(reload, signal);
  document.addEventListener("visibilitychange", reload, { signal });
  await load();
}
