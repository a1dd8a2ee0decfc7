/** A game's latest proposal: the question for those who must answer, and for everybody how it stands. */
import { portrait } from "../board/art.js";
import { call, isProblem } from "../core/api.js";
import { h } from "../core/dom.js";
import { nameAmong, t, word } from "../core/i18n.js";
import { render } from "../core/render.js";
import { mayPlay } from "../core/session.js";
import { shieldBriefly } from "../core/taps.js";
import { dateOf } from "../core/time.js";
import { button, toast } from "../core/ui.js";
import { takeBackButton } from "./proposing.js";
import { clockOf, mustAnswer } from "./status.js";
import { toBeUndone } from "./story.js";

/** @typedef {Schemas["Proposal"]} Proposal */

/** A key that changes whenever there is news of a proposal, as when `saw_chance` turns true. @param {Game} game */
export function proposalKey({ proposal, last_proposal: last }) {
  const latest = proposal ?? last;
  return latest ? [latest.id, latest.saw_chance, latest.outcome].join() : "";
}

/** @param {Game} game */
function standing({ proposal, last_proposal: last, players, my_seats: seats, paused_until: pausedUntil }) {
  const latest = proposal ?? last;
  if (!latest || !seats.length) return "";
  if (latest.type === "pause" && latest.outcome === "accepted" && !pausedUntil) return "";
  const facts = { proposal: word("proposal", latest.type) || t("Proposal") };
  if (latest.outcome) return word("outcome", latest.outcome, facts);
  if (latest.waiting_for.some((seat) => seats.includes(seat))) return t("{proposal}: waiting for you", facts);
  if (players.length === 2) return t("{proposal}: no answer yet", facts);
  return t("{proposal}: not everybody has answered", facts);
}

export class ProposalView {
  /** A label on the panel's edge. It takes no room, so nothing moves when it comes or goes. */
  status = h("p", { class: "proposal-status", role: "status" });
  /** It lies over the panel, so that it is in view and the board stays where it is. */
  question = h("div", { class: "question" });
  /** @type {string | undefined} */
  #shownKey;
  #postponedKey = "";

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {HTMLElement} place Holds the panel and the question. */
  show(place) {
    const game = this.table.stored;
    const key = proposalKey(game);
    const isAsked = mustAnswer(game) && mayPlay() && key !== this.#postponedKey;
    render(this.question, () => isAsked && game.proposal && this.#card(game, game.proposal));
    render(this.status, () => standing(game));
    if (key && key !== (this.#shownKey ?? key) && game.turn && game.my_seats.length) shieldBriefly(place);
    this.#shownKey = key;
  }

  /** The one thing that the player can do about a proposal from the panel, if there is any. */
  control() {
    const { stored: game, frame, steps } = this.table;
    const { proposal } = game;
    if (!mayPlay()) return false;
    if (mustAnswer(game)) return button(t("Answer"), () => this.#postpone(""), { "data-do": "answer" });
    if (steps.length) return false;
    if (!proposal) return !frame && takeBackButton(this.table);
    return (
      game.my_seats.includes(proposal.seat) &&
      button(t("Withdraw my proposal"), () => this.#send("DELETE", proposal.id), {
        class: "quiet",
        "data-do": `withdraw-${proposal.id}`,
      })
    );
  }

  /** @param {Game} game @param {Proposal} proposal */
  #card(game, { id, type, seat, until, saw_chance: sawChance }) {
    const facts = { name: nameAmong(game.players, seat), time: until ? dateOf(until) : "" };
    const steps =
      type === "take_back" ? toBeUndone(game, this.table.events).filter((event) => event.seat === seat) : [];
    const undone = steps.flatMap(({ die, text }) => (die ? [] : text)).join(" ");
    /** The id in `data-do` keeps a finger or the focus from passing to the next proposal. @param {string} verb @param {string} label */
    const answer = (verb, label) =>
      button(label, () => this.#send("POST", `${id}/${verb}`), {
        class: verb === "accept" && "primary",
        "data-do": `${verb}-${id}`,
      });
    return h(
      "section",
      { class: "card panel mine", "aria-label": t("Proposal") },
      h(
        "div",
        { class: "say" },
        h("span", { class: "speaker" }, portrait(game.players[seat])),
        h(
          "div",
          { role: "alert" },
          h("p", { class: "prompt" }, word("asking", type, facts) || t("Proposal")),
          sawChance &&
            h("p", { class: "aside" }, t("{name} has already seen a die or a card that will come again.", facts)),
          undone && h("p", { class: "fine" }, t("The move: {steps}", { steps: undone })),
        ),
      ),
      h("p", { class: "deadline" }, clockOf(game)),
      h(
        "div",
        { class: "commit" },
        answer("accept", t("Accept")),
        answer("decline", t("Decline")),
        // It shares `data-do` with Answer, so that the keyboard's focus passes from one to the other.
        button(t("Later"), () => this.#postpone(proposalKey(game)), { "data-do": "answer" }),
      ),
    );
  }

  /** @param {string} key Of the proposal whose question is put aside, or "" to bring it back. */
  #postpone(key) {
    this.#postponedKey = key;
    this.table.onChange();
  }

  /** @param {string} method @param {string} path Under the game's proposals. */
  async #send(method, path) {
    const { table } = this;
    try {
      await call(method, `${table.path}/proposals/${path}`, method === "POST" ? {} : undefined, { repeat: true });
    } catch (error) {
      // The server knows only a game's latest proposal.
      if (!isProblem(error, "proposal_ended", "not_found")) throw error;
      toast(t("That proposal is no longer open."));
    }
    await table.refresh();
  }
}
