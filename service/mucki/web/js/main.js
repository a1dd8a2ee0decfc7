/** The page's frame, and which screen belongs to which address. */
import { icon, loadArt } from "./board/art.js";
import { Problem } from "./core/api.js";
import { byId, fill, h } from "./core/dom.js";
import { joinFeed, onFeed } from "./core/feed.js";
import { LANGUAGES, language, t } from "./core/i18n.js";
import { remember, session } from "./core/storage.js";
import { explain, setTitle, toast } from "./core/ui.js";
import { recoveryNote } from "./screens/account.js";
import { editorScreen } from "./screens/editor.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { inviteScreen, sitScreen } from "./screens/join.js";
import { lobbyScreen } from "./screens/lobby.js";
import { rulesScreen } from "./screens/rules.js";
import { settingsScreen } from "./screens/settings.js";
import { setupScreen } from "./screens/setup.js";
import { signInScreen } from "./screens/signin.js";

const SCREENS = new Map([
  ["", homeScreen],
  ["new", setupScreen],
  ["games", gameScreen],
  ["join", inviteScreen],
  ["sit", sitScreen],
  ["lobby", lobbyScreen],
  ["rules", rulesScreen],
  ["editor", editorScreen],
  ["settings", settingsScreen],
  ["signin", signInScreen],
]);

let visit = new AbortController();
const route = () => location.hash.split("/").slice(1);

/** @param {string} current */
function showFrame(current) {
  document.documentElement.lang = language();
  /** @param {string} name @param {string} label */
  const link = (name, label) => h("a", { href: `#/${name}`, "aria-current": name === current && "page" }, label);
  const languages = h(
    "select",
    { "aria-label": t("language"), "data-do": "language" },
    Object.entries(LANGUAGES).map(([tag, name]) =>
      h("option", { value: tag, selected: tag === language(), title: name }, tag.toUpperCase()),
    ),
  );
  languages.addEventListener("change", () => {
    remember("language", languages.value);
    show();
  });
  fill(
    byId("top"),
    h(
      "a",
      { class: "logo", href: "#/", "aria-label": `Mucki Maulwurf: ${t("home")}` },
      icon("mole-red"),
      h("span", {}, "Mucki Maulwurf"),
    ),
    h(
      "nav",
      {},
      link("lobby", t("lobby")),
      link("rules", t("rules")),
      session() ? link("settings", t("account")) : link("signin", t("sign_in")),
      languages,
    ),
  );
}

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [name = "", argument = ""] = route();
  const root = h("div");
  showFrame(name);
  setTitle("");
  document.querySelector("dialog")?.close();
  const note = ["", "new", "settings", "games"].includes(name) && recoveryNote();
  fill(byId("screen"), name === "games" || name === "new" ? [root, note] : [note, root]);
  try {
    await joinFeed();
    signal.throwIfAborted();
    const screen = SCREENS.get(name);
    if (!screen || !/^[\w%-]*$/.test(argument)) throw new Problem({ code: "not_found" });
    await screen(root, argument, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Problem)) console.error(error);
    fill(
      root,
      h(
        "div",
        { class: "card narrow result" },
        h("div", { class: "podium" }, icon("rock")),
        h("h1", {}, explain(error)),
        h("a", { class: "button primary", href: "#/" }, t("home")),
      ),
    );
  }
}

await loadArt();
addEventListener("hashchange", () => {
  scrollTo(0, 0);
  byId("screen").focus({ preventScroll: true });
  show();
});
addEventListener("storage", ({ key }) => (key === "mucki.session" || key === null) && show());
onFeed(({ type, game }) => {
  if (type === "invitation") toast(t("rematch_offered"), " ", h("a", { href: `#/sit/${game}` }, t("join")));
  // The home page and a game look after the title themselves.
  if (type === "your_turn" && !["", "games"].includes(route()[0] ?? "")) setTitle("", true);
});
show();
