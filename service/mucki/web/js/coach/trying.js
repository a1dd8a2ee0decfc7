/** Starts a practice game against bots, at a moment of a finished game. */
import { icon } from "../board/art.js";
import { postOnce, randomHex } from "../core/api.js";
import { go } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { mayPlay, session } from "../core/session.js";
import { button } from "../core/ui.js";

/**
 * The player takes over the mole whose turn it was. The bots are as strong as the game's own, if it had any.
 * @param {Game} game @param {number} seat @param {number} version @param {AbortSignal} signal
 */
export function tryFromHere({ id, players }, seat, version, signal) {
  const start = async () => {
    const usual = players.find(({ level }) => level)?.level ?? "normal";
    const seats = players.map((player) =>
      player.seat === seat ? { kind: "me", entropy: randomHex() } : { kind: "bot", level: player.level ?? usual },
    );
    go(`#/games/${(await postOnce("/games", { from: { game: id, version }, seats }, signal)).id}`);
  };
  const label = [icon(`mole-${players[seat].colour}`), t("Try it from here")];
  return Boolean(session()) && mayPlay() && button(label, start, { class: "primary", "data-do": "try" });
}
