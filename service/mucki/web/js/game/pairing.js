/** "Play someone", and the wait for them. */
import { icon } from "../board/art.js";
import { call, isProblem, postOnce, randomHex } from "../core/api.js";
import { go, h, moveOn } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { mayPlay } from "../core/session.js";
import { secondsUntil } from "../core/time.js";
import { button, row } from "../core/ui.js";
import { terms } from "./status.js";

// The same for everybody, as only equal wishes meet.
const CLOCK = { seconds_per_turn: 120 };
const BOT_AFTER_SECONDS = 15;

/** @param {boolean} rated */
export async function playSomeone(rated) {
  const { id } = await postOnce("/pairings", { clock: CLOCK, rated, entropy: randomHex() });
  go(`#/games/${id}`);
}

/** Whether it is my search for an opponent. Any other table that waits shows its players an invite. @param {Game} game */
export const isMySearch = ({ status, invite, my_seats: seats }) =>
  status === "waiting" && seats.length > 0 && !invite && mayPlay();

/** Until the room offers a bot instead. @param {Game} game */
export const secondsUntilOffer = (game) => secondsUntil(game.created_at) + BOT_AFTER_SECONDS;

/** @param {import("./table.js").Table} table @param {boolean} offersBot */
export function seekingRoom(table, offersBot) {
  /** Unless somebody has come just now. @param {() => unknown} next */
  const stopAnd = (next) => async () => {
    try {
      await call("POST", `${table.path}/cancel`, {});
    } catch (error) {
      if (!isProblem(error, "game_not_waiting")) throw error;
      return table.refresh();
    }
    await next();
  };
  const playABot = async () => {
    const seats = [
      { kind: "me", entropy: randomHex() },
      { kind: "bot", level: "normal" },
    ];
    moveOn(`#/games/${(await postOnce("/games", { seats })).id}`);
  };
  const offer =
    offersBot &&
    h(
      "div",
      { class: "stack" },
      h("p", { class: "lead" }, t("Nobody has come yet. Wait on, or play a bot instead.")),
      button([icon("bot"), word("way", "bot")], stopAnd(playABot), { class: "primary" }),
    );
  return h(
    "div",
    { class: "card narrow" },
    h("h1", {}, icon("mole-green"), t("Looking for someone to play…")),
    h("p", { class: "terms" }, terms(table.stored)),
    h("p", { class: "fine" }, t("Your opponent will see your name. The game is not public.")),
    row(
      button(
        t("Stop looking"),
        stopAnd(() => go("#/")),
      ),
    ),
    h("div", { role: "status" }, offer),
  );
}
