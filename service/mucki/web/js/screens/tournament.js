/** One tournament, for its entrants and its organiser. */
import { newcomer } from "../account/account.js";
import { icon } from "../board/art.js";
import { call, get, isProblem } from "../core/api.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { kept } from "../core/kept.js";
import { live } from "../core/live.js";
import { render } from "../core/render.js";
import { mayPlay, session } from "../core/session.js";
import { button, card, download, form, note, riskyButton, row, setTitle, stack } from "../core/ui.js";
import { terms } from "../game/status.js";
import { namesOf, reportButton } from "../people/reporting.js";
import { isOver, progress } from "../tournaments/list.js";
import { organiserCard, posting, settleButton } from "../tournaments/organising.js";
import { pairingList } from "../tournaments/pairings.js";
import { readTournament } from "../tournaments/reading.js";
import { entrantList, podium, standingsTable } from "../tournaments/standings.js";
import { signInButton, signInCard } from "./signin.js";

/** @typedef {import("../tournaments/organising.js").Post} Post */

/** @type {Page} */
export async function tournamentScreen(root, id, signal, code) {
  if (code) return offerEntry(root, id, code, signal);
  if (!session()) return fill(root, signInCard(location.hash));
  const shown = kept("round", () => ({ round: 0 }));
  await live(signal, async (source) => {
    const { tournament, standings, pairings } = await readTournament(source, id, shown.round);
    const { name, status, is_organiser: organises } = tournament;
    const post = posting(id, source.reload);
    const out = standings.find(({ account, withdrawn }) => withdrawn && account === session()?.id);
    const mine = () =>
      out
        ? myNote(
            out.absent
              ? t("You did not open your game in time, so you are out of this tournament.")
              : t("You are out of this tournament."),
          )
        : myCard(tournament, post);
    const round = () =>
      h(
        "section",
        { class: "card" },
        h("div", { class: "heading" }, h("h2", {}, t("Games")), roundChoice(tournament, shown, source.redraw)),
        pairingList(pairings, (each) => organises && settleButton(each, post)),
      );
    setTitle(name);
    render(root, () =>
      stack([
        stack(header(tournament)),
        stack(isOver(tournament) ? winnersCard(standings) : mine()),
        stack(organises && mayPlay() && !isOver(tournament) && organiserCard(tournament, standings, post, signal)),
        h(
          "div",
          { class: organises && status === "active" ? "pair games-first" : "pair" },
          stack(standingsCard(tournament, standings)),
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

/** A game never opens by itself, as that would count an empty chair as present. @param {Tournament} tournament @param {Post} post */
function myCard({ status, round, rounds, is_entrant: entered, is_organiser: organises, my_game: game }, post) {
  if (game)
    return myNote(
      t("Your game is on!"),
      h("a", { class: "button primary big", href: `#/games/${game}` }, t("To my game")),
    );
  if (entered)
    return myNote(
      round === 0
        ? t("You are in! Stay here, and open your game when its button appears.")
        : round === rounds
          ? t("The others are still playing their last games.")
          : t("The others are still playing. Stay here, and open your next game when its button appears."),
    );
  const enter = button(t("Join in"), () => post("join"), { class: organises ? "" : "primary big" });
  return (
    status === "waiting" &&
    mayPlay() &&
    myNote(organises ? t("You are not playing yourself.") : t("Do you want to play?"), enter)
  );
}

/** @param {Tournament} tournament @param {Schemas["Standing"][]} standings */
const standingsCard = ({ round, system }, standings) =>
  round
    ? card(t("Standings"), standingsTable(standings), h("p", { class: "fine" }, word("tiebreak", system)))
    : card(t("Players: {count}", { count: standings.length }), standings.length > 0 && entrantList(standings));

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
  const onceBegun = tournament.game.rated
    ? t("You give up your game and cannot come back. The games are rated, so that can cost rating points.")
    : t("You give up your game and cannot come back.");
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
