/** What a player can do besides moving: react, resign, or end a game that the others have left. */
import { call, postOnce } from "../core/api.js";
import { h } from "../core/dom.js";
import { nameOf, t, word } from "../core/i18n.js";
import { ask, button, row, toast } from "../core/ui.js";

/** @type {Record<string, string>} */
const REACTIONS = { well_dug: "👏", good_luck: "🍀", good_game: "🤝", oops: "🙈", wow: "😮", thanks: "💛" };
const ABANDONED_AFTER = 14 * 86_400_000;

/** @param {Player} player @param {string} reaction */
export function showReaction(player, reaction) {
  if (reaction in REACTIONS)
    toast(`${REACTIONS[reaction]} `, h("bdi", {}, nameOf(player)), ` – ${word("reaction", reaction)}`);
}

/** @param {import("./table.js").Table} table */
export function manners(table) {
  const game = table.stored;
  if (!game.my_seats.length) return null;
  const mine = game.my_seats.map((seat) => game.players[seat]);
  const company = game.players.some(({ kind, seat }) => kind === "human" && !game.my_seats.includes(seat));
  const racing = game.turn ? mine.filter(({ rank }) => rank === null) : [];
  const quitter = racing.find(({ seat }) => seat === game.turn?.seat) ?? racing[0];
  const abandoned =
    game.turn && !game.clock && !game.my_turn && Date.now() - Date.parse(game.updated_at) > ABANDONED_AFTER;

  /** @param {string} reaction */
  const react = async (reaction) => {
    await call("POST", `${table.path}/reactions`, { reaction });
    showReaction(mine[0], reaction);
  };
  const resign = async () => {
    if (!(await ask(t("resign_sure", { name: nameOf(quitter) }), t("resign")))) return;
    await postOnce(`${table.path}/actions`, { type: "resign", seat: quitter.seat }, table.signal);
    await table.refresh();
  };
  return [
    company &&
      h(
        "div",
        { class: "reactions", role: "group", "aria-label": t("reactions") },
        Object.entries(REACTIONS).map(([name, face]) =>
          button(face, () => react(name), {
            "aria-label": word("reaction", name),
            title: word("reaction", name),
            "data-do": name,
          }),
        ),
      ),
    row(
      quitter && button(t("resign"), resign, { class: "quiet", "data-do": "resign" }),
      abandoned &&
        button(t("abort"), () => call("POST", `${table.path}/abort`, {}).then(() => table.refresh()), {
          class: "quiet",
        }),
    ),
  ];
}
