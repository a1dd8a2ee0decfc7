/** Resigning, and aborting a game that the others have left. */
import { call, postOnce } from "../core/api.js";
import { nameOf, t } from "../core/i18n.js";
import { ask, button, row } from "../core/ui.js";

/** @param {import("./table.js").Table} table */
export function quitButtons(table) {
  const game = table.stored;
  if (!game.my_seats.length) return null;
  const mine = game.my_seats.map((seat) => game.players[seat]);
  const racing = game.turn ? mine.filter(({ rank }) => rank === null) : [];
  const quitter = racing.find(({ seat }) => seat === game.turn?.seat) ?? racing[0];

  const resign = async () => {
    if (!(await ask(t("resign_sure", { name: nameOf(quitter) }), t("resign")))) return;
    await postOnce(`${table.path}/actions`, { type: "resign", seat: quitter.seat }, table.signal);
    await table.refresh();
  };
  const abort = async () => {
    await call("POST", `${table.path}/abort`, {});
    await table.refresh();
  };
  return row(
    quitter && button(t("resign"), resign, { class: "quiet", "data-do": "resign" }),
    game.can_abort && button(t("abort"), abort, { class: "quiet" }),
  );
}
