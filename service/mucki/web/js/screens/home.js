import { signUp } from "../account/account.js";
import { asides } from "../account/asides.js";
import { codeBox } from "../account/codes.js";
import { onlyLookNote } from "../account/signing.js";
import { icon } from "../board/art.js";
import { miniature } from "../board/scenery.js";
import { clubList } from "../clubs/list.js";
import { linkToLessons } from "../coach/progress.js";
import { fill, go, h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { keptField } from "../core/kept.js";
import { live } from "../core/live.js";
import { myGames, onMyGames } from "../core/my-games.js";
import { onOutbox } from "../core/outbox.js";
import { mayPlay, session } from "../core/session.js";
import { onStored } from "../core/storage.js";
import { button, field, form, nameInput, row } from "../core/ui.js";
import { isOfferedToMe } from "../game/invitation.js";
import { waitingForMe } from "../game/next-game.js";
import { playSomeone } from "../game/pairing.js";
import { waitsForMe } from "../game/status.js";
import { opponentList } from "../people/list.js";
import { isOver, tournamentList } from "../tournaments/list.js";
import { scene } from "./rules.js";
import { gameList } from "./tiles.js";

const WAYS = { bot: "bot", friend: "letter", family: "family", someone: "mole-green" };
const PUPILS_WAYS = { bot: "bot", classmate: "family", friend: "letter" };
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
  const name = keptField("name", nameInput());
  /** @param {string} way */
  const begin = async (way) => {
    if (!session() && !(name.reportValidity() && (await signUp(name.value)))) return;
    if (way === "someone") await playSomeone(false);
    else go(way === "classmate" ? `#/clubs/${me?.pupil_of}` : `#/new/${way}`);
  };
  const heading = h("h1", {}, me ? t("Hello, {name}!", { name: me.name }) : "Mucki Maulwurf");
  const [urgent, open, over] = [t("Waiting for you"), t("My games"), t("Finished games")].map((title) =>
    gameList(title),
  );
  const [opponents, clubs, tournaments] = [opponentList(), clubList(), tournamentList(t("Tournaments"))];
  fill(
    root,
    h(
      "div",
      { class: "stack" },
      urgent.element,
      tournaments.element,
      asides,
      h(
        "section",
        { class: me ? "card hero known" : "card hero" },
        h("div", { class: "cover" }, miniature(COVER)),
        h(
          "div",
          {},
          heading,
          mayPlay()
            ? h("p", { class: "lead" }, t("Dig tunnels, dodge the dangers, and be the first mole at the flag!"))
            : onlyLookNote(),
          !me && [linkToLessons(), form(() => begin("bot"), field(t("What is your name?"), name))],
          h(
            "div",
            { class: "ways plays" },
            Object.entries(me?.pupil_of ? PUPILS_WAYS : WAYS).map(([way, art]) =>
              button([icon(art), word("way", way)], () => begin(way), {
                class: way === "someone" ? "way-someone needs-lobby" : `way-${way}`,
              }),
            ),
          ),
          me && linkToLessons(),
        ),
      ),
      open.element,
      clubs.element,
      opponents.element,
      over.element,
      h(
        "section",
        { class: "card doors" },
        codeBox(),
        row(
          h("a", { class: "not-for-pupils", href: "#/clubs" }, t("Clubs and classes")),
          h("a", { href: "#/people" }, t("People")),
          h("a", { href: "#/editor" }, t("Board editor")),
          !me && h("a", { href: "#/signin" }, t("I have played before")),
          h("a", { href: "/docs" }, "API"),
        ),
      ),
    ),
  );
  if (!me) return;

  const showGames = () => {
    urgent.show(waitingForMe());
    open.show(myGames().filter((game) => !waitsForMe(game) && !isOfferedToMe(game)));
  };
  onMyGames(showGames, signal);
  onOutbox(showGames, signal);
  onStored("session", () => (heading.textContent = t("Hello, {name}!", { name: session()?.name ?? "" })), signal);
  showGames();
  await live(signal, async (source) => {
    const [{ items }] = await Promise.all([
      source.getList("/me/tournaments", 50),
      over.load(source, "/me/games?ended=true&include=text", 6),
      opponents.load(source, "/me/opponents", 3),
      me.pupil_of || clubs.load(source, "/me/clubs", 3),
    ]);
    tournaments.show(items.filter((each) => !isOver(each)));
  });
}
