/** Turns taps into actions. It knows no rule: it only sorts and picks from the legal actions that the server lists. */
import { complain } from "../core/ui.js";

/** @typedef {Pick<Hint, "version" | "actions"> & {motive?: string}} Plan */

/** @type {Record<string, string[]>} */
export const TOOLS = { run: ["run", "pass_under"], turn: ["rotate"], lift: ["move_tunnel", "move_danger"] };

/** The forms in clockwise order. */
const FORMS = ["NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW", "NESW"];

/** @param {Action} action */
export const target = (action) => action.at ?? action.to ?? "";

/** @param {Action} action */
const toolFor = ({ type }) => Object.keys(TOOLS).find((tool) => TOOLS[tool].includes(type));

/** @param {Action} a @param {Action} b */
const isSame = (a, b) => a.type === b.type && a.from === b.from && target(a) === target(b) && a.open === b.open;

/** The action whose form comes next after `open`. @param {Action[]} actions @param {string | null | undefined} open */
function nextForm(actions, open) {
  const distance = (/** @type {Action} */ action) =>
    (FORMS.indexOf(action.open ?? "") - FORMS.indexOf(open ?? "") + FORMS.length - 1) % FORMS.length;
  return [...actions].sort((a, b) => distance(a) - distance(b))[0];
}

export class Hand {
  tool = "run";
  /** The cell of the card that was picked up. @type {string | null} */
  lifted = null;
  /** @type {Plan | null} */
  #hint = null;
  /** @type {string | null | undefined} */
  #form;
  #moment = "";
  /** @type {Promise<unknown>} */
  #taps = Promise.resolve();

  /** @param {import("./table.js").Table | import("../coach/lesson-table.js").LessonTable} table */
  constructor(table) {
    this.table = table;
  }

  /** Empties the hand when the position has changed. */
  settle() {
    const moment = JSON.stringify([this.table.stored.version, this.table.steps.map(({ action }) => action)]);
    if (moment === this.#moment) return;
    this.#moment = moment;
    this.tool = "run";
    this.lifted = this.#form = null;
    this.#prepareForHint();
  }

  /** The hint, with `next` as its first action that is still to be made. Null once the player has gone another way. */
  get hint() {
    const { stored, steps } = this.table;
    if (this.#hint?.version !== stored.version) return null;
    const { actions } = this.#hint;
    const isFollowed = steps.every(({ action }, i) => i < actions.length && isSame(action, actions[i]));
    return isFollowed && steps.length < actions.length ? { ...this.#hint, next: actions[steps.length] } : null;
  }

  /** The tool that the hint's next action needs, unless it is in hand. */
  get hintedTool() {
    const tool = this.hint && toolFor(this.hint.next);
    return tool === this.tool ? null : tool;
  }

  /** The cell to tap for the hint's next action, once its tool is in hand. */
  get hintedCell() {
    const next = this.hint?.next;
    if (!next || this.hintedTool) return "";
    return next.from && !this.lifted ? next.from : target(next);
  }

  /** @param {Plan} hint */
  takeHint(hint) {
    this.#hint = hint;
    this.lifted = null;
    this.#prepareForHint();
    this.table.onChange();
  }

  /** Takes the tool for the hint's next action, and turns a drawn card its way. */
  #prepareForHint() {
    const next = this.hint?.next;
    if (!next) return;
    this.tool = toolFor(next) ?? "run";
    this.#form = next.type === "place_tunnel" ? next.open : null;
  }

  /** @param {string[]} types */
  options(...types) {
    return this.table.legal.filter(({ type }) => types.includes(type));
  }

  /** The ways to put down the card in hand, drawn or lifted. */
  get placements() {
    if (!this.lifted) return this.options("place_tunnel", "place_danger");
    return this.options(...TOOLS.lift).filter(({ from }) => from === this.lifted);
  }

  /** How the tunnel card in hand is turned. */
  get form() {
    return this.#form ?? this.placements[0]?.open ?? null;
  }

  /** The other forms in which the last unconfirmed action could have left its card. */
  get otherForms() {
    const last = this.table.steps.at(-1)?.action;
    if (!last?.open || !this.table.playable) return [];
    return this.table.legalBefore.filter(
      (other) =>
        other.type === last.type &&
        other.from === last.from &&
        target(other) === target(last) &&
        other.open !== last.open,
    );
  }

  /** What a tap on each cell would do. @returns {Map<string, Mark & {play: () => unknown}>} */
  get marks() {
    const marks = new Map();
    const offer = (/** @type {Action} */ action, /** @type {Mark} */ mark) =>
      marks.set(target(action), { ...mark, play: () => this.table.stage([action]) });

    const { placements, form } = this;
    if (placements.length) {
      for (const action of placements) offer(action, { kind: "lay" });
      for (const action of placements) if (action.open === form) offer(action, { kind: "lay", ghost: action.open });
      return marks;
    }
    for (const action of this.options("choose_start")) offer(action, { kind: "start" });
    const actions = this.options(...TOOLS[this.tool]);
    if (this.tool === "run" && this.otherForms.length) {
      marks.set(target(this.otherForms[0]), { kind: "turn", play: () => this.turnCard() });
    }
    for (const action of actions) {
      const { at = "", from = "" } = action;
      if (this.tool === "run") offer(action, { kind: "run" });
      else if (this.tool === "lift") marks.set(from, { kind: "lift", play: () => this.#lift(from) });
      else {
        const forms = actions.filter((other) => other.at === at);
        offer(forms.find((form) => this.#isHinted(form)) ?? nextForm(forms, this.table.shown.cards[at].open), {
          kind: "turn",
        });
      }
    }
    return marks;
  }

  /**
   * Runs a tap's work once the taps before it have had their effect, so that none is lost on a slow connection.
   * It is dropped if the move has been sent meanwhile, or one of those taps has failed.
   * @param {() => unknown} work
   */
  inOrder(work) {
    const { table } = this;
    const { epoch } = table;
    if (table.sending || !table.playable) return undefined;
    return (this.#taps = this.#taps
      .then(() => table.idle())
      .then(() => this.settle())
      .then(() => table.epoch === epoch && !table.sending && work())
      .catch(complain));
  }

  /** @param {string} cell */
  tap(cell) {
    const shown = this.marks.get(cell);
    return this.inOrder(() => {
      const mark = this.marks.get(cell);
      if (shown && shown.kind !== mark?.kind) return undefined;
      if (cell === this.lifted) return this.take("lift");
      if (mark) return mark.play();
      return this.tool === "run" && this.options("rotate").some(({ at }) => at === cell) && this.take("turn");
    });
  }

  /** @param {string} tool */
  take(tool) {
    this.tool = tool;
    this.lifted = this.#form = null;
    this.table.onChange();
  }

  get canTurnCard() {
    return (
      this.placements.some(({ open }) => open && open !== this.form) || (!this.lifted && this.otherForms.length > 0)
    );
  }

  /** Turns the card in hand, or else the one just put down, which is free until the move is confirmed. */
  turnCard() {
    if (!this.placements.length)
      return this.table.stage([nextForm(this.otherForms, this.table.steps.at(-1)?.action.open)], 1);
    this.#form = nextForm(this.placements, this.form).open;
    return this.table.onChange();
  }

  /** @param {string} cell */
  #lift(cell) {
    this.lifted = cell;
    this.#form = this.placements.find((action) => this.#isHinted(action))?.open ?? this.table.shown.cards[cell].open;
    this.table.onChange();
  }

  /** @param {Action} action */
  #isHinted(action) {
    return this.hint !== null && isSame(action, this.hint.next);
  }
}
