/** One tournament, for its entrants and its organiser. */
import { newcomer } from "../account/account.js";
import { icon } from "../board/art.js";
import { call, get, isProblem } from "../core/api.js";
import { fill, h, moveOn, redrawing } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { kept } from "../core/kept.js";
import { mayPlay, session } from "../core/session.js";
import { button, card, download, form, note, riskyButton, row, setTitle } from "../core/ui.js";
import { terms } from "../game/status.js";
import { namesOf, reportButton } from "../people/reporting.js";
import { followTournament } from "../tournaments/following.js";
import { isOver, progress } from "../tournaments/list.js";
import { organiserCard, posting, settleButton } from "../tournaments/organising.js";
import { pairingList } from "../tournaments/pairings.js";
import { entrantList, podium, standingsTable } from "../tournaments/standings.js";
import { signInButton, signInCard } from "./signin.js";

/** @typedef {import("../tournaments/organising.js").Post} Post */

/** @type {Page} */
export async function tournamentScreen(root, id, signal, code) {
  if (code) return offerEntry(root, id, code, signal);
  if (!session()) return fill(root, signInCard(location.hash));
  const slots = Array.from({ length: 6 }, () => h("div", { class: "stack" }));
  const [heading, mine, organising, table, round, rest] = slots.map(redrawing);
  const lists = h("div", { class: "pair" }, slots.slice(3, 5));
  const shown = kept("round", () => ({ round: 0 }));
  const reload = () => loadAgain();
  const post = posting(id, reload);

  /** @param {import("../tournaments/following.js").State} state */
  const show = ({ tournament, standings, pairings }) => {
    const { name, status, is_organiser: organises, my_game: game } = tournament;
    const names = [{ tournament: id, name }, ...namesOf(standings)];
    const stillIn = standings.map(({ account, name, withdrawn }) => String([account, name, withdrawn])).sort();
    setTitle(name);
    heading([name, progress(tournament), organises], () => header(tournament));
    const out = standings.find(({ account, withdrawn }) => withdrawn && account === session()?.id);
    const outNote = out && myNote(t(out.absent ? "you_were_absent" : "you_are_out"));
    mine([progress(tournament), game, tournament.is_entrant, isOver(tournament) && standings], () =>
      isOver(tournament) ? winnersCard(standings) : outNote || myCard(tournament, post),
    );
    lists.classList.toggle("games-first", organises && status === "active");
    organising([status, progress(tournament), organises, stillIn, tournament.code], () => {
      return organises && mayPlay() && !isOver(tournament) && organiserCard(tournament, standings, post, signal);
    });
    table([standings, tournament.round > 0], () => standingsCard(tournament, standings));
    round([pairings, organises, tournament.round], () => {
      const beside = (/** @type {Schemas["RoundPairing"]} */ each) => organises && settleButton(each, post);
      const title = h("div", { class: "heading" }, h("h2", {}, t("pairings")), roundChoice(tournament, shown, reload));
      return pairings.length > 0 && h("section", { class: "card" }, title, pairingList(pairings, beside));
    });
    rest([name, status, tournament.is_entrant, stillIn], () => restCard(tournament, names, post));
  };
  const loadAgain = await followTournament(id, show, signal, () => shown.round);
  fill(root, h("div", { class: "stack" }, slots.slice(0, 3), lists, slots[5]));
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
  const submit = row(h("button", { class: "primary big" }, t("join")), signInButton(root));
  const title = h("h1", {}, icon("cup"), t("tournament_invited"));
  fill(root, h("div", { class: "card narrow" }, title, form(enter, h("p", {}, t("entry_help")), me.field, submit)));
}

/** @param {Tournament} tournament */
const header = (tournament) => [
  h(
    "div",
    { class: "heading" },
    h("h1", {}, icon("cup"), h("bdi", {}, tournament.name)),
    tournament.is_organiser && h("a", { class: "button", href: `#/standings/${tournament.id}` }, t("projector")),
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
  if (game) return myNote(t("my_game_runs"), h("a", { class: "button primary big", href: `#/games/${game}` }, t("to_my_game")));
  const awaited = round === 0 ? "start" : round === rounds ? "end" : "round";
  if (entered) return myNote(t(`wait_for_${awaited}`));
  const enter = button(t("join"), () => post("join"), { class: organises ? "" : "primary big" });
  return status === "waiting" && mayPlay() && myNote(t(organises ? "play_too_question" : "play_question"), enter);
}

/** @param {Tournament} tournament @param {Schemas["Standing"][]} standings */
const standingsCard = ({ round, system }, standings) =>
  round
    ? card(t("standings"), standingsTable(standings), h("p", { class: "fine" }, word("tiebreak", system)))
    : card(t("entrants_count", { count: standings.length }), standings.length > 0 && entrantList(standings));

/** @param {Tournament} tournament @param {{round: number}} shown @param {() => unknown} reload */
function roundChoice({ round: last }, shown, reload) {
  const options = Array.from({ length: last }, (_, i) =>
    h("option", { selected: i + 1 === (shown.round || last) }, t("round_number", { round: i + 1 })),
  );
  const choice = h("select", { class: "round", "aria-label": t("round"), "data-do": "round" }, options);
  choice.addEventListener("change", () => {
    // The last one stands for whichever is current.
    shown.round = (choice.selectedIndex + 1) % last;
    reload();
  });
  return choice;
}

/** @param {Tournament} tournament @param {import("../people/reporting.js").Named[]} names @param {Post} post */
function restCard(tournament, names, post) {
  const { id, club, status, is_entrant: entered, is_organiser: organises } = tournament;
  const save = async () => download("standings.csv", await get(`/tournaments/${id}/standings.csv`));
  const staysInSight = club || organises || status !== "waiting";
  const withdraw = () =>
    staysInSight ? post("withdraw") : call("POST", `/tournaments/${id}/withdraw`, {}).then(() => moveOn("#/"));
  const onceBegun = tournament.game.rated ? "withdraw_rated_sure" : "withdraw_sure";
  const question = t(status === "waiting" ? "withdraw_waiting" : onceBegun);
  return h(
    "div",
    { class: "card" },
    row(
      club && h("a", { href: `#/clubs/${club}` }, t("to_club")),
      status !== "waiting" && button(t("save_standings"), save, { class: "quiet" }),
      reportButton(names),
      entered && mayPlay() && !isOver(tournament) && riskyButton(t("withdraw"), question, withdraw),
    ),
  );
}
