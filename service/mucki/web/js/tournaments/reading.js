/** Reads all that a page shows of a tournament. */

/**
 * @param {import("../core/live.js").Source} source @param {string} id @param {number} [roundToShow] By default, the current one.
 * @returns {Promise<{tournament: Tournament, standings: Schemas["Standing"][], pairings: Schemas["RoundPairing"][]}>}
 */
export async function readTournament({ get, getList }, id, roundToShow) {
  const path = `/tournaments/${id || "-"}`;
  /** @type {Tournament} */
  const tournament = await get(path);
  const round = roundToShow || tournament.round;
  const [{ items: standings }, { items: pairings }] = await Promise.all([
    getList(`${path}/standings`),
    round ? getList(`${path}/pairings?round=${round}`) : { items: [] },
  ]);
  return { tournament, standings, pairings };
}
