/** What an analysis says, in a child's words. It never scolds. */
import { nameAmong, t, word } from "../core/i18n.js";

/** In chance to win: luck that is worth a word in a turn, and a game's loss below which one has played well. */
const [LUCKY_TURN, SMALL_LOSS] = [0.05, 0.1];

/** A game that began at a position lacks the first turns. @param {AnalysedTurn[]} turns @param {number} number */
export const turnNumbered = (turns, number) => turns[number - turns[0].number];

/** @param {AnalysedTurn} turn */
export const isMissed = ({ verdict, automatic }) => !automatic && (verdict === "mistake" || verdict === "blunder");

/** @param {AnalysedTurn} turn */
export const remarkOn = ({ luck, loss, merit, verdict, automatic }) =>
  [
    Math.abs(luck) >= LUCKY_TURN && (luck > 0 ? t("Lucky!") : t("Bad luck!")),
    automatic ? t("A bot took over that turn.") : loss + merit > 0 && word("verdict", verdict),
  ]
    .filter(Boolean)
    .join(" ");

/** @param {Game} game @param {AnalysedTurn} turn */
export function causeOf(game, turn) {
  const [luck, name] = [Math.abs(turn.luck), nameAmong(game.players, turn.seat)];
  if (isMissed(turn) && turn.loss > luck) return t("{name} had a stronger move.", { name });
  if (luck >= LUCKY_TURN) return turn.luck > 0 ? t("{name} was lucky.", { name }) : t("{name} was unlucky.", { name });
  return t("{name} changed the race.", { name });
}

/** @param {Game} game @param {Analysis} analysis */
function onTheDice({ my_seats: seats, players, winner }, { luckiest, unluckiest }) {
  if (luckiest === null && unluckiest === null) return t("No single player was especially lucky or unlucky.");
  if (luckiest === null) return t("The dice were unkind to {name}.", { name: nameAmong(players, Number(unluckiest)) });
  if (seats.length !== 1 || seats[0] !== luckiest)
    return t("The dice were kind to {name}.", { name: nameAmong(players, luckiest) });
  return winner === luckiest ? t("The dice were kind to you.") : t("The dice were not against you.");
}

/** Sentences, each with the turn that it is about. @param {Game} game @param {Analysis} analysis */
export function summary(game, analysis) {
  const { turns, players } = analysis;
  const isAlone = game.my_seats.length === 1;
  const isOwn = (/** @type {{seat: number}} */ { seat }) => !game.my_seats.length || game.my_seats.includes(seat);
  /** @type {[string, AnalysedTurn?][]} */
  const said = [[onTheDice(game, analysis)]];
  for (const { seat, best_turn: turn } of players.filter(isOwn)) {
    const name = nameAmong(game.players, seat);
    if (turn)
      said.push([
        isAlone
          ? t("Your best move was in turn {turn}.", { turn, name })
          : t("{name} found a fine move in turn {turn}.", { turn, name }),
        turnNumbered(turns, turn),
      ]);
  }
  if (!isAlone) return said;
  const [worst] = turns.filter((turn) => isOwn(turn) && isMissed(turn)).sort((a, b) => b.loss - a.loss);
  if (worst) said.push([t("Turn {turn} has a trick for next time.", { turn: worst.number }), worst]);
  else if (said.length > 1 && players[game.my_seats[0]].loss < SMALL_LOSS) said.push([t("You played really well!")]);
  return said;
}

/** @param {Action[]} actions */
export const inWords = (actions) =>
  actions.map(({ type, from = "", at, to }) => word("better", type, { from, cell: at ?? to ?? "" })).join(" ");
