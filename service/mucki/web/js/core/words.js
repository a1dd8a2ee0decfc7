/**
 * The page's words, in the browser's language or in the one that the person chose.
 *
 * Write a message in English, as a literal. `scripts/update_catalogues.py` finds it, and adds it to the .po files.
 */
import catalogues from "./catalogues.js";
import { recall } from "./storage.js";

/** @typedef {Record<string, string | number>} Facts */

/** By their tags, the languages' own names. */
export const LANGUAGES = Object.fromEntries(Object.entries(catalogues).map(([tag, { name }]) => [tag, name]));

/** @returns {string} */
export const language = () =>
  [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))].find((tag) => tag in catalogues) ?? "en";

/** @param {string} text @param {Facts} facts */
const insert = (text, facts) => text.replace(/{(\w+)}/g, (_, name) => String(facts[name] ?? ""));

/** @param {string} message @param {Facts} facts */
export const t = (message, facts = {}) => insert(catalogues[language()].messages[message] ?? message, facts);

/** For English words that are translated in another way elsewhere. @param {string} context @param {string} message */
export const inContext = (context, message) => catalogues[language()].messages[`${context}\u0004${message}`] ?? message;

/** Both messages have the blank `{count}`. @param {string} one @param {string} many @param {number} count */
export function plural(one, many, count) {
  const forms = catalogues[language()].plurals[one] ?? { one, other: many };
  return insert(forms[new Intl.PluralRules(language()).select(count)] ?? forms.other, { count });
}
