/** Words in the browser's language, or in the one that the person chose. */
import de from "../words/de.js";
import en from "../words/en.js";
import fr from "../words/fr.js";
import { recall } from "./storage.js";

/** @typedef {Record<string, string | number>} Facts */

/** @type {Record<string, Record<string, string>>} */
const WORDS = { en, fr, de };
export const LANGUAGES = { en: "English", fr: "Français", de: "Deutsch" };

/** @returns {string} */
export const language = () =>
  [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))].find((tag) => tag in WORDS) ?? "en";

/** @param {string} text @param {Facts} facts */
const insert = (text, facts) => text.replace(/{(\w+)}/g, (_, name) => String(facts[name] ?? ""));

/** @param {keyof typeof en} key @param {Facts} facts */
export const t = (key, facts = {}) => insert(WORDS[language()][key], facts);

/**
 * Words a value from the API. Gives "" for one that a later release added.
 * @param {string} group @param {string | null | undefined} value @param {Facts} facts
 */
export const word = (group, value, facts = {}) => insert(WORDS[language()][`${group}.${value}`] ?? "", facts);

/** A bot account is marked wherever it is named. @param {string} name @param {boolean} [isBot] */
export const marked = (name, isBot) => (isBot ? t("bot_account", { name }) : name);

/** @param {Position["players"][number]} player */
export function nameOf(player) {
  if (player.kind === "bot") return word("bot", player.level) || t("bot");
  return marked(unmarkedName(player), player.bot);
}

/** @param {Position["players"][number]} player */
function unmarkedName(player) {
  if (player.kind === "open") return player.invited_name ?? t(player.invited ? "kept_seat" : "open_seat");
  // A shared game calls its people by their colours, in English.
  if (player.name && player.account === null) return word("colour", player.colour).replace(/./, (c) => c.toUpperCase());
  return player.name ?? t("nameless");
}

/** With the colour, where two have that name. @param {Position["players"]} players @param {number} seat */
export function nameAmong(players, seat) {
  const name = nameOf(players[seat]);
  const { colour } = players[seat];
  const isShared = players.some((other) => other.seat !== seat && nameOf(other).toLowerCase() === name.toLowerCase());
  return isShared && colour ? `${name} (${word("colour", colour)})` : name;
}
