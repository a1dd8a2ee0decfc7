/** The end of a game: the result, a rematch, the replay and the check of the dice. */
import { die, icon, portrait } from "../board/art.js";
import { get, isReadByShare } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, card, complain, download, row } from "../core/ui.js";
import { checkChance } from "./fairness.js";
import { playAgain } from "./invitation.js";
import { outcome, playerList, winnerOf } from "./status.js";
import { isTold } from "./story.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * @param {Table} table @param {HTMLElement} offer Holds the others' offer of a rematch, once there is one.
 * @param {HTMLElement} [wayOn] In place of the usual ones.
 */
export function result({ stored: game }, offer, wayOn) {
  const played = game.starter !== null;
  const seat = winnerOf(game);
  const winner = seat === null ? null : game.players[seat];
  return h(
    "section",
    { class: "card result" },
    h("h2", {}, winner && [icon("star"), portrait(winner)], h("span", {}, outcome(game)), winner && icon("star")),
    h("p", {}, game.text),
    played && playerList(game),
    offer,
    wayOn ??
      row(
        played &&
          game.my_seats.length > 0 &&
          button(t("Play again"), () => playAgain(game), { class: "primary plays" }),
        !played && h("a", { class: "button primary plays", href: "#/new/friend" }, t("A new game")),
        h("a", { class: "button", href: "#/" }, t("Home")),
      ),
  );
}

/** @param {Table} table */
export function replay(table) {
  const moments = table.events.filter(isTold);
  const last = moments.length - 1;
  /** The table's own, which a rename renews. @param {number} index */
  const textAt = (index) => table.events[moments[index].seq - 1].text ?? "";
  const caption = h("p", { class: "caption" }, textAt(last));
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: last,
    oninput: () => seek().catch(complain),
  });
  let seeking = false;

  // One request at a time, however fast the slider is dragged.
  async function seek() {
    if (seeking) return;
    seeking = true;
    try {
      for (let index = -1; index !== slider.valueAsNumber;) {
        index = slider.valueAsNumber;
        table.frame = index === last ? null : await table.at(moments[index].seq);
        caption.textContent = textAt(index);
        slider.setAttribute("aria-valuetext", caption.textContent);
        table.onChange();
      }
    } finally {
      seeking = false;
    }
  }
  const { id, status } = table.stored;
  const toCoach =
    status === "finished" &&
    !isReadByShare() &&
    h("a", { class: "button learn", href: `#/review/${id}` }, icon("bulb"), t("Ask the coach"));
  return h(
    "div",
    { class: "card replay" },
    h("label", {}, t("Replay"), slider),
    h("div", { class: "looking" }, caption, toCoach),
  );
}

/** @param {Table} table */
export function diceCheck(table) {
  const { fairness, id } = table.stored;
  const verdict = h("div", { role: "status" });
  const run = async () => {
    const { wrong, ...counts } = await checkChance(fairness, table.events, (version) => table.at(version));
    fill(
      verdict,
      h(
        "p",
        { class: wrong ? "verdict bad" : "verdict good" },
        wrong
          ? t("Something is wrong: event {seq} does not follow from the secret.", { seq: wrong })
          : t("All fair! Every roll ({dice}) and every card ({cards}) was fixed before the first move.", counts),
      ),
      h(
        "p",
        { class: "fine" },
        t("Your browser worked them out again from the secret that the server sealed at the start:"),
        " ",
        h("code", {}, fairness.secret),
      ),
    );
  };
  const save = async () => download(`mucki-${id}.json`, await get(`${table.path}/record`, table.signal));
  return card(
    t("Look back"),
    row(button([die(2), t("Check the dice")], run), button(t("Save the game"), save)),
    verdict,
  );
}
