/** The organiser's button that settles a running game, or corrects the result of one that is over. */
import { get } from "../core/api.js";
import { t, word } from "../core/i18n.js";
import { button, toast } from "../core/ui.js";
import { chooseOne } from "./choosing.js";
import { isRunning, plainPairing } from "./pairings.js";
import { entrantName } from "./standings.js";

/** @param {Schemas["RoundPairing"]} pairing */
const resultsFor = ({ players }) => [
  ...players
    .filter(({ account }) => account)
    .map((each) => ({
      label: t("{name} wins!", { name: entrantName(each) }),
      body: { result: "win", winner: each.account },
    })),
  ...["draw", "void"].map((result) => ({ label: word("settlement", result), body: { result } })),
];

/** @param {Schemas["RoundPairing"]} pairing @param {import("./organising.js").Post} post */
export function settleButton(pairing, post) {
  const { game } = pairing;
  const [label, question] = isRunning(pairing)
    ? [t("Settle"), t("This ends the game now. How should it count?")]
    : [t("Correct"), t("How should this game count? The standings change, but later pairings stay as they are.")];
  const settle = async () => {
    const options = { label: t("Result"), about: plainPairing(pairing), risky: true };
    const chosen = await chooseOne(question, label, resultsFor(pairing), (each) => each.label, options);
    if (!chosen) return;
    // The same request would overwrite a result that the players have reached while the dialog was open.
    if (isRunning(pairing) && (await get(`/games/${game}`)).status !== "active")
      return toast(t("This game has just ended. You can still correct its result."));
    await post(`games/${game}/settle`, chosen.body);
  };
  return game && button(label, settle, { class: "quiet plays", "data-do": `settle-${game}` });
}
