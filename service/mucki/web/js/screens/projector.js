/** A tournament for a whole room to read. */
import { icon } from "../board/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { live } from "../core/live.js";
import { render } from "../core/render.js";
import { mayPlay, session } from "../core/session.js";
import { button, row, setTitle } from "../core/ui.js";
import { holdUp, isOver, progress } from "../tournaments/list.js";
import { posting } from "../tournaments/organising.js";
import { paceButtons } from "../tournaments/pacing.js";
import { pairingList } from "../tournaments/pairings.js";
import { readTournament } from "../tournaments/reading.js";
import { ShieldedPart } from "../core/shielded.js";
import { entrantList, podium, standingsTable } from "../tournaments/standings.js";
import { signInCard } from "./signin.js";

const MOST_LINES_IN_ONE_TABLE = 12;
const [SMALLEST_TEXT, LARGEST_TEXT] = [10, 64];

/** Gives the wall the largest text, in pixels, with which the page needs no scrolling. @param {HTMLElement} wall */
function fitText(wall) {
  const page = document.documentElement;
  const columns = wall.querySelector(".columns") ?? wall;
  const setSize = (/** @type {number} */ size) => wall.style.setProperty("--text", `${size}px`);
  let [fitting, tooLarge] = [SMALLEST_TEXT, LARGEST_TEXT + 1];
  while (tooLarge - fitting > 1) {
    const size = Math.floor((fitting + tooLarge) / 2);
    setSize(size);
    if (page.scrollHeight <= page.clientHeight && columns.scrollWidth <= columns.clientWidth) fitting = size;
    else tooLarge = size;
  }
  setSize(fitting);
}

/** @param {Awaited<ReturnType<typeof readTournament>>} all */
function drawWall({ tournament, standings, pairings }) {
  const lines = standings.length > MOST_LINES_IN_ONE_TABLE ? Math.ceil(standings.length / 2) : standings.length;
  const tables = [standings.slice(0, lines), standings.slice(lines)]
    .filter(({ length }) => length)
    .map((part) => standingsTable(part, tournament));
  const beside = isOver(tournament) ? podium(standings) : pairingList(pairings);
  return [
    h(
      "div",
      { class: "heading" },
      h("h1", {}, icon("cup"), h("bdi", {}, tournament.name)),
      h("p", { class: "lead", role: "status" }, progress(tournament)),
    ),
    h("p", { class: "hold-up", role: "status" }, holdUp(tournament)),
    h(
      "div",
      { class: "columns" },
      tournament.round
        ? [...tables, beside].map((part) => part && h("div", { class: "card" }, part))
        : h("div", { class: "card" }, entrantList(standings)),
    ),
  ];
}

/** @type {Page} */
export async function projectorScreen(root, id, signal) {
  if (!session()) return fill(root, signInCard(location.hash));
  const [wall, controls] = [h("div", { class: "wall" }), new ShieldedPart()];
  const enlarge = () => document.documentElement.requestFullscreen();
  fill(root, wall, controls.element);
  await live(signal, async (source) => {
    const all = await readTournament(source, id);
    const { tournament, standings } = all;
    setTitle(tournament.name);
    render(wall, () => drawWall(all));
    controls.show(() =>
      row(
        h("a", { href: `#/tournaments/${id}` }, t("To the tournament")),
        document.fullscreenEnabled && button(t("Full screen"), enlarge, { class: "quiet" }),
        tournament.is_organiser && mayPlay() && paceButtons(tournament, standings, posting(id, source.reload)),
      ),
    );
    fitText(wall);
  });
  addEventListener("resize", () => fitText(wall), { signal });
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
}
