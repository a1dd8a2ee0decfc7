/** Lays out a game that has begun, and keeps it in step with its table. */
import { asides } from "../account/asides.js";
import { signInLink } from "../account/signing.js";
import { portrait } from "../board/art.js";
import { Board } from "../board/board.js";
import { fill, h } from "../core/dom.js";
import { nameOf, t, word } from "../core/i18n.js";
import { render } from "../core/render.js";
import { mayPlay, recoveryCode, session } from "../core/session.js";
import { ShieldedPart } from "../core/shielded.js";
import { bringIntoView } from "../core/taps.js";
import { button } from "../core/ui.js";
import { wayOn } from "../tournaments/ways.js";
import { company } from "./company.js";
import { controls, hintedStep, instruction, keepFocus } from "./controls.js";
import { diceCheck, rematchChoice, result } from "./ending.js";
import { Hand, target } from "./hand.js";
import { rematchOfferAfter } from "./invitation.js";
import { aroundBoard } from "./layout.js";
import { nextGameLink } from "./next-game.js";
import { ProposalView, proposalKey } from "./proposal.js";
import { proposalButtons } from "./proposing.js";
import { quitButtons } from "./quitting.js";
import { reactionButtons } from "./reactions.js";
import { replay } from "./replay.js";
import { Roll } from "./roll.js";
import { sharingCard } from "./sharing.js";
import { awaitsPlayer, clockOf, pile, playerList } from "./status.js";
import { arrivals, isTold, lines, notTakenBack, sinceMyTurn, surprise } from "./story.js";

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

/** What the player must not miss. Whenever there is a new one of these, the view goes back to the board. @param {Game} game */
const newsIn = (game) =>
  [
    game.status,
    game.my_turn && `turn ${game.turn?.number} ${game.turn?.seat}`,
    ...game.players.map(({ seat, rank }) => rank && `out of the race ${seat}`),
    proposalKey(game),
    rematchOfferAfter(game.id)?.id,
  ].filter(Boolean);

export class GameView {
  #title = h("span");
  #players = h("div", { class: "seats" });
  #speaker = h("span", { class: "speaker" });
  #prompt = h("p", { class: "prompt", role: "status" });
  #aside = h("p", { class: "aside", role: "status" });
  #roll = new Roll();
  #deadline = h("p", { class: "deadline" });
  #controls = h("div", { class: "controls" });
  #panel = h(
    "section",
    { class: "card panel" },
    h("div", { class: "say" }, this.#speaker, h("div", {}, this.#prompt, this.#aside), this.#roll.element),
    this.#deadline,
    this.#controls,
  );
  #below = h("div", {}, this.#panel);
  #proposal;
  #nextGame = h("div", { class: "stack" });
  #rematch = new ShieldedPart();
  #sharing;
  #lookBack = h("div", { class: "stack" });
  #pile = h("section", { class: "card supply" });
  #story = h("section", { class: "card story" });
  #company = h("section", { class: "card" });
  #sideButtons = h("div", { class: "side-buttons plays" });
  /** @type {HTMLElement | undefined} */
  #wayOn;
  #moveFocusOn;
  #news;

  /** @param {import("./table.js").Table} table @param {import("../people/blocking.js").Blocked} blocked */
  constructor(table, blocked) {
    this.table = table;
    this.hand = new Hand(table);
    this.blocked = blocked;
    this.#news = newsIn(table.stored);
    this.#proposal = new ProposalView(table);
    this.#panel.prepend(this.#proposal.status);
    this.#below.append(this.#proposal.question);
    const { rows } = table.stored.board;
    const { tournament, origin, my_seats: seats } = table.stored;
    this.#sharing = seats.length && !session()?.pupil_of ? sharingCard(table) : null;
    this.board = new Board(rows, (cell) => this.hand.tap(cell));
    const side = h(
      "div",
      {},
      this.#nextGame,
      asides,
      this.#lookBack,
      origin && h("p", { class: "card" }, t("This is a practice game from a position. It does not count.")),
      tournament && session() && tournamentNote(tournament),
      seats.length ? this.#sharing?.element : watchersNote(),
      this.#pile,
      this.#story,
      this.#sideButtons,
      this.#company,
    );
    const parts = { above: this.#players, below: this.#below, side };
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

    this.board.show(
      { ...shown, turn: actor === undefined ? null : { seat: actor } },
      hand.marks,
      this.#notes(table.frame ? past.slice(-1) : sinceTurn),
    );
    this.board.element.classList.toggle("guided", hand.hint !== null);
    // In the panel while there is room, and else just below it.
    const hasRoom = stored.turn !== null && (!table.playable || stored.turn.phase === "roll");
    render(this.#nextGame, () => !hasRoom && nextGameLink(stored));
    if (stored.turn) {
      // A move that is only laid out has given nobody a place yet.
      const game = table.frame ?? stored;
      render(this.#players, () => playerList(game, actor));
      this.#showPanel(actor ?? stored.turn.seat, past, hasRoom);
    } else this.#showEnding();
    this.#pile.hidden = !stored.turn;
    render(this.#pile, () => [h("h2", {}, t("Pile")), pile(shown)]);
    this.#showStory(sinceTurn, past);
    render(this.#sideButtons, () => [
      reactionButtons(table, () => this.#showStage()),
      proposalButtons(table),
      quitButtons(table),
    ]);
    render(this.#company, () => {
      const others = company(table, this.blocked);
      this.#company.hidden = !others;
      return others && [h("h2", {}, t("At this table")), others];
    });
    this.#sharing?.draw();
    Object.assign(this.element.dataset, { version: stored.version, busy: table.busy || Boolean(table.frame) });
    if (table.playable) this.#moveFocusOn(hand);
    const news = newsIn(stored);
    if (news.some((each) => !this.#news.includes(each))) this.#showStage();
    this.#news = news;
  }

  /** Scrolls back to the board, and to the panel or the result. */
  #showStage() {
    bringIntoView(this.board.element, this.table.stored.turn ? this.#below : this.#players);
  }

  /** @param {GameEvent[]} recent */
  #notes(recent) {
    const notes = new Map();
    for (const { action } of recent) if (action) notes.set(target(action), "recent");
    return notes.set(this.hand.hintedCell, "hint").set(this.hand.lifted, "lifted");
  }

  #showEnding() {
    const { table } = this;
    const game = table.stored;
    if (game.tournament) this.#wayOn ??= wayOn(game.tournament, game.id, table.signal);
    else this.#rematch.show(() => rematchChoice(game));
    render(this.#players, () => result(game, this.#wayOn ?? this.#rematch.element));
    this.#panel.remove();
    this.#proposal.question.remove();
    if (this.#below.querySelector(".replay") || table.events.length < game.version) return;
    fill(this.#below, replay(table));
    fill(this.#lookBack, diceCheck(table));
  }

  /** @param {number} seat @param {GameEvent[]} past @param {boolean} hasRoom For links that lead away. */
  #showPanel(seat, past, hasRoom) {
    const { table, hand } = this;
    const { deadline, clock, paused_until: pausedUntil, tournament } = table.stored;
    const prompt =
      (table.frame && past.at(-1)?.text) ||
      hintedStep(hand) ||
      `${rolledForMe(table, past.at(-1))} ${instruction(hand)}`.trim();
    // The events can be ahead of the game that is stored.
    const all = notTakenBack(table.events.slice(0, table.stored.version));
    const news = table.steps.length ? [] : [surprise(table.stored, all), arrivals(table.stored, all)];
    const aside = table.playable && hand.hint ? word("motive", hand.hint.motive) : news.filter(Boolean).join(" ");
    if (prompt !== this.#prompt.textContent) this.#prompt.textContent = prompt;
    if (aside !== this.#aside.textContent) this.#aside.textContent = aside;
    this.#panel.classList.toggle("mine", table.playable);
    this.#panel.classList.toggle("sending", table.sending);
    render(this.#speaker, () => portrait(table.shown.players[seat]));
    const isMyClock = table.stored.my_turn && deadline && !pausedUntil && !awaitsPlayer(table.stored);
    const isAtStake = isMyClock && clock?.on_timeout === "resign";
    this.#deadline.classList.toggle("hold-up", Boolean(tournament?.paused));
    render(this.#deadline, () => [clockOf(table.stored), isAtStake && ` · ${t("then you lose")}`]);

    // The code's own note lies below the fold, and the next visit may be weeks away.
    const isTimeToRemind =
      Boolean(recoveryCode()) && !table.stored.my_turn && table.stored.players[seat].kind === "human";
    const link = () => {
      if (!mayPlay()) return table.stored.my_seats.length > 0 && signInLink();
      return (
        nextGameLink(table.stored) ||
        (isTimeToRemind && h("a", { class: "reminder", href: "#/settings" }, t("Write down your recovery code")))
      );
    };
    this.#roll.show(hand);
    render(this.#controls, () => controls(hand, [this.#proposal.control(), hasRoom && link()]));
    this.#proposal.show(this.#below);
  }

  /** @param {GameEvent[]} sinceTurn @param {GameEvent[]} past */
  #showStory(sinceTurn, past) {
    const { table } = this;
    const told = (sinceTurn.length ? sinceTurn : past.filter(isTold).slice(-4)).slice(-16);
    this.#story.hidden = !table.stored.turn || !told.length;
    const moves = sinceTurn.filter(({ action }) => action);
    const watchAgain = () => {
      this.#showStage();
      return table.busy || table.watchAgain(moves);
    };
    render(this.#story, () => [
      h("h2", {}, sinceTurn.length ? t("Since your last turn") : t("Just now")),
      h("ol", {}, lines(table.stored, told)),
      moves.length > 0 && button(t("Watch again"), watchAgain, { class: "quiet", "data-do": "again" }),
    ]);
  }
}
