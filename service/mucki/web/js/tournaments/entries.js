/** The organiser's buttons that change who plays: enter pupils, add a latecomer, take somebody out, bring them back. */
import { byName, isPupil, membersOf } from "../clubs/list.js";
import { t } from "../core/i18n.js";
import { ask, button, toast } from "../core/ui.js";
import { chooseOne, pupilChoice } from "./choosing.js";
import { hasRoundLeft } from "./list.js";
import { entrantName, isOut } from "./standings.js";

/** @typedef {import("./organising.js").Post} Post */
/** @typedef {Schemas["Standing"]} Standing */

/** @param {string} club @param {Standing[]} standings @param {AbortSignal} signal */
const membersNotEntered = async (club, standings, signal) =>
  (await membersOf(club, signal)).filter(({ id }) => standings.every(({ account }) => account !== id));

/** @param {Tournament} tournament @param {Standing[]} standings @param {Post} post @param {AbortSignal} signal */
export function enterPupilsButton({ club, status }, standings, post, signal) {
  if (!club || status !== "waiting") return false;
  return button(t("Enter pupils"), async () => {
    const missing = (await membersNotEntered(club, standings, signal)).filter(isPupil);
    if (!missing.length) return toast(t("No pupil is left to enter."));
    const choice = pupilChoice(missing);
    if (await ask(t("Enter pupils"), t("Enter pupils"), { more: choice.element }))
      await post("join", { entrants: choice.read() });
  });
}

/** Only a club's Swiss tournament takes a new player after its start. @param {Tournament} tournament */
export const takesLatecomers = (tournament) =>
  Boolean(tournament.club) && tournament.system === "swiss" && hasRoundLeft(tournament);

/** @param {Tournament} tournament @param {Standing[]} standings @param {Post} post @param {AbortSignal} signal */
export function latecomerButton(tournament, standings, post, signal) {
  const add = async () => {
    const missing = await membersNotEntered(tournament.club ?? "", standings, signal);
    if (!missing.length) return toast(t("Everybody in the club has been entered already."));
    const question = t("Who has come late? They play from the next round, and start with no points.");
    const chosen = await chooseOne(question, t("Add a latecomer"), missing, entrantName);
    if (chosen) await post("entrants", { account: chosen.id });
  };
  return takesLatecomers(tournament) && button(t("Add a latecomer"), add);
}

/** @param {Tournament} tournament @param {Standing[]} standings @param {Post} post */
export function takeOutButton(tournament, standings, post) {
  const stillIn = byName(standings.filter(({ account, withdrawn }) => account && !withdrawn));
  const question =
    tournament.status === "waiting"
      ? t("Who is not playing?")
      : hasRoundLeft(tournament)
        ? t("Who is leaving? They lose a running game. You can bring them back for a later round.")
        : t("Who is leaving? They lose a running game.");
  const takeOut = async () => {
    const chosen = await chooseOne(question, t("Take somebody out"), stillIn, entrantName, { risky: true });
    if (chosen) await post("withdraw", { account: chosen.account });
  };
  return stillIn.length > 0 && button(t("Take somebody out"), takeOut, { class: "quiet" });
}

/** @param {Tournament} tournament @param {Standing} entrant */
export const canReturn = (tournament, entrant) =>
  hasRoundLeft(tournament) && isOut(entrant) && entrant.account !== null;

/** @param {Standing} entrant @param {Post} post */
export const bringBack = ({ account }, post) => post("entrants", { account });

/** @param {Tournament} tournament @param {Standing} entrant @param {Post} post */
export const bringBackButton = (tournament, entrant, post) =>
  canReturn(tournament, entrant) &&
  button(t("Bring back"), () => bringBack(entrant, post), {
    class: "bring-back plays",
    "aria-label": `${t("Bring back")}: ${entrantName(entrant)}`,
    "data-do": `bring-back-${entrant.account}`,
  });
