/** What everybody at the table can see: the players, the pile and the result. */
import { SAMPLES, cardFace, icon, picture, portrait } from "../board/art.js";
import { h } from "../core/dom.js";
import { language, nameAmong, t, word } from "../core/i18n.js";
import { session } from "../core/session.js";
import { countdown, dateOf, duration, secondsUntil } from "../core/time.js";

/** @param {number} change */
const signed = (change) => change.toLocaleString(language(), { signDisplay: "always" });

/** @param {Game} game @param {Player} player */
function notesOn(game, player) {
  const isOver = game.status === "finished";
  const until = player.vacation?.until;
  return [
    game.my_seats.length === 1 && game.my_seats[0] === player.seat && t("you"),
    player.rank ? word("place", String(player.rank)) : isOver && t("still on the way"),
    player.timed_out ? t("out of time") : player.resigned && t("gave up"),
    game.turn && until && secondsUntil(until) > 0 && t("on vacation"),
    player.invited && (player.invited === session()?.id ? t("you") : player.invited_name && t("invited")),
    player.declined_name && t("{name} said no.", { name: player.declined_name }),
    player.rating_change !== null && t("Rating {value}", { value: signed(player.rating_change) }),
  ].filter(Boolean);
}

/** In the order of play, and once the game is over in that of their places. @param {Game} game @param {number} [onTurn] */
export function playerList(game, onTurn) {
  const place = (/** @type {Player} */ { rank }) => (game.status === "finished" ? (rank ?? 1.5) : 0);
  return h(
    "ul",
    { class: "players" },
    [...game.players]
      .sort((a, b) => place(a) - place(b))
      .map((player) =>
        h(
          "li",
          { class: `player ${player.colour ?? "nobody"}`, "aria-current": player.seat === onTurn && "true" },
          portrait(player),
          h(
            "span",
            { class: "who" },
            h("bdi", {}, nameAmong(game.players, player.seat)),
            " ",
            h("small", {}, notesOn(game, player).join(" · ")),
          ),
          player.holding_danger &&
            h(
              "span",
              { role: "img", "aria-label": t("holds a danger card"), title: t("holds a danger card") },
              icon("danger"),
            ),
        ),
      ),
  );
}

/** Whether an open proposal waits for this account's answer. @param {Game} game */
export const mustAnswer = ({ proposal, my_seats: seats }) =>
  Boolean(proposal?.waiting_for.some((seat) => seats.includes(seat)));

/** @param {Game} game */
export const waitsForMe = (game) => game.my_turn || mustAnswer(game);

/** The deadline includes a pause, so a countdown to it would seem to run. @param {Game} game */
export const clockOf = ({ deadline, paused_until: pausedUntil }) =>
  pausedUntil ? t("Paused until {date}", { date: dateOf(pausedUntil) }) : deadline && countdown(deadline);

/** @param {number} seconds */
export const perTurn = (seconds) => (seconds ? t("{time} a turn", { time: duration(seconds) }) : t("No time limit"));

/** What a player agrees to by sitting down. @param {Tournament["game"]} game */
export const terms = ({ clock, options, rated }) =>
  [
    rated && t("Rated"),
    word("variant", options.variant),
    perTurn(clock?.seconds_per_turn ?? 0),
    word("timeout", clock?.on_timeout),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Game} game */
export const pile = (game) =>
  h(
    "ul",
    { class: "pile", "aria-label": t("Pile") },
    Object.entries(SAMPLES).map(([name, open]) =>
      h(
        "li",
        { class: !game.pile[name] && "none" },
        h("span", { role: "img", "aria-label": word("card", name) }, picture(cardFace(open))),
        `×${game.pile[name]}`,
      ),
    ),
  );

/** @param {Game} game */
export function outcome(game) {
  if (game.winner === null) return game.status === "aborted" ? t("The game has ended early") : t("Nobody wins");
  const alone = game.my_seats.length === 1 && game.my_seats[0] === game.winner;
  return alone ? t("You win!") : t("{name} wins!", { name: nameAmong(game.players, game.winner) });
}
