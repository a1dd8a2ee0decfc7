/** The panel beside the board: what to do now, the card in hand, the tools, undo and confirm. */
import { SAMPLES, cardFace, die, icon, picture } from "../board/art.js";
import { describeTunnel } from "../board/board.js";
import { inWords } from "../coach/findings.js";
import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { nameAmong, t, word } from "../core/i18n.js";
import { mayPlay } from "../core/session.js";
import { button } from "../core/ui.js";
import { TOOLS } from "./hand.js";
import { othersTurn } from "./status.js";

/** @typedef {import("./hand.js").Hand} Hand */

/** @param {Action} action */
const isChance = ({ type }) => type === "roll" || type === "draw";

/** @param {Hand} hand */
export function instruction(hand) {
  const { shown, playable, legal, steps, sending } = hand.table;
  if (sending) return t("Sending your move…");
  if (playable && steps.length && !legal.length) return t("Happy with your move?");
  if (!shown.turn) return "";
  const name = nameAmong(shown.players, shown.turn.seat);
  if (!playable)
    return shown.my_turn && !mayPlay()
      ? t("It is your turn, but this device may only look.")
      : othersTurn(shown, shown.turn.seat);
  const mayDraw = hand.options("draw").length > 0;
  /** @type {string} */
  let step = shown.turn.phase;
  if (hand.lifted) step = "put_down";
  else if (hand.hintedTool) step = "take_tool";
  else if (step === "act" && hand.options(...TOOLS[hand.tool]).length)
    step = hand.tool === "run" && mayDraw ? "run_or_dig" : hand.tool;
  else if (step === "act" && mayDraw) step = "draw";
  return `${shown.my_seats.length > 1 ? `${name} – ` : ""}${word("do", step, { tool: word("tool", hand.hintedTool) })}`;
}

/** The hint's next step, and nothing of the steps after it. @param {Hand} hand */
export function hintedStep({ hint, hintedTool, table }) {
  if (!hint || !table.playable) return "";
  const advice = hintedTool ? word("do", "take_tool", { tool: word("tool", hintedTool) }) : inWords([hint.next]);
  const [step, steps] = [table.steps.length + 1, hint.actions.length];
  return steps > 1
    ? t("Hint, step {step} of {steps}: {advice}", { step, steps, advice })
    : t("Hint: {advice}", { advice });
}

/**
 * The control that had the keyboard's focus may be gone. Gives the function that hands it to whatever comes next.
 * @param {HTMLElement} buttons @param {import("../board/board.js").Board} board @param {AbortSignal} signal
 */
export function keepFocus(buttons, board, signal) {
  let isByKeyboard = false;
  document.addEventListener("keydown", () => (isByKeyboard = true), { signal });
  document.addEventListener("pointerdown", () => (isByKeyboard = false), { signal });
  return (/** @type {Hand} */ hand) => {
    if (!isByKeyboard || document.activeElement !== document.body) return;
    const hinted = hand.hintedCell;
    const cell = hinted || [...hand.marks.keys()][0];
    const find = (/** @type {string} */ selector) => buttons.querySelector(/** @type {"button"} */ (selector));
    const next = find(".tools .suggested") ?? (!hinted && find(".primary, .tools [aria-disabled=false]"));
    if (next) next.focus();
    else if (cell) board.focus(cell);
  };
}

/**
 * Two rows, which keep their places. The upper one is only for playing, and is empty in the others' turns. So a tap that
 * comes too early for Roll hits nothing.
 * @param {Hand} hand @param {Child} [extra] More for the lower row.
 */
export function controls(hand, extra) {
  const { table } = hand;
  const { shown, steps, playable } = table;

  /**
   * A tap may have to wait for those before it, so `isPossible` is asked again then.
   * The button is not `disabled`, which would drop the keyboard's focus.
   * @param {string} name @param {Child} label @param {() => unknown} isPossible @param {() => unknown} work
   * @param {import("../core/dom.js").Attributes} more
   */
  const control = (name, label, isPossible, work, more = {}) =>
    button(label, () => hand.inOrder(() => isPossible() && work()), {
      "data-do": name,
      "aria-disabled": String(!isPossible()),
      ...more,
    });

  /** @param {string} name @param {string} art */
  const tool = (name, art) => {
    const isUsable = () => hand.options(...TOOLS[name]).length > 0;
    return control(name, [icon(art), word("tool", name)], isUsable, () => hand.take(name), {
      "aria-pressed": String(isUsable() && hand.tool === name),
      class: name === hand.hintedTool && "suggested",
    });
  };

  /** @param {"roll" | "draw"} type @param {Child} label @param {string | false} style */
  const chance = (type, label, style) =>
    control(
      type,
      label,
      () => hand.options(type).length,
      () => table.confirm(hand.options(type)[0]),
      { class: style },
    );

  const mustRoll = hand.options("roll").length > 0;
  const drawn = shown.turn?.drawn;
  const finished = playable && steps.length > 0 && !table.legal.length;
  const hasSteps = () => table.steps.length > 0;
  const repeats = { "data-repeats": true };
  const turnCard = control(
    "turn-card",
    [icon("turn"), t("Turn it")],
    () => hand.canTurnCard,
    () => hand.turnCard(),
    repeats,
  );

  /** @type {Child} */
  let upper;
  if (mustRoll) upper = chance("roll", [die(3), t("Roll")], "primary big wobble");
  else if (drawn || hand.lifted) {
    const open = playable ? hand.form : SAMPLES[drawn ?? ""];
    const label = open ? describeTunnel(open) : t("danger card");
    upper = [
      h("span", { class: "in-hand", role: "img", "aria-label": label, "data-open": open }, picture(cardFace(open))),
      playable && open && turnCard,
      hand.lifted &&
        control(
          "put-back",
          t("Put back"),
          () => hand.lifted,
          () => hand.take("run"),
        ),
    ];
  } else if (playable && !finished && shown.turn?.phase === "act") {
    upper = h(
      "div",
      { class: "tools" },
      chance("draw", [icon("pile"), t("Draw")], hand.hint?.next.type === "draw" && "suggested"),
      tool("run", "paw"),
      tool("turn", "turn"),
      tool("lift", "move"),
    );
  }

  const doable = hand.hint?.actions.filter((action) => !isChance(action)) ?? [];
  const askForHint = async () => hand.takeHint(await get(`${table.path}/hint`, table.signal));
  const help = control(
    "hint",
    [icon("bulb"), doable.length ? t("Show me") : t("Hint")],
    () => !hasSteps(),
    doable.length ? () => table.stage(doable) : askForHint,
  );

  const lower = steps.length
    ? [
        control("undo", [icon("undo"), t("Undo")], hasSteps, () => table.undo(), repeats),
        !hand.lifted && hand.otherForms.length > 0 && turnCard,
        control("confirm", [icon("tick"), t("Done")], hasSteps, () => table.confirm(), {
          class: finished && "primary",
        }),
      ]
    : shown.hints && help;
  return [h("div", { class: "hand" }, upper), h("div", { class: "commit" }, playable && !mustRoll && lower, extra)];
}
