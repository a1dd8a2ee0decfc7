/** A tournament for a whole room to read. */
import { icon } from "../board/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { live } from "../core/live.js";
import { render } from "../core/render.js";
import { session } from "../core/session.js";
import { button, row, setTitle } from "../core/ui.js";
import { isOver, progress } from "../tournaments/list.js";
import { pairingList } from "../tournaments/pairings.js";
import { readTournament } from "../tournaments/reading.js";
import { entrantList, podium, standingsTable } from "../tournaments/standings.js";
import { signInCard } from "./signin.js";

const FEWEST_LINES = 5;
const MOST_LINES_IN_ONE_TABLE = 12;

/** @type {Page} */
export async function projectorScreen(root, id, signal) {
  if (!session()) return fill(root, signInCard(location.hash));
  const wall = h("div", { class: "wall" });
  await live(signal, async (source) => {
    const { tournament, standings, pairings } = await readTournament(source, id);
    const lines = standings.length > MOST_LINES_IN_ONE_TABLE ? Math.ceil(standings.length / 2) : standings.length;
    const tables = [standings.slice(0, lines), standings.slice(lines)].filter(({ length }) => length);
    const beside = () => (isOver(tournament) ? podium(standings) : pairingList(pairings));
    // The text is as large as lets every line be seen.
    wall.style.setProperty("--lines", String(Math.max(lines, FEWEST_LINES)));
    wall.style.setProperty("--columns", String(tables.length + 1));
    setTitle(tournament.name);
    render(wall, () => [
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
          ? [...tables.map(standingsTable), beside()].map((part) => part && h("div", { class: "card" }, part))
          : h("div", { class: "card" }, entrantList(standings)),
      ),
    ]);
  });
  const enlarge = () => document.documentElement.requestFullscreen();
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
  fill(
    root,
    wall,
    row(
      h("a", { href: `#/tournaments/${id}` }, t("To the tournament")),
      document.fullscreenEnabled && button(t("Full screen"), enlarge, { class: "quiet" }),
    ),
  );
}
