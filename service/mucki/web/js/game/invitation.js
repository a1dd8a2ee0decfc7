/** Asking for a rematch, and answering an invitation: to one, or to a new game. */
import { call, isProblem, postOnce, randomHex } from "../core/api.js";
import { go } from "../core/dom.js";
import { language, nameAmong, t } from "../core/i18n.js";
import { session } from "../core/session.js";
import { button, row } from "../core/ui.js";

/** @param {Game} game */
export const isOfferedToMe = (game) =>
  game.status === "waiting" && game.players.some(({ invited }) => invited === session()?.id);

/** The server seats all the account's players of before, under their names. @param {string} previous */
export async function playAgain(previous) {
  go(`#/games/${(await postOnce(`/games/${previous}/rematch`, { entropy: randomHex() })).id}`);
}

/** @param {Game} game */
export function offerText({ players, rematch_of: previous }) {
  const names = players.filter(({ kind }) => kind === "human").map(({ seat }) => nameAmong(players, seat));
  return previous
    ? t("Play again with {names}?", { names: new Intl.ListFormat(language()).format(names) })
    : t("A game with {names}?", { names: new Intl.ListFormat(language()).format(names) });
}

/** @param {Game} game */
export function offerButtons(game) {
  const accept = async () => {
    try {
      await postOnce(`/games/${game.id}/join`, { entropy: randomHex() });
    } catch (error) {
      if (!isProblem(error, "game_not_waiting", "already_joined")) throw error;
    }
    // Also if it has been withdrawn meanwhile, or accepted on another device, as the game then says so.
    go(`#/games/${game.id}`);
  };
  const decline = async () => {
    const isOpen = location.hash.includes(game.id);
    await call("POST", `/games/${game.id}/decline`, {});
    if (isOpen) go("#/");
  };
  return row(
    button(t("Yes, let’s play"), accept, { class: "primary plays" }),
    button(t("No, thanks"), decline, { class: "plays" }),
  );
}
