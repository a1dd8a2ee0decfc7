/** The organiser's buttons that set the pace: start, begin the next round, pause and resume. The projector has them too. */
import { byName } from "../clubs/list.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { ask, button, check } from "../core/ui.js";
import { bringBack, canReturn } from "./entries.js";
import { entrantName } from "./standings.js";

/** @typedef {import("./organising.js").Post} Post */

/** Lists who is out, so that the organiser can bring them back first. @param {Tournament} tournament @param {Schemas["Standing"][]} standings @param {Post} post */
function nextRoundButton(tournament, standings, post) {
  const label = t("Begin round {round}", { round: tournament.round + 1 });
  const begin = async () => {
    const out = byName(standings.filter((each) => canReturn(tournament, each)));
    const boxes = out.map(() => h("input", { type: "checkbox" }));
    const more =
      out.length > 0 &&
      h(
        "fieldset",
        { class: "choose-pupils" },
        h("legend", {}, t("These players are out. Tick whoever is back:")),
        out.map((each, i) => check(entrantName(each), boxes[i])),
      );
    if (!(await ask(t("Is everybody ready? The clocks run at once."), label, { more }))) return;
    for (const entrant of out.filter((_, i) => boxes[i].checked)) await bringBack(entrant, post);
    await post("next-round");
  };
  return button(label, begin, { class: "primary" });
}

/** @param {Tournament} tournament @param {Schemas["Standing"][]} standings @param {Post} post */
export function paceButtons(tournament, standings, post) {
  /** @param {string} label @param {string} verb */
  const startingClocks = (label, verb) =>
    button(label, async () => (await ask(t("Is everybody ready? The clocks run at once."), label)) && post(verb), {
      class: "primary",
    });
  const { status, paused, awaits_next_round: awaitsNextRound } = tournament;
  if (status === "waiting") return startingClocks(t("Start"), "start");
  if (status !== "active") return false;
  // Between rounds that are begun by hand, resuming starts no clock.
  if (paused && awaitsNextRound) return button(t("Resume the tournament"), () => post("resume"), { class: "primary" });
  if (paused) return startingClocks(t("Resume the tournament"), "resume");
  return [
    awaitsNextRound && nextRoundButton(tournament, standings, post),
    button(t("Pause the tournament"), () => post("pause")),
  ];
}
