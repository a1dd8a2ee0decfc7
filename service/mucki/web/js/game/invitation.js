/** Asking for a rematch, and answering an invitation: to one, or to a new game. */
import { call, get, isProblem, postOnce, randomHex } from "../core/api.js";
import { go, isOpen } from "../core/dom.js";
import { language, nameAmong, t } from "../core/i18n.js";
import { myGames } from "../core/my-games.js";
import { session } from "../core/session.js";
import { ask, button, refusal, row } from "../core/ui.js";
import { startChoiceFor } from "./starts.js";

/** @param {Game} game */
export const isOfferedToMe = (game) =>
  game.status === "waiting" && game.players.some(({ invited }) => invited === session()?.id);

/** The others' offer of a rematch after this game, if it waits for my answer. @param {string} game */
export const rematchOfferAfter = (game) => myGames().find((each) => each.rematch_of === game && isOfferedToMe(each));

/** The server seats all the account's players of before, under their names. @param {Game} previous */
export async function playAgain(previous) {
  const { id, clock, players, my_seats: seats } = previous;
  const hasCompany = players.some(({ kind, seat }) => kind === "human" && !seats.includes(seat));
  // Without a clock the players may be sitting at their screens, and one tap should do.
  const start = hasCompany && clock ? startChoiceFor(previous) : null;
  if (start && !(await ask(t("Another game?"), t("Play again"), { more: start.element }))) return;
  go(`#/games/${(await postOnce(`/games/${id}/rematch`, { entropy: randomHex(), starts: start?.read() })).id}`);
}

/** For a game that did not begin: creates it again, and invites whoever declined or did not answer. False if there is nobody to ask. @param {Game} game */
export function askAgainButton({
  players,
  creator,
  board,
  options,
  clock,
  rated,
  hints,
  visibility,
  origin,
  rematch_of: previous,
}) {
  const me = session();
  if (origin && !previous) return false; // The game does not say where its position came from.
  if (creator !== me?.id || !players.some(({ invited, declined }) => invited ?? declined)) return false;
  /** @param {Player} player */
  const seatOf = ({ kind, level, colour, name, account, invited, declined }) => {
    if (account === me.id)
      return { kind: "me", colour, name: name === me.name ? undefined : name, entropy: randomHex() };
    if (kind === "bot") return { kind, level, colour };
    // A guest who had sat down may have come by the link, and cannot be invited by name. That seat is left open.
    const other = invited ?? declined;
    return other ? { kind: "invited", account: other } : { kind: "open" };
  };
  const again = async () => {
    if (previous) return playAgain(await get(`/games/${previous}`));
    const terms = { board: board.name ?? { rows: board.rows }, options, clock, rated, hints, visibility };
    const game = await postOnce("/games", { ...terms, seats: players.map(seatOf) }).catch((error) => {
      throw isProblem(error, "not_found") ? refusal(t("That player can no longer be invited.")) : error;
    });
    return go(`#/games/${game.id}`);
  };
  return button(t("Ask again"), again, { class: "primary plays" });
}

/** @param {Game} game */
export function offerText({ players, rematch_of: previous }) {
  const names = players.filter(({ kind }) => kind === "human").map(({ seat }) => nameAmong(players, seat));
  return previous
    ? t("Play again with {names}?", { names: new Intl.ListFormat(language()).format(names) })
    : t("A game with {names}?", { names: new Intl.ListFormat(language()).format(names) });
}

/** @param {Game} game @param {ReturnType<typeof startChoiceFor>} [start] If the screen offers that choice. */
export function offerButtons(game, start) {
  const accept = async () => {
    try {
      await postOnce(`/games/${game.id}/join`, { entropy: randomHex(), starts: start?.read() });
    } catch (error) {
      if (!isProblem(error, "game_not_waiting", "already_joined")) throw error;
    }
    // Also if it has been withdrawn meanwhile, or accepted on another device, as the game then says so.
    go(`#/games/${game.id}`);
  };
  const decline = async () => {
    const wasOpen = isOpen(game.id);
    await call("POST", `/games/${game.id}/decline`, {});
    if (wasOpen) go("#/");
  };
  return row(
    button(t("Yes, let’s play"), accept, { class: "primary plays" }),
    button(t("No, thanks"), decline, { class: "plays" }),
  );
}
