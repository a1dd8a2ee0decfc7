/** The rules in words. `ours` is what we decided where the printed rulebook leaves a case open. */
import { inContext, t } from "../core/i18n.js";

/** @returns {Record<string, {title: string, book: string, ours?: string}>} */
export const rulebook = () => ({
  goal: {
    title: t("Race to the flag"),
    book: t("Choose a molehill to start from. The first mole on a finish wins."),
    ours: t("The boards and the tunnel shapes are our own. No exact roll is needed."),
  },
  first: {
    title: t("Who starts?"),
    book: t("If only one of you has seen a real mole, they start. Otherwise the youngest does."),
    ours: t("A tie goes to a lot. Whoever starts picks their molehill last."),
  },
  roll: {
    title: t("Roll the die"),
    book: t(
      "You get 1, 2 or 3 points. A star is a point, and the stars on this page show what things cost. Spend them all in this turn.",
    ),
    ours: t("If nothing can be done, the turn ends."),
  },
  pile: {
    title: t("The pile"),
    book: t(
      "There are only ten tunnel cards, and everybody shares them. The danger cards are shuffled into the same pile. Once it is empty, move the cards on the board.",
    ),
    ours: t("Three straights, four curves, two tees and one cross."),
  },
  dig: {
    title: t("Dig"),
    book: t("Draw a card and lay it at a start or at the end of a tunnel, never on a rock."),
    ours: t("One opening that fits is enough."),
  },
  run: {
    title: t("Run"),
    book: t("Your mole goes one cell along any tunnel."),
    ours: t("Not onto another mole, nor back onto a start."),
  },
  turn: {
    title: t("Turn a card"),
    book: t("Turn a tunnel card where it lies."),
    ours: t("Any card, even one under a mole."),
  },
  lift: {
    title: t("Move a card"),
    book: t("Lay a tunnel card somewhere else. The next player cannot move a card that was just placed."),
    ours: t("A padlock shows that. A card under a mole stays too."),
  },
  danger: {
    title: t("Danger!"),
    book: t(
      "If you draw a danger card from the pile, put it on any empty cell to block it. That costs your whole roll.",
    ),
    ours: t("You must place it. No mole can enter that cell."),
  },
  late_danger: {
    title: t("Danger in mid-turn"),
    book: t(
      "If you draw a danger card after spending points, your turn ends at once, and the points that are left are lost.",
    ),
    ours: t(
      "The rulebook leaves this case open. You hold the card and place it after your next roll, which it uses up. A game can also be set to place it at once.",
    ),
  },
  shoo: {
    title: t("Move a danger card"),
    book: t("Move a danger card out of your way."),
    ours: t("It may go to any empty cell."),
  },
  under: {
    title: inContext("heading of a rule", "Pass under"),
    book: t("Slip under a mole right in front of you, into the tunnel behind it."),
    ours: t("In a straight line, and not onto a finish."),
  },
  variants: {
    title: t("Variants"),
    book: t("The usual game has one danger card for each player. Junior has none, and Expert has all six."),
    ours: t("Under “More options” you can also play on until all have a place, or set a time limit."),
  },
  buttons: {
    title: t("Done and Undo"),
    book: t(
      "Tap whatever glows. Undo takes a step back, and Done sends your move. Rolling and drawing are final, and drawing sends the steps before it too. Hint shows a good move.",
    ),
  },
  keys: {
    title: t("With the keyboard"),
    book: t("Tab goes to the board and to the buttons. The arrow keys walk the board, and Enter or Space taps."),
  },
});
