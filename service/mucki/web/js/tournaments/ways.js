/** The way on from a game in a tournament. */
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { live } from "../core/live.js";
import { session } from "../core/session.js";
import { row } from "../core/ui.js";
import { holdUp, isOver } from "./list.js";
import { ownPart } from "./own-part.js";
import { plainPairing } from "./pairings.js";
import { readTournament } from "./reading.js";
import { ShieldedPart } from "../core/shielded.js";
import { isOut } from "./standings.js";

/**
 * Under a game's result: how it counts, which a game that has ended early does not show, and the way on.
 * @param {Schemas["GameRound"]} tournament @param {string} game @param {AbortSignal} signal
 */
export function wayOn({ id, round }, game, signal) {
  const part = new ShieldedPart();
  part.element.classList.add("way-on");
  const show = async (/** @type {import("../core/live.js").Source} */ source) => {
    const { tournament, standings, pairings } = await readTournament(source, id, round);
    const next = tournament.my_game !== game && tournament.my_game;
    const isOutNow = !isOver(tournament) && standings.some((each) => each.account === session()?.id && isOut(each));
    part.show(() => [
      pairings.filter((each) => each.game === game).map(plainPairing),
      h("p", { class: "hold-up", role: "status" }, isOutNow ? ownPart(tournament, standings) : holdUp(tournament)),
      row(
        next && h("a", { class: "button primary next-round", href: `#/games/${next}` }, t("Next round")),
        h("a", { class: next ? "button" : "button primary", href: `#/tournaments/${id}` }, t("To the tournament")),
      ),
    ]);
  };
  // Somebody who has left the club no longer sees the tournament.
  if (session()) live(signal, (source) => show(source).catch(() => {}));
  return part.element;
}
