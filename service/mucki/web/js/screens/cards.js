/** The sheet of cards to print. */
import { icon } from "../board/art.js";
import { forgetCodes, loadCards, pupilCard } from "../clubs/cards.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, riskyButton, row } from "../core/ui.js";
import { deadEnd } from "./signin.js";

/** @type {Page} */
export async function cardsScreen(root, club, signal) {
  const cards = await loadCards(club, signal);
  const toClub = h("a", { class: "button", href: `#/clubs/${club}` }, t("to_club"));
  if (!cards.length) {
    forgetCodes(club);
    return fill(root, deadEnd(t("no_cards"), t("no_cards_help"), toClub));
  }
  const done = () => {
    forgetCodes(club);
    moveOn(`#/clubs/${club}`);
  };
  const instructions = h(
    "div",
    { class: "card unprinted" },
    h("h1", {}, icon("letter"), t("cards")),
    h("p", {}, t("cards_help")),
    row(
      button(t("print"), () => print(), { class: "primary big" }),
      riskyButton(t("cards_done"), t("cards_done_sure"), done, { class: "" }),
      toClub,
    ),
  );
  fill(root, h("div", { class: "stack sheet" }, instructions, h("ul", { class: "pupil-cards" }, cards.map(pupilCard))));
}
