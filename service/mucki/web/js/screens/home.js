import { signUp } from "../account/account.js";
import { asides } from "../account/asides.js";
import { icon } from "../board/art.js";
import { miniature } from "../board/scenery.js";
import { clubList } from "../clubs/list.js";
import { linkToLessons } from "../coach/progress.js";
import { getList } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { keptField } from "../core/kept.js";
import { keepCurrent } from "../core/live.js";
import { onOutbox } from "../core/outbox.js";
import { mayPlay, session } from "../core/session.js";
import { onStored } from "../core/storage.js";
import { button, codeInput, field, form, nameInput, row, setTitle } from "../core/ui.js";
import { isOfferedToMe } from "../game/invitation.js";
import { playSomeone } from "../game/pairing.js";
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

/** @param {string} typed A code, or a link with whatever stood around it. */
const routeOf = (typed) =>
  /#\/((join|games|join-club)\/[\w-]+|tournaments(\/[\w-]+){1,2})/.exec(typed)?.[0] ??
  `#/join/${typed.normalize("NFKC").replace(/[^a-z0-9]/gi, "")}`;

/** The nearest deadline first, and then whichever has waited longest. @param {Game} a @param {Game} b */
const byUrgency = (a, b) => (a.deadline ?? `X${a.updated_at}`).localeCompare(b.deadline ?? `X${b.updated_at}`);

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
  const invite = keptField("invite", codeInput());
  const heading = h("h1", {}, me ? t("hello", { name: me.name }) : "Mucki Maulwurf");
  const [urgent, open, over] = [t("your_turn_in"), t("my_games"), t("finished_games")].map((title) => gameList(title));
  const [opponents, clubs, tournaments] = [opponentList(), clubList(), tournamentList(t("tournaments"))];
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
          h("p", { class: "lead" }, t(mayPlay() ? "tagline" : "read_only")),
          !me && [linkToLessons(), form(() => begin("bot"), field(t("your_name"), name))],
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
        form(() => go(routeOf(invite.value)), row(field(t("have_invite"), invite), h("button", {}, t("join")))),
        row(
          h("a", { class: "not-for-pupils", href: "#/clubs" }, t("for_classes")),
          h("a", { href: "#/people" }, t("people")),
          h("a", { href: "#/editor" }, t("editor")),
          !me && h("a", { href: "#/signin" }, t("played_before")),
          h("a", { href: "/docs" }, "API"),
        ),
      ),
    ),
  );
  if (!me) return;

  const load = async () => {
    const finished = over.load("/me/games?status=finished,aborted&include=text", 6, signal);
    /** @type {[{items: Game[]}, void, void]} */
    const [{ items: games }] = await Promise.all([
      getList("/me/games?status=waiting,active", signal),
      finished,
      opponents.load("/me/opponents", 3, signal),
    ]);
    setTitle(
      "",
      games.some((game) => game.my_turn),
    );
    urgent.show(games.filter((game) => game.my_turn).sort(byUrgency));
    open.show(games.filter((game) => !game.my_turn && !isOfferedToMe(game)));
  };
  onStored("session", () => (heading.textContent = t("hello", { name: session()?.name ?? "" })), signal);
  const loadClubs = async () => {
    const [{ items }] = await Promise.all([
      getList("/me/tournaments", signal, { most: 50 }),
      me.pupil_of || clubs.load("/me/clubs", 3, signal),
    ]);
    tournaments.show(items.filter((each) => !isOver(each)));
  };
  const [reload] = await Promise.all([
    keepCurrent(load, signal),
    keepCurrent(loadClubs, signal, { when: ({ game, type }) => !game || type === "ended", everySeconds: 60 }),
  ]);
  onOutbox(reload, signal);
}
