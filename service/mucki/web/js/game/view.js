/** Lays out a game that has begun, and keeps it in step with its table. */
import { die, icon, portrait } from "../board/art.js";
import { Board } from "../board/board.js";
import { animate, fill, h } from "../core/dom.js";
import { fromNow, nameOf, t } from "../core/i18n.js";
import { button } from "../core/ui.js";
import { controls, dieAndPoints, instruction } from "./controls.js";
import { ending } from "./ending.js";
import { Hand, target } from "./hand.js";
import { quitButtons } from "./quitting.js";
import { reactionButtons } from "./reactions.js";
import { pile, playerList } from "./status.js";
import { lines, sinceMyTurn, tell } from "./story.js";

const ROLLING = [
  { rotate: "-540deg", translate: "-30px -24px", scale: 0.5 },
  { translate: "4px 2px", scale: 1.15, offset: 0.7 },
  { rotate: "0deg" },
];

export class GameView {
  #players = h("div", { class: "seats" });
  #speaker = h("span", { class: "speaker" });
  #prompt = h("p", { class: "prompt", role: "status" });
  #die = h("span", { class: "die", role: "img" });
  #points = h("span", { class: "points" });
  #deadline = h("p", { class: "deadline" });
  #controls = h("div", { class: "controls" });
  #panel = h(
    "section",
    { class: "card panel" },
    h("div", { class: "say" }, this.#speaker, this.#prompt, h("div", { class: "roll" }, this.#die, this.#points)),
    this.#deadline,
    this.#controls,
  );
  #ending = h("div", { class: "stack" });
  #pile = h("section", { class: "card supply" });
  #story = h("section", { class: "card story" });
  #sideButtons = h("div", { class: "side-buttons" });
  #rolled = "";
  #drawnFor = "";
  #standing = "";
  #playedByKeyboard = false;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.hand = new Hand(table);
    this.board = new Board(table.stored.board.rows, (cell) => this.hand.tap(cell));
    this.element = h(
      "div",
      { class: "game" },
      h("h1", { class: "unseen" }, table.stored.players.map(nameOf).join(" · ")),
      this.#players,
      h("div", { class: "garden" }, this.board.element),
      h("div", { class: "side stack" }, this.#panel, this.#ending, this.#pile, this.#story, this.#sideButtons),
    );
    const { signal } = table;
    document.addEventListener("keydown", () => (this.#playedByKeyboard = true), { signal });
    document.addEventListener("pointerdown", () => (this.#playedByKeyboard = false), { signal });
    const ticking = setInterval(() => this.#showDeadline(), 1000);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  show() {
    const { table, hand } = this;
    const { shown, stored } = table;
    hand.settle();
    const past = table.events.slice(0, shown.version);
    const sinceTurn = stored.turn ? sinceMyTurn(stored, past) : [];
    const actor = table.frame ? past.at(-1)?.seat : stored.turn?.seat;

    const { marks } = hand;
    this.board.show(
      { ...shown, turn: actor === undefined ? null : { seat: actor } },
      marks,
      this.#notes(table.frame ? past.slice(-1) : sinceTurn),
    );
    fill(this.#players, playerList(shown, actor));
    this.#panel.hidden = this.#pile.hidden = !stored.turn;
    if (stored.turn) this.#showPanel(actor ?? stored.turn.seat, past.at(-1));
    else if (!this.#ending.firstChild && table.events.length === stored.version) fill(this.#ending, ending(table));
    fill(this.#pile, h("h2", {}, t("pile")), pile(shown));
    this.#showStory(sinceTurn, past);
    const standing = JSON.stringify([stored.turn?.seat, stored.players.map(({ rank }) => rank)]);
    if (standing !== this.#standing) fill(this.#sideButtons, reactionButtons(table), quitButtons(table));
    this.#standing = standing;
    Object.assign(this.element.dataset, { version: stored.version, busy: table.busy || Boolean(table.frame) });

    // The control that had the focus may be gone: hand it to whatever comes next.
    if (this.#playedByKeyboard && table.playable && document.activeElement === document.body) {
      const [cell] = marks.keys();
      const next = this.#controls.querySelector(/** @type {"button"} */ (".primary, .tools [aria-disabled=false]"));
      if (next) next.focus();
      else if (cell) this.board.focus(cell);
    }
  }

  /** @param {GameEvent[]} recent */
  #notes(recent) {
    const notes = new Map();
    for (const { action } of recent) if (action) notes.set(target(action), "recent");
    for (const action of this.hand.hint?.actions ?? []) notes.set(action.from, "hint").set(target(action), "hint");
    return notes.set(this.hand.lifted, "lifted");
  }

  /** @param {number} seat @param {GameEvent} [latest] */
  #showPanel(seat, latest) {
    const { table, hand } = this;
    const text = (table.frame && latest && tell(table.shown, latest)) || instruction(hand);
    if (text !== this.#prompt.textContent) this.#prompt.textContent = text;
    this.#panel.classList.toggle("mine", table.playable);
    fill(this.#speaker, portrait(table.shown.players[seat]));

    const { value, points, turn } = dieAndPoints(hand);
    this.#die.hidden = this.#points.hidden = !value;
    this.#die.setAttribute("aria-label", t("die_shows", { die: value ?? 0 }));
    if (`${turn} ${value}` !== this.#rolled) {
      fill(this.#die, die(value));
      if (value && this.#rolled) animate(this.#die, ROLLING, 650);
      this.#rolled = `${turn} ${value}`;
    }
    fill(
      this.#points,
      Array.from({ length: value ?? 0 }, (_, i) => h("span", { class: i >= points && "spent" }, icon("star"))),
      h("span", { class: "unseen" }, t("points_left", { points })),
    );

    // Buttons are kept while nothing about them changes, so that a redraw cannot swallow a tap.
    const moment = JSON.stringify([
      table.shown.version,
      table.playable,
      table.steps.map(({ action }) => action),
      hand.tool,
      hand.lifted,
      hand.form,
      hand.hint,
    ]);
    if (moment !== this.#drawnFor) fill(this.#controls, controls(hand));
    this.#drawnFor = moment;
    this.#showDeadline();
  }

  #showDeadline() {
    const { deadline } = this.table.stored;
    this.#deadline.textContent = deadline ? t("deadline", { when: fromNow(deadline) }) : "";
  }

  /** @param {GameEvent[]} sinceTurn @param {GameEvent[]} past */
  #showStory(sinceTurn, past) {
    const { table } = this;
    const told = sinceTurn.length ? sinceTurn : past.filter((event) => tell(table.stored, event)).slice(-4);
    this.#story.hidden = !table.stored.turn || !told.length;
    const moves = sinceTurn.filter(({ action }) => action);
    fill(
      this.#story,
      h("h2", {}, t(sinceTurn.length ? "since_your_turn" : "latest")),
      h("ol", {}, lines(table.stored, told.slice(-16))),
      moves.length > 0 &&
        button(t("watch_again"), () => table.busy || table.watchAgain(moves), { class: "quiet", "data-do": "again" }),
    );
  }
}
