/** The server's time, as a device's own clock may be far off, and times in words that keep themselves current. */
import { h } from "./dom.js";
import { language, t } from "./i18n.js";

export const DAY = 86400;

let offset = 0;

/** Never earlier than the server's, so that no more time is shown than is left. */
export const now = () => Date.now() + offset;

/** @param {string | null} date An answer's `Date`, which is cut to the second. @param {number} askedAt By `Date.now`. */
export function noteServerTime(date, askedAt) {
  const latest = Date.parse(date ?? "") + 1000 - askedAt;
  // An answer that took long, as across a sleep, says too little.
  if (Number.isFinite(latest) && Date.now() - askedAt < 5000) offset = latest;
}

/** @type {[string, number][]} */
const UNITS = [
  ["day", DAY],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** "1 day 13 hours": the two largest units, rounded down. @param {number} seconds */
export function duration(seconds) {
  const largest = UNITS.findIndex(([, size]) => seconds >= size || size === 1);
  return UNITS.slice(largest, largest + 2)
    .map(([unit, size], i) => ({ unit, count: Math.floor((i ? seconds % UNITS[largest][1] : seconds) / size) }))
    .filter(({ count }, i) => count || !i)
    .map(({ unit, count }) => count.toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" }))
    .join(" ");
}

/** "Sun 27 Dec, 08:00", in the device's zone. @param {string} time */
export function dateOf(time) {
  const date = new Date(time);
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const year = date.getFullYear() === new Date(now()).getFullYear() ? undefined : "numeric";
  return date.toLocaleString(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @param {string} time */
export const secondsUntil = (time) => (Date.parse(time) - now()) / 1000;

/** In seconds: one day, two days, and so on. @param {number} most */
export const wholeDays = (most) => Array.from({ length: most }, (_, i) => (i + 1) * DAY);

// `now` may be a few seconds ahead of the server, which refuses an end that is too far off.
const MARGIN = 10;

/** @param {number} seconds */
export const timeIn = (seconds) => new Date(now() + (seconds - MARGIN) * 1000).toISOString();

/** A choice of how long something lasts. @param {number[]} lengths In seconds. @param {number} chosen */
export const lengthSelect = (lengths, chosen) =>
  h(
    "select",
    {},
    lengths.map((value) => h("option", { value, selected: value === chosen }, duration(value))),
  );

/** @param {string} deadline */
function timeLeft(deadline) {
  const seconds = secondsUntil(deadline);
  return seconds < 1 ? t("Time is up") : t("{time} left", { time: duration(seconds) });
}

/** @param {string} deadline */
export const countdown = (deadline) => [
  h("time", { datetime: deadline, class: "countdown" }, timeLeft(deadline)),
  h("span", { class: "until" }, ", ", t("until {date}", { date: dateOf(deadline) })),
];

setInterval(() => {
  for (const element of document.querySelectorAll(/** @type {"time"} */ (".countdown"))) {
    const text = timeLeft(element.dateTime);
    if (text !== element.textContent) element.textContent = text;
  }
}, 1000);
