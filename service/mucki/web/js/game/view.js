/** Lays out a game that has begun, and keeps it in step with its table. */
import { asides, offerOfThisRematch } from "../account/asides.js";
import { portrait } from "../board/art.js";
import { Board } from "../board/board.js";
import { fill, h } from "../core/dom.js";
import { nameOf, t, word } from "../core/i18n.js";
import { render } from "../core/render.js";
import { recoveryCode, session } from "../core/session.js";
import { button } from "../core/ui.js";
import { wayOn } from "../tournaments/ways.js";
import { company } from "./company.js";
import { controls, instruction, keepFocus } from "./controls.js";
import { diceCheck, replay, result } from "./ending.js";
import { Hand, numbered, target } from "./hand.js";
import { aroundBoard } from "./layout.js";
import { ProposalView } from "./proposal.js";
import { proposalButtons } from "./proposing.js";
import { quitButtons } from "./quitting.js";
import { reactionButtons } from "./reactions.js";
import { Roll } from "./roll.js";
import { sharingCard } from "./sharing.js";
import { awaitsPlayer, clockOf, pile, playerList } from "./status.js";
import { isTold, lines, notTakenBack, sinceMyTurn, surprise } from "./story.js";

const watchersNote = () =>
  h("p", { class: "card" }, t("You are only watching."), " ", h("a", { href: "#/" }, t("Play a game yourself")));

/** @param {Schemas["GameRound"]} tournament */
const tournamentNote = ({ id, round }) =>
  h(
    "p",
    { class: "card" },
    t("Round {round}", { round }),
    " · ",
    h("a", { href: `#/tournaments/${id}` }, t("To the tournament")),
  );

/**
 * Says what the server has rolled, until the player acts. On a shared device, the prompt needs the room for a name.
 * @param {import("./table.js").Table} table @param {GameEvent} [latest]
 */
function rolledForMe({ stored, playable, steps, sending }, latest) {
  const isNews = playable && !steps.length && !sending && latest?.auto_roll && !latest.turn_ended;
  return isNews && stored.my_seats.length === 1 ? t("You have rolled a {die}.", { die: latest.die ?? 0 }) : "";
}

export class GameView {
  #title = h("span");
  #players = h("div", { class: "seats" });
  #speaker = h("span", { class: "speaker" });
  #prompt = h("p", { class: "prompt", role: "status" });
  #aside = h("p", { class: "aside", role: "status" });
  #roll = new Roll();
  #deadline = h("p", { class: "deadline" });
  #controls = h("div", { class: "controls" });
  #reminder = h("p", { class: "reminder" });
  #panel = h(
    "section",
    { class: "card panel" },
    h("div", { class: "say" }, this.#speaker, h("div", {}, this.#prompt, this.#aside), this.#roll.element),
    this.#deadline,
    this.#controls,
    this.#reminder,
  );
  #below = h("div", {}, this.#panel);
  #proposal;
  #lookBack = h("div", { class: "stack" });
  #pile = h("section", { class: "card supply" });
  #story = h("section", { class: "card story" });
  #company = h("section", { class: "card" });
  #sideButtons = h("div", { class: "side-buttons plays" });
  /** @type {HTMLElement | undefined} */
  #wayOn;
  #moveFocusOn;

  /** @param {import("./table.js").Table} table @param {HTMLElement} nextGame */
  constructor(table, nextGame) {
    this.table = table;
    this.hand = new Hand(table);
    this.nextGame = nextGame;
    this.#proposal = new ProposalView(table);
    this.#panel.prepend(this.#proposal.status);
    this.#below.append(this.#proposal.question);
    const { rows } = table.stored.board;
    const { tournament, starter, my_seats: seats } = table.stored;
    this.board = new Board(rows, (cell) => this.hand.tap(cell));
    this.side = h(
      "div",
      {},
      asides,
      this.#lookBack,
      tournament && session() && tournamentNote(tournament),
      starter !== null && (seats.length ? !session()?.pupil_of && sharingCard(table) : watchersNote()),
      this.#pile,
      this.#story,
      this.#sideButtons,
      this.#company,
    );
    const parts = { above: this.#players, below: this.#below, side: this.side };
    this.element = aroundBoard(this.#title, this.board, parts);
    this.#moveFocusOn = keepFocus(this.#controls, this.board, table.signal);
  }

  show() {
    const { table, hand } = this;
    const { shown, stored } = table;
    hand.settle();
    render(this.#title, () => stored.players.map(nameOf).join(" · "));
    const past = notTakenBack(table.events.slice(0, shown.version));
    const sinceTurn = stored.turn ? sinceMyTurn(stored, past) : [];
    const actor = table.frame ? past.at(-1)?.seat : stored.turn?.seat;

    const { marks } = hand;
    const numbers = numbered(hand.hint?.actions ?? []);
    this.board.show(
      { ...shown, turn: actor === undefined ? null : { seat: actor } },
      marks,
      this.#notes(table.frame ? past.slice(-1) : sinceTurn, numbers),
      numbers,
    );
    if (stored.turn) {
      // A move that is only laid out has given nobody a place yet.
      const game = table.frame ?? stored;
      render(this.#players, () => playerList(game, actor));
      this.#showPanel(actor ?? stored.turn.seat, past);
    } else this.#showEnding();
    this.#pile.hidden = !stored.turn;
    render(this.#pile, () => [h("h2", {}, t("Pile")), pile(shown)]);
    this.#showStory(sinceTurn, past);
    render(this.#sideButtons, () => [reactionButtons(table), proposalButtons(table), quitButtons(table)]);
    render(this.#company, () => {
      const others = company(table);
      this.#company.hidden = !others;
      return others && [h("h2", {}, t("At this table")), others];
    });
    // In the panel while there is room, and else just below it.
    const home = stored.turn && !table.playable ? this.#panel : this.side;
    if (this.nextGame.parentNode !== home)
      home.insertBefore(this.nextGame, home === this.side ? home.firstChild : null);
    Object.assign(this.element.dataset, { version: stored.version, busy: table.busy || Boolean(table.frame) });
    if (table.playable) this.#moveFocusOn(hand);
  }

  /** @param {GameEvent[]} recent @param {Map<string, string>} hinted */
  #notes(recent, hinted) {
    const notes = new Map();
    for (const { action } of recent) if (action) notes.set(target(action), "recent");
    for (const cell of hinted.keys()) notes.set(cell, "hint");
    return notes.set(this.hand.lifted, "lifted");
  }

  #showEnding() {
    const { table } = this;
    const game = table.stored;
    if (game.tournament) this.#wayOn ??= wayOn(game.tournament, game.id, table.signal);
    render(this.#players, () => result(table, offerOfThisRematch, this.#wayOn));
    this.#panel.remove();
    this.#proposal.question.remove();
    if (game.starter === null || this.#below.querySelector(".replay") || table.events.length < game.version) return;
    fill(this.#below, replay(table));
    fill(this.#lookBack, diceCheck(table));
  }

  /** @param {number} seat @param {GameEvent[]} past */
  #showPanel(seat, past) {
    const { table, hand } = this;
    const { deadline, clock, paused_until: pausedUntil, tournament } = table.stored;
    const prompt =
      (table.frame && past.at(-1)?.text) || `${rolledForMe(table, past.at(-1))} ${instruction(hand)}`.trim();
    const aside =
      (table.playable && hand.hint?.why) ||
      (!table.steps.length && surprise(table.stored, notTakenBack(table.events))) ||
      "";
    if (prompt !== this.#prompt.textContent) this.#prompt.textContent = prompt;
    if (aside !== this.#aside.textContent) this.#aside.textContent = aside;
    this.#panel.classList.toggle("mine", table.playable);
    this.#panel.classList.toggle("sending", table.sending);
    render(this.#speaker, () => portrait(table.shown.players[seat]));
    const isMyClock = table.stored.my_turn && deadline && !pausedUntil && !awaitsPlayer(table.stored);
    const isAtStake = isMyClock && clock?.on_timeout === "resign";
    this.#deadline.classList.toggle("hold-up", Boolean(tournament?.paused));
    render(this.#deadline, () => [clockOf(table.stored), isAtStake && ` · ${word("timeout", "resign")}`]);

    // The code's own note lies below the fold, and the next visit may be weeks away.
    const isTimeToRemind =
      Boolean(recoveryCode()) && !table.stored.my_turn && table.stored.players[seat].kind === "human";
    render(this.#reminder, () => isTimeToRemind && h("a", { href: "#/settings" }, t("Write down your recovery code")));

    this.#roll.show(hand);

    render(this.#controls, () => controls(hand, this.#proposal.control()));
    this.#proposal.show(this.#below);
  }

  /** @param {GameEvent[]} sinceTurn @param {GameEvent[]} past */
  #showStory(sinceTurn, past) {
    const { table } = this;
    const told = (sinceTurn.length ? sinceTurn : past.filter(isTold).slice(-4)).slice(-16);
    this.#story.hidden = !table.stored.turn || !told.length;
    const moves = sinceTurn.filter(({ action }) => action);
    render(this.#story, () => [
      h("h2", {}, sinceTurn.length ? t("Since your last turn") : t("Just now")),
      h("ol", {}, lines(table.stored, told)),
      moves.length > 0 &&
        button(t("Watch again"), () => table.busy || table.watchAgain(moves), { class: "quiet", "data-do": "again" }),
    ]);
  }
}
