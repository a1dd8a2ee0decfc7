/** Setting a tournament up, in a club or without one. */
import { newcomer } from "../account/account.js";
import { icon } from "../board/art.js";
import { byName, isPupil } from "../clubs/list.js";
import { getList, postOnce } from "../core/api.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { live } from "../core/live.js";
import { keepingFocus } from "../core/render.js";
import { session } from "../core/session.js";
import { DAY } from "../core/time.js";
import { check, field, form, nameInput, select } from "../core/ui.js";
import { boardChoice, clockChoice, moreOptions, variantChoice } from "../game/choices.js";
import { pupilChoice } from "../tournaments/choosing.js";
import { showUpChoice } from "../tournaments/show-up.js";

// The first suits a lesson. There is always a clock, so that nobody holds a round up.
const CLOCKS = [300, 120, 60, DAY, 3 * DAY];

/** @type {Page} */
export async function newTournamentScreen(root, club, signal) {
  const pupilsPart = h("div");
  let entrants = pupilChoice([]);
  const showPupils = async (/** @type {import("../core/live.js").Source} */ source) => {
    const pupils = byName((await source.getList(`/clubs/${club}/members`)).items).filter(isPupil);
    entrants = pupilChoice(pupils);
    keepingFocus(pupilsPart, () => fill(pupilsPart, entrants.element));
    pupilsPart.hidden = !pupils.length;
  };
  const [{ items: builtIn }] = await Promise.all([getList("/boards", signal), club && live(signal, showPupils)]);
  const [me, boards, variant, clock] = [
    newcomer("organiser"),
    boardChoice(builtIn),
    variantChoice(),
    clockChoice(CLOCKS),
  ];
  const name = keptField("name", Object.assign(nameInput(), { autocomplete: "off" }));
  const system = keptField("system", select("system", ["swiss", "round_robin"]));
  const rounds = keptField("rounds", h("input", { type: "number", min: 1, max: 50, inputmode: "numeric" }));
  const advance = keptField("advance", select("advance", ["manual", "auto"], club ? "manual" : "auto"));
  const showUp = showUpChoice(clock);
  const onTimeout = keptField("on-timeout", select("on_timeout", ["resign", "bot"]));
  const hints = keptField("hints", h("input", { type: "checkbox" }));
  const plays = keptField("plays", h("input", { type: "checkbox", checked: !club }));
  const [roundsField, systemHelp] = [
    field(t("Rounds (empty: enough to find a winner)"), rounds),
    h("p", { class: "fine" }),
  ];
  const explainSystem = () => {
    roundsField.hidden = rounds.disabled = system.value !== "swiss";
    fill(systemHelp, word("system_help", system.value));
  };
  system.addEventListener("change", explainSystem);
  explainSystem();

  const create = async () => {
    if (!(await me.signUp())) return;
    const { board, tunnels } = boards.read();
    const tournament = {
      name: name.value,
      club: club || undefined,
      system: system.value,
      rounds: (!rounds.disabled && rounds.valueAsNumber) || undefined,
      advance: advance.value,
      seconds_to_show_up: showUp.read(),
      entrants: [...entrants.read(), ...(plays.checked ? [session()?.id] : [])],
      game: {
        board,
        options: { variant: variant.value, tunnels },
        clock: { seconds_per_turn: Number(clock.value), on_timeout: onTimeout.value },
        hints: hints.checked,
      },
    };
    const { id } = await postOnce("/tournaments", tournament, signal);
    forgetKept();
    moveOn(`#/tournaments/${id}`);
  };

  fill(
    root,
    h(
      "div",
      { class: "card setup" },
      h("h1", {}, icon("cup"), t("New tournament")),
      form(
        create,
        me.field,
        h(
          "div",
          { class: "options" },
          field(t("Tournament’s name"), name),
          field(t("Time limit"), clock),
          field(t("The next round begins"), advance),
          showUp.element,
          field(t("Who plays whom"), system),
          roundsField,
        ),
        systemHelp,
        club && pupilsPart,
        check(t("I play too"), plays),
        moreOptions(
          false,
          field(t("Danger cards"), variant),
          field(t("When time runs out"), onTimeout),
          boards.element,
          check(t("Allow hints"), hints),
        ),
        h("button", { class: "primary big start" }, t("Set it up")),
      ),
    ),
  );
}
