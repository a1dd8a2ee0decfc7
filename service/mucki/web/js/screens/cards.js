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
  const toClub = h("a", { class: "button", href: `#/clubs/${club}` }, t("To the club"));
  if (!cards.length) {
    forgetCodes(club);
    return fill(
      root,
      deadEnd(
        t("No cards to print"),
        t("A code is shown only once. On the club’s page you can make new cards."),
        toClub,
      ),
    );
  }
  const done = () => {
    forgetCodes(club);
    moveOn(`#/clubs/${club}`);
  };
  const instructions = h(
    "div",
    { class: "card unprinted" },
    h("h1", {}, icon("letter"), t("Cards to print")),
    h(
      "p",
      {},
      t(
        "Print them, cut them out, and give each child theirs. A card signs its child in, so treat it like a key. Only this device has these codes.",
      ),
    ),
    row(
      button(t("Print"), () => print(), { class: "primary big" }),
      riskyButton(
        t("They are printed"),
        t("This device then forgets the codes. If a card gets lost, you can make a new one."),
        done,
        { class: "" },
      ),
      toClub,
    ),
  );
  fill(root, h("div", { class: "stack sheet" }, instructions, h("ul", { class: "pupil-cards" }, cards.map(pupilCard))));
}
