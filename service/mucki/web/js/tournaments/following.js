/** Keeps a page in step with a tournament. */
import { get, getList } from "../core/api.js";
import { keepCurrent } from "../core/live.js";

/** @typedef {{tournament: Tournament, standings: Schemas["Standing"][], pairings: Schemas["RoundPairing"][]}} State */

// No feed tells of the other tables' results. A whole class asks, so the lists are read only when they may have changed.
const EVERY_SECONDS = 2;
const LISTS_EVERY = 20_000;

/**
 * @param {string} id @param {(state: State) => unknown} show @param {AbortSignal} signal
 * @param {() => number} [roundToShow] 0 for the current one.
 * @returns {Promise<() => Promise<void>>} A function that loads all again.
 */
export async function followTournament(id, show, signal, roundToShow = () => 0) {
  const path = `/tournaments/${id || "-"}`;
  let known = { text: "", at: 0 };
  const load = async () => {
    /** @type {Tournament} */
    const tournament = await get(path, signal);
    const round = roundToShow() || tournament.round;
    const text = JSON.stringify([tournament, round]);
    if (text === known.text && Math.abs(Date.now() - known.at) < LISTS_EVERY) return;
    const [{ items: standings }, { items: pairings }] = await Promise.all([
      getList(`${path}/standings`, signal),
      round ? getList(`${path}/pairings?round=${round}`, signal) : { items: [] },
    ]);
    known = { text, at: Date.now() };
    show({ tournament, standings, pairings });
  };
  const reload = await keepCurrent(load, signal, { when: (item) => item.tournament === id, everySeconds: EVERY_SECONDS });
  return () => {
    known.at = 0;
    return reload();
  };
}
