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
  const question = game.rated ? "resign_rated_sure" : isEarly ? "resign_early_sure" : "resign_sure";
  const abort = () => call("POST", `${table.path}/abort`, {}).then(() => table.refresh());
  return row(
    quitter &&
      riskyButton(
        t("resign"),
        t(question, { name: nameAmong(game.players, quitter.seat) }),
        () => table.resign(quitter.seat),
        { "data-do": "resign" },
      ),
    game.can_abort && riskyButton(t("abort"), t(game.rated ? "abort_rated_sure" : "abort_sure"), abort),
  );
}
