/** The end of a game: the result, a rematch, the replay and the check of the dice. */
import { die, icon, portrait } from "../board/art.js";
import { get, postOnce, randomHex } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { button, card, complain, download, field, row } from "../core/ui.js";
import { checkChance } from "./fairness.js";
import { outcome } from "./status.js";
import { tell } from "./story.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function ending(table) {
  const game = table.stored;
  const played = game.starter !== null;
  const rematch = async () => {
    const next = await postOnce(`${table.path}/rematch`, { entropy: randomHex() }, table.signal);
    go(`#/games/${next.id}`);
  };
  return [
    h(
      "section",
      { class: "card result" },
      game.winner !== null &&
        h("div", { class: "podium" }, icon("star"), portrait(game.players[game.winner]), icon("star")),
      h("h2", {}, outcome(game)),
      h("p", {}, word("end", game.end_reason)),
      row(
        played && game.my_seats.length > 0 && button(t("rematch"), rematch, { class: "primary" }),
        h("a", { class: "button", href: "#/" }, t("home")),
      ),
    ),
    played && card(t("look_back"), replay(table), diceCheck(table)),
  ];
}

/** @param {Table} table */
function replay(table) {
  const game = table.stored;
  const moments = table.events.filter((event) => tell(game, event));
  const last = moments.length - 1;
  const caption = h("p", { class: "caption" }, tell(game, moments[last]));
  const slider = h("input", { type: "range", min: 0, max: last, value: last, oninput: () => seek().catch(complain) });
  let seeking = false;

  // One request at a time, however fast the slider is dragged.
  async function seek() {
    if (seeking) return;
    seeking = true;
    try {
      for (let index = -1; index !== slider.valueAsNumber;) {
        index = slider.valueAsNumber;
        table.frame = index === last ? null : await table.at(moments[index].seq);
        caption.textContent = tell(game, moments[index]);
        slider.setAttribute("aria-valuetext", caption.textContent);
        table.onChange();
      }
    } finally {
      seeking = false;
    }
  }
  return [field(t("replay"), slider), caption];
}

/** @param {Table} table */
function diceCheck(table) {
  const { fairness, id } = table.stored;
  const verdict = h("div", { role: "status" });
  const run = async () => {
    const { wrong, ...counts } = await checkChance(fairness, table.events, (version) => table.at(version));
    fill(
      verdict,
      h(
        "p",
        { class: wrong ? "verdict bad" : "verdict good" },
        wrong ? t("dice_wrong", { seq: wrong }) : t("dice_fair", counts),
      ),
      h("p", { class: "fine" }, t("dice_how"), " ", h("code", {}, fairness.secret)),
    );
  };
  const save = async () => download(`mucki-${id}.json`, await get(`${table.path}/record`, table.signal));
  return [row(button([die(2), t("check_dice")], run), button(t("save_record"), save)), verdict];
}
