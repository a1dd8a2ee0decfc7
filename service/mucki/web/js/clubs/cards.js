/** Pupils' cards. The server gives a code only once, so the leader's device keeps it until its card is printed. */
import { icon } from "../board/art.js";
import { call } from "../core/api.js";
import { h, s } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { ownKey } from "../core/session.js";
import { recall, remember } from "../core/storage.js";

const QUIET_ZONE = 4;
const MOST_AT_ONCE = 200;

/** By club, and then by pupil. @returns {Record<string, Record<string, string>>} */
const allCodes = () => recall(ownKey("cards")) ?? {};

/** @param {string} club */
export const unprintedCodes = (club) => Object.values(allCodes()[club] ?? {});

export const hasUnprintedCards = () => Object.values(allCodes()).some(Boolean);

/** @param {string} club @param {Schemas["Pupil"][]} pupils */
export function keepCodes(club, pupils) {
  const added = Object.fromEntries(pupils.map(({ id, recovery_code: code }) => [id, code]));
  remember(ownKey("cards"), { ...allCodes(), [club]: { ...allCodes()[club], ...added } });
}

/** @param {string} club */
export const forgetCodes = (club) => remember(ownKey("cards"), { ...allCodes(), [club]: undefined });

/** Each code is kept as it comes, so a failure loses none. @param {string} club @param {string[]} pupils */
export async function issueCards(club, pupils) {
  for (const id of pupils)
    keepCodes(club, [await call("POST", `/clubs/${club}/pupils/${id}/code`, {}, { repeat: true })]);
}

/** @param {string} club @param {AbortSignal} signal @returns {Promise<Schemas["PupilCard"][]>} */
export async function loadCards(club, signal) {
  const codes = unprintedCodes(club);
  const cards = [];
  while (codes.length) {
    const body = { recovery_codes: codes.splice(0, MOST_AT_ONCE) };
    cards.push(...(await call("POST", `/clubs/${club}/cards`, body, { repeat: true, signal })).items);
  }
  return cards;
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

/** @param {Schemas["PupilCard"]} card */
export const pupilCard = ({ name, url, qr, recovery_code: code }) =>
  h(
    "li",
    { class: "pupil-card" },
    qrCode(qr),
    h(
      "div",
      {},
      h("h2", {}, icon("mole-red"), h("bdi", {}, name)),
      h(
        "p",
        {},
        t("Scan me! Or open {address}, choose “Sign in”, and type this recovery code.", { address: new URL(url).host }),
      ),
    ),
    h("code", {}, code),
  );
