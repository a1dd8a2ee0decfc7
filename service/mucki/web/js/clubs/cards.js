/** Pupils' cards. The server gives a code only once, so the leader's device keeps it until its card is printed. */
import { icon } from "../board/art.js";
import { call } from "../core/api.js";
import { go, h, s } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";
import { ownKey } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { button } from "../core/ui.js";

const QUIET_ZONE = 4;
const MOST_AT_ONCE = 200;

/** By club, and then by pupil. @returns {Record<string, Record<string, string>>} */
const allCodes = () => recall(ownKey("cards")) ?? {};

/** @param {string} club */
export const unprintedCodes = (club) => Object.values(allCodes()[club] ?? {});

/**
 * For the question before an action that loses unprinted cards: says so, and offers to print them.
 * @param {string} [club] By default, the action loses the cards of every club. @param {string} [pupil] Only this pupil's.
 */
export function unprintedCardsWarning(club, pupil) {
  const clubOfEachCard = Object.entries(allCodes())
    .filter(([id]) => !club || id === club)
    .flatMap(([id, codes]) => Object.keys(codes).flatMap((owner) => (!pupil || owner === pupil ? [id] : [])));
  const { length: count } = clubOfEachCard;
  return (
    count > 0 && [
      h(
        "p",
        { class: "verdict bad" },
        plural(
          "{count} card is not printed yet, and will be lost.",
          "{count} cards are not printed yet, and will be lost.",
          count,
        ),
      ),
      button(t("Print the cards first"), () => go(`#/cards/${clubOfEachCard[0]}`)),
    ]
  );
}

/** @param {string} club @param {Schemas["Pupil"][]} pupils */
export function keepCodes(club, pupils) {
  const added = Object.fromEntries(pupils.map(({ id, recovery_code: code }) => [id, code]));
  remember(ownKey("cards"), { ...allCodes(), [club]: { ...allCodes()[club], ...added } });
}

/** @param {string} club @param {(pupil: string, code: string) => boolean} [which] By default, all of the club's. */
export function forgetCodes(club, which = () => true) {
  const rest = Object.entries(allCodes()[club] ?? {}).filter(([pupil, code]) => !which(pupil, code));
  remember(ownKey("cards"), { ...allCodes(), [club]: rest.length ? Object.fromEntries(rest) : undefined });
}

/** Each code is kept as it comes, so a failure loses none. @param {string} club @param {string[]} pupils */
export async function issueCards(club, pupils) {
  for (const id of pupils)
    keepCodes(club, [await call("POST", `/clubs/${club}/pupils/${id}/code`, {}, { repeat: true })]);
}

/**
 * @param {string} club @param {string[]} codes @param {string | undefined} address At which the tablets reach the server.
 * @param {AbortSignal} signal @returns {Promise<Schemas["PupilCards"]>}
 */
export async function loadCards(club, codes, address, signal) {
  /** @type {Schemas["PupilCards"]} */
  let sheet = { items: [], network_addresses: [] };
  for (let start = 0; start < codes.length; start += MOST_AT_ONCE) {
    const body = { recovery_codes: codes.slice(start, start + MOST_AT_ONCE), address };
    const part = await call("POST", `/clubs/${club}/cards`, body, { repeat: true, signal });
    sheet = { ...part, items: [...sheet.items, ...part.items] };
  }
  return sheet;
}

/** @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h${length}v1h-${length}z`,
    ),
  );
  return s(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("QR code") },
    s("rect", { width: size, height: size, fill: "#fff" }),
    s("path", { d: runs.join(""), fill: "#000" }),
  );
}

/** A browser adds http:// to what is typed, so only https:// needs saying. @param {string} url */
const addressToType = (url) => new URL(url).origin.replace("http://", "");

/** A card without a link works only on the computer that runs the server. @param {Schemas["PupilCard"]} card */
export const pupilCard = ({ name, url, qr, recovery_code: code }) =>
  h(
    "li",
    { class: "pupil-card" },
    qr && qrCode(qr),
    h(
      "div",
      {},
      h("h2", {}, icon("mole-red"), h("bdi", {}, name)),
      h(
        "p",
        {},
        url
          ? t("Scan me! Or open {address} and type this code under “Got a code?”.", { address: addressToType(url) })
          : t("On the computer that runs the game, open its home page and type this code under “Got a code?”."),
      ),
    ),
    h("code", {}, code),
  );
