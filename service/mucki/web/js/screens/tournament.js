/** One tournament, for its entrants and its organiser. */
import { newcomer } from "../account/account.js";
import { icon } from "../board/art.js";
import { call, get, isProblem } from "../core/api.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { kept } from "../core/kept.js";
import { live } from "../core/live.js";
import { mayPlay, session } from "../core/session.js";
import { button, card, download, form, note, riskyButton, row, setTitle, stack } from "../core/ui.js";
import { terms } from "../game/status.js";
import { namesOf, reportButton } from "../people/reporting.js";
import { bringBackButton, takesLatecomers } from "../tournaments/entries.js";
import { hasRoundLeft, holdUp, isOver, progress } from "../tournaments/list.js";
import { organiserCard, posting } from "../tournaments/organising.js";
import { ownPart } from "../tournaments/own-part.js";
import { pairingList } from "../tournaments/pairings.js";
import { readTournament } from "../tournaments/reading.js";
import { settleButton } from "../tournaments/settling.js";
import { ShieldedPart } from "../core/shielded.js";
import { entrantList, podium, standingsTable } from "../tournaments/standings.js";
import { notForPupils } from "./guards.js";
import { signInButton, signInCard } from "./signin.js";

/** @typedef {import("../tournaments/organising.js").Post} Post */

/** @type {Page} */
export async function tournamentScreen(root, id, signal, code) {
  if (code) return offerEntry(root, id, code, signal);
  if (!session()) return fill(root, signInCard(location.hash));
  const shown = kept("round", () => ({ round: 0 }));
  const page = new ShieldedPart();
  fill(root, page.element);
  await live(signal, async (source) => {
    const { tournament, standings, pairings } = await readTournament(source, id, shown.round);
    const { name, is_organiser: organises } = tournament;
    const post = posting(id, source.reload);
    const round = () =>
      h(
        "section",
        { class: "card" },
        h("div", { class: "heading" }, h("h2", {}, t("Games")), roundChoice(tournament, shown, source.redraw)),
        pairingList(pairings, (each) => organises && settleButton(each, post)),
      );
    setTitle(name);
    page.show(() =>
      stack([
        stack(header(tournament)),
        h("p", { class: "hold-up lead", role: "status" }, holdUp(tournament)),
        stack(isOver(tournament) ? winnersCard(standings) : myCard(tournament, standings, post)),
        stack(organises && mayPlay() && !isOver(tournament) && organiserCard(tournament, standings, post, signal)),
        h(
          "div",
          { class: organises && tournament.games_running ? "pair games-first" : "pair" },
          stack(standingsCard(tournament, standings, post)),
          stack(pairings.length > 0 && round()),
        ),
        stack(restCard(tournament, [{ tournament: id, name }, ...namesOf(standings)], post)),
      ]),
    );
  });
}

/** The link to a tournament without a club. @param {HTMLElement} root @param {string} id @param {string} code @param {AbortSignal} signal */
async function offerEntry(root, id, code, signal) {
  const there = () => moveOn(`#/tournaments/${id}`);
  try {
    if (session()) return await get(`/tournaments/${id}`, signal).then(there);
  } catch (error) {
    if (!isProblem(error, "not_found")) throw error;
  }
  if (session()?.pupil_of) return fill(root, notForPupils());
  const me = newcomer("entrant");
  const enter = async () => (await me.signUp()) && call("POST", `/tournaments/${id}/join`, { code }).then(there);
  const submit = row(h("button", { class: "primary big" }, t("Join in")), signInButton(root));
  const title = h("h1", {}, icon("cup"), t("Come and play in a tournament!"));
  fill(
    root,
    h(
      "div",
      { class: "card narrow" },
      title,
      form(
        enter,
        h("p", {}, t("Its organiser and the other players will see your name and your games in it.")),
        me.field,
        submit,
      ),
    ),
  );
}

/** @param {Tournament} tournament */
const header = (tournament) => [
  h(
    "div",
    { class: "heading" },
    h("h1", {}, icon("cup"), h("bdi", {}, tournament.name)),
    tournament.is_organiser && h("a", { class: "button", href: `#/standings/${tournament.id}` }, t("For a projector")),
  ),
  h(
    "p",
    {},
    h("strong", {}, progress(tournament)),
    ` · ${word("system", tournament.system)} · ${terms(tournament.game)}`,
  ),
];

/** @param {Schemas["Standing"][]} standings */
function winnersCard(standings) {
  const winners = podium(standings);
  return winners && h("div", { class: "card" }, winners);
}

/** @param {string} text @param {Child} [way] */
const myNote = (text, way) => note(h("p", { class: "lead" }, text), way);

/**
 * A game never opens by itself, as that would count an empty chair as present.
 * @param {Tournament} tournament @param {Schemas["Standing"][]} standings @param {Post} post
 */
function myCard(tournament, standings, post) {
  const { status, paused, is_organiser: organises, my_game: game } = tournament;
  const own = ownPart(tournament, standings);
  const toGame =
    game && h("a", { class: paused ? "button" : "button primary big", href: `#/games/${game}` }, t("To my game"));
  if (own) return myNote(own, toGame);
  if (!mayPlay()) return false;
  if (status !== "waiting")
    return !organises && takesLatecomers(tournament) && myNote(t("Do you want to play? Ask the organiser to add you."));
  const enter = button(t("Join in"), () => post("join"), { class: organises ? "" : "primary big" });
  return myNote(organises ? t("You are not playing yourself.") : t("Do you want to play?"), enter);
}

/** @param {Tournament} tournament @param {Schemas["Standing"][]} standings @param {Post} post */
function standingsCard(tournament, standings, post) {
  const { round, system, is_organiser: organises } = tournament;
  if (!round)
    return card(t("Players: {count}", { count: standings.length }), standings.length > 0 && entrantList(standings));
  const table = standingsTable(standings, tournament, (each) => organises && bringBackButton(tournament, each, post));
  return card(t("Standings"), table, h("p", { class: "fine" }, word("tiebreak", system)));
}

/** @param {Tournament} tournament @param {{round: number}} shown @param {() => unknown} redraw */
function roundChoice({ round: last }, shown, redraw) {
  const options = Array.from({ length: last }, (_, i) =>
    h("option", { selected: i + 1 === (shown.round || last) }, t("Round {round}", { round: i + 1 })),
  );
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    // The last one stands for whichever is current.
    shown.round = (target.selectedIndex + 1) % last;
    redraw();
  };
  return h("select", { class: "round", "aria-label": t("Round"), "data-do": "round", onchange: choose }, options);
}

/** @param {Tournament} tournament @param {import("../people/reporting.js").Named[]} names @param {Post} post */
function restCard(tournament, names, post) {
  const { id, club, status, is_entrant: entered, is_organiser: organises } = tournament;
  const save = async () => download("standings.csv", await get(`/tournaments/${id}/standings.csv`));
  const staysInSight = club || organises || status !== "waiting";
  const withdraw = () =>
    staysInSight ? post("withdraw") : call("POST", `/tournaments/${id}/withdraw`, {}).then(() => moveOn("#/"));
  const onceBegun = [
    t("If your game is running, you lose it."),
    tournament.game.rated && t("The games are rated, so that can cost rating points."),
    hasRoundLeft(tournament) && t("Only the organiser can bring you back."),
  ]
    .filter(Boolean)
    .join(" ");
  const question = status === "waiting" ? t("Leave this tournament? You can enter again until it starts.") : onceBegun;
  return h(
    "div",
    { class: "card" },
    row(
      club && h("a", { href: `#/clubs/${club}` }, t("To the club")),
      status !== "waiting" && button(t("Save for a spreadsheet"), save, { class: "quiet" }),
      reportButton(names),
      entered && mayPlay() && !isOver(tournament) && riskyButton(t("Leave the tournament"), question, withdraw),
    ),
  );
}
