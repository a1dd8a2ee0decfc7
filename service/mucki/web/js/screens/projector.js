/** A tournament for a whole room to read. */
import { icon } from "../board/art.js";
import { fill, h, redrawing } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { session } from "../core/session.js";
import { button, row, setTitle } from "../core/ui.js";
import { followTournament } from "../tournaments/following.js";
import { isOver, progress } from "../tournaments/list.js";
import { pairingList } from "../tournaments/pairings.js";
import { entrantList, podium, standingsTable } from "../tournaments/standings.js";
import { signInCard } from "./signin.js";

const FEWEST_LINES = 5;
const MOST_LINES_IN_ONE_TABLE = 12;

/** @type {Page} */
export async function projectorScreen(root, id, signal) {
  if (!session()) return fill(root, signInCard(location.hash));
  const wall = h("div", { class: "wall" });
  const redraw = redrawing(wall);
  /** @param {import("../tournaments/following.js").State} state */
  const show = ({ tournament, standings, pairings }) => {
    const lines = standings.length > MOST_LINES_IN_ONE_TABLE ? Math.ceil(standings.length / 2) : standings.length;
    const tables = [standings.slice(0, lines), standings.slice(lines)].filter(({ length }) => length);
    const beside = isOver(tournament) ? podium(standings) : pairingList(pairings);
    // The text is as large as lets every line be seen.
    wall.style.setProperty("--lines", String(Math.max(lines, FEWEST_LINES)));
    wall.style.setProperty("--columns", String(tables.length + 1));
    setTitle(tournament.name);
    redraw([tournament, standings, pairings], () => [
      h(
        "div",
        { class: "heading" },
        h("h1", {}, icon("cup"), h("bdi", {}, tournament.name)),
        h("p", { class: "lead", role: "status" }, progress(tournament)),
      ),
      h(
        "div",
        { class: "columns" },
        tournament.round
          ? [...tables.map(standingsTable), beside].map((part) => part && h("div", { class: "card" }, part))
          : h("div", { class: "card" }, entrantList(standings)),
      ),
    ]);
  };
  await followTournament(id, show, signal);
  const enlarge = () => document.documentElement.requestFullscreen();
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
  fill(
    root,
    wall,
    row(
      h("a", { href: `#/tournaments/${id}` }, t("to_tournament")),
      document.fullscreenEnabled && button(t("full_screen"), enlarge, { class: "quiet" }),
    ),
  );
}
