/** Recomputes every die, card and lot of a game from its revealed secret, by the published formula. */
import { toHex } from "../core/api.js";
import { hmac, sha256 } from "../core/sha256.js";

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/**
 * @param {Game["fairness"]} fairness @param {GameEvent[]} events
 * @param {(version: number) => Promise<Pick<Game, "pile">>} gameAt
 * @returns {Promise<{dice: number, cards: number, wrong: number | null}>} `wrong` is the first event that does not hold.
 */
export async function checkChance({ secret, salt, commitment }, events, gameAt) {
  const key = utf8(secret ?? "");
  /** @param {string} label @param {number} n */
  const number = (label, n) => Number(BigInt(`0x${toHex(hmac(key, utf8(`${salt}|${label}`)))}`) % BigInt(n));

  let [dice, cards] = [0, 0];
  /** The counts after each event. A take-back returns to them, so the same cards come again. @type {Map<number, number[]>} */
  const counts = new Map();
  for (const event of events) {
    let holds = true;
    if (event.to_version) [dice, cards] = counts.get(event.to_version) ?? [dice, cards];
    if (event.commitment) holds = event.commitment === commitment && commitment === toHex(sha256(key));
    if (event.tied) holds = event.starter === event.tied[number("starter", event.tied.length)];
    if (event.die) {
      dice++;
      holds = event.die === 1 + number(`die|${event.turn}`, 3);
    }
    if (event.card) {
      const { pile } = await gameAt(event.seq - 1);
      const names = Object.keys(pile)
        .sort()
        .flatMap((name) => Array(pile[name]).fill(name));
      holds = event.card === names[number(`draw|${++cards}`, names.length)];
    }
    if (!holds) return { dice, cards, wrong: event.seq };
    counts.set(event.seq, [dice, cards]);
  }
  return { dice, cards, wrong: null };
}
