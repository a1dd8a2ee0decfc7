/** What everybody at the table can see: the players, the pile and the result. */
import { SAMPLES, cardFace, icon, picture, portrait } from "../board/art.js";
import { h } from "../core/dom.js";
import { language, nameAmong, t, word } from "../core/i18n.js";
import { session } from "../core/session.js";
import { countdown, dateOf, duration, secondsUntil } from "../core/time.js";

/** @param {number} change */
const signed = (change) => change.toLocaleString(language(), { signDisplay: "always" });

/** The winner's seat. In a tournament, the result that counts there overrules the race. @param {Game} game */
export function winnerOf({ winner, tournament }) {
  if (!tournament) return winner;
  if (tournament.settlement) return tournament.settlement.winner;
  // A game that is cut short before the starts are chosen has no winner of its own.
  return tournament.won_by_absence ?? winner ?? (tournament.taken_out === null ? null : 1 - tournament.taken_out);
}

/** How the player's race went, unless the tournament's result has replaced it. @param {Game} game @param {Player} player */
function raceNotes({ status, tournament }, player) {
  if (tournament?.settlement) return [];
  if (tournament?.taken_out === player.seat) return [t("taken out")];
  const winner = tournament?.won_by_absence ?? null;
  if (winner !== null) return [winner !== player.seat && t("absent")];
  return [
    player.rank ? word("place", String(player.rank)) : status === "finished" && t("still on the way"),
    player.timed_out ? t("out of time") : player.resigned && t("gave up"),
  ];
}

/** @param {Game} game @param {Player} player */
function notesOn(game, player) {
  const until = player.vacation?.until;
  return [
    game.my_seats.length === 1 && game.my_seats[0] === player.seat && t("you"),
    ...raceNotes(game, player),
    game.turn && until && secondsUntil(until) > 0 && t("on vacation"),
    player.invited && (player.invited === session()?.id ? t("you") : player.invited_name && t("invited")),
    player.declined_name && t("{name} said no.", { name: player.declined_name }),
    player.rating_change !== null && t("Rating {value}", { value: signed(player.rating_change) }),
  ].filter(Boolean);
}

/** In the order of play, and once the game is over in that of their places. @param {Game} game @param {number} [onTurn] */
export function playerList(game, onTurn) {
  const place = (/** @type {Player} */ { seat, rank }) =>
    seat === winnerOf(game) && !game.turn ? 0 : game.status === "finished" ? (rank ?? 1.5) : 1;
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

/** Whether the account has resigned from a game that goes on. It can then only watch. @param {Game} game */
export const hasDroppedOut = ({ turn, players, my_seats: seats }) =>
  turn !== null && seats.every((seat) => players[seat].resigned);

/** Whether the deadline is the one for opening a tournament's game, and not that of the turn. @param {Game} game */
export const awaitsPlayer = ({ tournament }) => Boolean(tournament?.awaited.length);

/** @param {Game} game */
function whoIsAwaited({ tournament, players }) {
  const [seat = 0, ...others] = tournament?.awaited ?? [];
  return others.length
    ? t("Both players must open the game:")
    : t("{name} must open the game:", { name: nameAmong(players, seat) });
}

/** Says that it is another player's turn. @param {Game} game @param {number} seat */
export function othersTurn({ players, tournament }, seat) {
  const name = nameAmong(players, seat);
  return tournament?.awaited.includes(seat)
    ? t("{name} is not here yet.", { name })
    : t("{name} is playing…", { name });
}

/** The countdown, or why there is none. Gives null for a game without a clock. @param {Game} game */
export function clockOf(game) {
  const { deadline, paused_until: pausedUntil, tournament } = game;
  if (tournament?.paused) return t("The tournament is paused. No clock is running.");
  // The deadline includes this pause, so a countdown to it would seem to run.
  if (pausedUntil) return t("Paused until {date}", { date: dateOf(pausedUntil) });
  return deadline && [awaitsPlayer(game) && `${whoIsAwaited(game)} `, countdown(deadline)];
}

/** @param {number} seconds */
export const perTurn = (seconds) => (seconds ? t("{time} a turn", { time: duration(seconds) }) : t("No time limit"));

/** What a player agrees to by sitting down. @param {Tournament["game"] & Partial<Pick<Game, "origin">>} game */
export const terms = ({ clock, options, rated, origin }) =>
  [
    origin && t("Practice from a position"),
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
  const [winner, settlement] = [winnerOf(game), game.tournament?.settlement];
  if (winner === null && settlement) return word("settlement", settlement.result);
  if (game.abort_reason === "declined") return t("Not this time");
  if (game.starter === null) return t("The game did not begin");
  if (winner === null) return game.status === "aborted" ? t("The game has ended early") : t("Nobody wins");
  const alone = game.my_seats.length === 1 && game.my_seats[0] === winner;
  return alone ? t("You win!") : t("{name} wins!", { name: nameAmong(game.players, winner) });
}
