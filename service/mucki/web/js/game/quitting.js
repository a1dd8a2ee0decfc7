/** Resigning, and aborting a game that the others have left. */
import { call } from "../core/api.js";
import { nameAmong, t } from "../core/i18n.js";
import { riskyButton, row } from "../core/ui.js";

/** @param {import("./table.js").Table} table */
export function quitButtons(table) {
  const game = table.stored;
  const mine = game.my_seats.map((seat) => game.players[seat]);
  const racing = game.turn ? mine.filter(({ rank }) => rank === null) : [];
  const quitter = racing.find(({ seat }) => seat === game.turn?.seat) ?? racing[0];
  if (!quitter && !game.can_abort) return null;

  // In a tournament it is a loss from the start.
  const isEarly = !game.turn?.number && !game.tournament;
  /** @param {string} name */
  const question = (name) =>
    game.rated
      ? t("This game is rated, so giving up costs rating points. Does {name} really want to give up?", { name })
      : isEarly
        ? t("Nobody has rolled yet, so this ends the game for everybody. Does {name} really want to give up?", { name })
        : t("Does {name} really want to give up?", { name });
  const abort = () => call("POST", `${table.path}/abort`, {}).then(() => table.refresh());
  return row(
    quitter &&
      riskyButton(
        t("Give up"),
        question(nameAmong(game.players, quitter.seat)),
        // Somebody may roll while the question is open, and then it is a loss.
        () => table.resign(quitter.seat, isEarly && !game.rated ? game.version : undefined),
        { "data-do": "resign" },
      ),
    game.can_abort &&
      riskyButton(
        t("End this abandoned game"),
        game.rated ? t("The player who stopped moving will lose this game. Go on?") : t("End this game for everybody?"),
        abort,
      ),
  );
}
