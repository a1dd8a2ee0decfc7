/** The page's frame, and which screen belongs to which address. */
import { asides, followAsides, showAsides } from "./account/asides.js";
import { followAccount, sendLanguage } from "./account/account.js";
import { codeBox } from "./account/codes.js";
import { followNews } from "./account/news.js";
import { followNotices } from "./account/notices.js";
import { signInLink, signOutButton } from "./account/signing.js";
import { icon, loadArt } from "./board/art.js";
import { Problem, isProblem } from "./core/api.js";
import { byId, fill, go, h, isOpen, pageFact } from "./core/dom.js";
import { LANGUAGES, language, t } from "./core/i18n.js";
import { runAsApp } from "./core/installed.js";
import { forgetAllKept } from "./core/kept.js";
import { followMyGames, myGames, onMyGames } from "./core/my-games.js";
import { runOutbox } from "./core/outbox.js";
import { render } from "./core/render.js";
import { askServer, hasLobby } from "./core/server.js";
import { isClassTablet, mayPlay, recoveryCode, session } from "./core/session.js";
import { onStored, remember } from "./core/storage.js";
import { guardTaps } from "./core/taps.js";
import { button, explain, setTitle, showTurnInTitle } from "./core/ui.js";
import { waitingForMe } from "./game/next-game.js";
import { cardsScreen } from "./screens/cards.js";
import { clubScreen } from "./screens/club.js";
import { joinClubScreen } from "./screens/clubs.js";
import { consentScreen } from "./screens/consent.js";
import { editorScreen } from "./screens/editor.js";
import { gameScreen, watchScreen } from "./screens/game.js";
import { forAdults, forLeaders, forMembers, forPlayers } from "./screens/guards.js";
import { homeScreen } from "./screens/home.js";
import { inviteScreen, sitScreen } from "./screens/join.js";
import { learnScreen } from "./screens/learn.js";
import { lobbyScreen } from "./screens/lobby.js";
import { newTournamentScreen } from "./screens/new-tournament.js";
import { peopleScreen } from "./screens/people.js";
import { profileScreen } from "./screens/profile.js";
import { projectorScreen } from "./screens/projector.js";
import { reviewScreen } from "./screens/review.js";
import { rosterScreen } from "./screens/roster.js";
import { rulesScreen } from "./screens/rules.js";
import { settingsScreen } from "./screens/settings.js";
import { setupScreen } from "./screens/setup.js";
import { deadEnd, signInCard, signInScreen } from "./screens/signin.js";
import { adultBanner, cardScreen, whoScreen } from "./screens/tablet.js";
import { tournamentScreen } from "./screens/tournament.js";

const SCREENS = new Map([
  ["", homeScreen],
  ["new", setupScreen],
  ["games", forPlayers(gameScreen)],
  ["join", inviteScreen],
  ["sit", sitScreen],
  ["lobby", lobbyScreen],
  ["people", peopleScreen],
  ["players", profileScreen],
  ["rules", rulesScreen],
  ["learn", learnScreen],
  ["review", forPlayers(reviewScreen)],
  ["editor", editorScreen],
  ["settings", settingsScreen],
  ["signin", signInScreen],
  ["watch", watchScreen],
  ["consent", consentScreen],
  ["clubs", forMembers(clubScreen)],
  ["join-club", forAdults(joinClubScreen)],
  ["roster", forLeaders(rosterScreen)],
  ["cards", forLeaders(cardsScreen)],
  ["card", cardScreen],
  ["who", whoScreen],
  ["new-tournament", forLeaders(newTournamentScreen)],
  ["tournaments", tournamentScreen],
  ["standings", projectorScreen],
]);
// These sign somebody else in, so a token that no longer works must not stop them.
const SIGNING_IN = ["card", "who", "signin"];
// With nobody signed in, a class tablet shows only these. None of them can make an account.
const OPEN_ON_A_CLASS_TABLET = [...SIGNING_IN, "rules", "learn", "watch"];

let visit = new AbortController();
/** The name of the screen that is shown. A card's screen has replaced its own address. */
let shown = "";
/**
 * All that goes on for one token, whatever the screen.
 * @type {{token?: string, account?: string, life: AbortController, ready?: Promise<void>}}
 */
let signedIn = { life: new AbortController() };

/** The screen's name and its arguments, without what a pasted link brings along, such as a full stop or a query. */
function route() {
  const parts = (location.hash || `#/${pageFact("route")}`).replaceAll("%20", "-").split("/").slice(1);
  return [0, 1, 2].map((i) => /^[\w-]*/.exec(parts[i] ?? "")?.[0] ?? "");
}

/** A link to the address that is open brings no `hashchange`. @param {{currentTarget: HTMLAnchorElement}} tap */
const showAnew = ({ currentTarget: link }) => link.hash === location.hash && go(link.hash);

function languageChoice() {
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    remember("language", target.value);
    sendLanguage();
  };
  return h(
    "select",
    { "aria-label": t("Language"), "data-do": "language", onchange: choose },
    Object.entries(LANGUAGES).map(([tag, name]) =>
      h("option", { value: tag, selected: tag === language(), title: name }, tag.toUpperCase()),
    ),
  );
}

function showFrame() {
  const [[current], me] = [route(), session()];
  const showsLobby = hasLobby();
  const isShared = isClassTablet();
  const isAwaited = current !== "" && waitingForMe().some(({ id }) => !isOpen(id));
  document.documentElement.lang = language();
  document.body.classList.toggle("read-only", !mayPlay());
  document.body.classList.toggle("pupil", Boolean(me?.pupil_of));
  document.body.classList.toggle("no-lobby", !showsLobby);
  document.body.classList.toggle("deciding", current === "consent");
  document.body.classList.toggle("projecting", current === "standings" && Boolean(me));
  /** @param {string} name @param {Child} label @param {boolean} [isUrgent] */
  const link = (name, label, isUrgent) =>
    h(
      "a",
      { href: `#/${name}`, "aria-current": name === current && "page", class: isUrgent && "urgent", onclick: showAnew },
      label,
    );
  render(byId("adult"), adultBanner);
  render(byId("top"), () => [
    h(
      "a",
      {
        class: isAwaited ? "logo urgent" : "logo",
        href: "#/",
        "aria-label": `Mucki Maulwurf: ${t("Home")}`,
        title: isAwaited && t("A game is waiting for you"),
      },
      icon("mole-red"),
      h("span", {}, "Mucki Maulwurf"),
    ),
    h(
      "nav",
      {},
      isShared && link("who", [icon("family"), h("span", { class: "if-wide" }, t("Change player"))]),
      !isShared && (showsLobby ? link("lobby", t("Lobby")) : link("clubs", t("Clubs"))),
      link("rules", t("Rules")),
      me ? link("settings", t("Account"), Boolean(recoveryCode())) : link("signin", t("Sign in")),
      languageChoice(),
    ),
  ]);
}

/** @param {string} account @param {AbortSignal} signal */
async function beginSession(account, signal) {
  runOutbox(signal);
  const seq = await followMyGames(account, signal);
  await followAccount(signal);
  followAsides(seq, signal);
  followNews(signal);
}

function sessionReady() {
  const me = session();
  if (me?.token !== signedIn.token) {
    if (signedIn.account && signedIn.account !== me?.id) forgetAllKept();
    signedIn.life.abort();
    followNotices();
    const life = new AbortController();
    const ready = me ? beginSession(me.id, life.signal) : undefined;
    signedIn = { token: me?.token, account: me?.id, life, ready };
    // The next screen tries again.
    ready?.catch(() => life === signedIn.life && (signedIn.token = ""));
  }
  return signedIn.ready;
}

/** @param {unknown} error */
function failure(error) {
  if (isProblem(error, "unauthenticated")) return signInCard(location.hash);
  const wayOn = [
    isProblem(error, "internal_error") && button(t("Try again"), show),
    isProblem(error, "insufficient_scope") && signInLink(),
    isProblem(error, "suspended") && [signOutButton(), codeBox()],
  ];
  return deadEnd(explain(error), "", wayOn);
}

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [name, argument, secondArgument] = route();
  const root = h("div");
  shown = name;
  showFrame();
  showAsides(name);
  setTitle("");
  document.querySelector("dialog")?.close();
  fill(
    byId("screen"),
    ["games", "watch", "new", "editor", "learn", "review"].includes(name) ? [root, asides] : [asides, root],
  );
  try {
    await (SIGNING_IN.includes(name) ? void sessionReady() : sessionReady());
    signal.throwIfAborted();
    const asksWho = isClassTablet() && !session() && !OPEN_ON_A_CLASS_TABLET.includes(name);
    const screen = asksWho ? whoScreen : SCREENS.get(name);
    if (!screen) throw new Problem({ code: "not_found" });
    await screen(root, argument, signal, secondArgument);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Problem)) console.error(error);
    fill(root, failure(error));
    byId("screen").append(asides);
  }
}

/** Starts the screen anew, unless it is a card's: the previous session's end must not interrupt that sign-in. */
function followSession() {
  if (shown !== "card") return show();
  sessionReady();
  showFrame();
}

await loadArt();
guardTaps();
runAsApp();
askServer().catch(() => {});
if (!session()) followNotices();
let path = location.pathname;
// Going back to such a link changes more than the hash, and so brings no `hashchange`.
addEventListener("popstate", () => path !== location.pathname && go(location.hash));
addEventListener("hashchange", () => {
  // A page that began at a link of its own has left it.
  if (location.hash && location.pathname !== "/") history.replaceState(null, "", `/${location.hash}`);
  path = location.pathname;
  scrollTo(0, 0);
  fill(byId("toasts"));
  byId("screen").focus({ preventScroll: true });
  show();
});
// A screen that signs somebody in goes on by itself. All else that changes who is signed in starts the screen anew.
addEventListener("storage", () => session()?.token !== signedIn.token && followSession());
onStored("session", () => (signedIn.token && !session() ? followSession() : showFrame()));
for (const key of ["recovery", "class_tablet", "no_lobby"]) onStored(key, showFrame);
onStored("language", () => document.documentElement.lang !== language() && show());
onMyGames(() => {
  showTurnInTitle(myGames().some((game) => game.my_turn));
  showFrame();
});
show();
