/** The panel beside the board: what to do now, the card in hand, the tools, undo and confirm. */
import { SAMPLES, cardFace, die, icon, picture } from "../board/art.js";
import { describeTunnel } from "../board/board.js";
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
  else if (step === "act" && hand.hint?.actions[0].type === "draw") step = "draw";
  else if (step === "act" && hand.options(...TOOLS[hand.tool]).length)
    step = hand.tool === "run" && mayDraw ? "run_or_dig" : hand.tool;
  else if (step === "act" && mayDraw) step = "draw";
  return `${shown.my_seats.length > 1 ? `${name} – ` : ""}${word("do", step, { tool: word("tool", hand.hintedTool) })}`;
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

/** @param {Hand} hand @param {Child} [extra] One more button. */
export function controls(hand, extra) {
  const { table } = hand;
  const { shown, steps, playable } = table;

  /**
   * Not `disabled`, which would drop the keyboard's focus.
   * @param {string} name @param {Child} label @param {unknown} enabled @param {() => unknown} work
   * @param {import("../core/dom.js").Attributes} more
   */
  const control = (name, label, enabled, work, more = {}) =>
    button(label, () => enabled && !table.busy && work(), {
      "data-do": name,
      "aria-disabled": String(!enabled),
      ...more,
    });

  /** @param {string} name @param {string} art */
  const tool = (name, art) => {
    const usable = hand.options(...TOOLS[name]).length > 0;
    return control(name, [icon(art), word("tool", name)], usable, () => hand.take(name), {
      "aria-pressed": String(usable && hand.tool === name),
      class: name === hand.hintedTool && "suggested",
    });
  };

  const [roll] = hand.options("roll");
  const [draw] = hand.options("draw");
  const drawn = shown.turn?.drawn;
  const finished = playable && steps.length > 0 && !table.legal.length;
  const plan = hand.hint?.actions ?? [];
  const turnable =
    hand.placements.some(({ open }) => open && open !== hand.form) || (!hand.lifted && hand.otherForms.length);
  const turnCard = control("turn-card", [icon("turn"), t("Turn it")], turnable, () => hand.turnCard());

  /** @type {Child} */
  let middle;
  if (roll) {
    middle = control("roll", [die(3), t("Roll")], true, () => table.confirm(roll), { class: "primary big wobble" });
  } else if (drawn || hand.lifted) {
    const open = playable ? hand.form : SAMPLES[drawn ?? ""];
    const label = open ? describeTunnel(open) : t("danger card");
    middle = [
      h("span", { class: "in-hand", role: "img", "aria-label": label, "data-open": open }, picture(cardFace(open))),
      playable && open && turnCard,
      hand.lifted && control("put-back", t("Put back"), true, () => hand.take("run")),
    ];
  } else if (playable && !finished && shown.turn?.phase === "act") {
    const suggested = plan[0]?.type === "draw";
    middle = h(
      "div",
      { class: "tools" },
      control("draw", [icon("pile"), t("Draw")], draw, () => table.confirm(draw), {
        class: suggested && "suggested",
      }),
      tool("run", "paw"),
      tool("turn", "turn"),
      tool("lift", "move"),
    );
  }

  const askForHint = async () => {
    hand.takeHint(await get(`${table.path}/hint`, table.signal));
  };
  const doable = plan.filter((action) => !isChance(action));
  const help = doable.length
    ? control("hint", [icon("bulb"), t("Show me")], true, () => table.stage(doable), { class: "suggested" })
    : control("hint", [icon("bulb"), t("Hint")], playable, askForHint);

  const commit = steps.length
    ? playable &&
      !roll && [
        control("undo", [icon("undo"), t("Undo")], true, () => table.undo()),
        !hand.lifted && hand.otherForms.length > 0 && turnCard,
        control("confirm", [icon("tick"), t("Done")], true, () => table.confirm(), {
          class: finished && "primary",
        }),
      ]
    : playable && !roll && shown.hints && help;
  return [middle && h("div", { class: "hand" }, middle), h("div", { class: "commit" }, commit, extra)];
}
