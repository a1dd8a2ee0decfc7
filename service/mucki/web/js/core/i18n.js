/** All that a screen needs to put things into words, and what players are called. */
import { word } from "./terms.js";
import { t } from "./words.js";

export { word } from "./terms.js";
export { LANGUAGES, inContext, language, plural, t } from "./words.js";

/** A bot account is marked wherever it is named. @param {string} name @param {boolean} [isBot] */
export const marked = (name, isBot) => (isBot ? t("{name} (a bot)", { name }) : name);

/** @param {Position["players"][number]} player */
export function nameOf(player) {
  if (player.kind === "bot") return word("bot", player.level) || t("Bot");
  return marked(unmarkedName(player), player.bot);
}

/** @param {Position["players"][number]} player */
function unmarkedName(player) {
  if (player.kind === "open") return player.invited_name ?? (player.invited ? t("Kept seat") : t("Free seat"));
  // A shared game calls its people by their colours, in English.
  if (player.name && player.account === null) return word("colour", player.colour).replace(/./, (c) => c.toUpperCase());
  return player.name ?? t("A mole");
}

/** With the colour, where two have that name. @param {Position["players"]} players @param {number} seat */
export function nameAmong(players, seat) {
  const name = nameOf(players[seat]);
  const { colour } = players[seat];
  const isShared = players.some((other) => other.seat !== seat && nameOf(other).toLowerCase() === name.toLowerCase());
  return isShared && colour ? `${name} (${word("colour", colour)})` : name;
}
