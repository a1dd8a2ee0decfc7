/** The faces that the people at a table send each other. */
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { nameOf, t, word } from "../core/i18n.js";
import { button, toast } from "../core/ui.js";

/** @type {Record<string, string>} */
const REACTIONS = { well_dug: "👏", good_luck: "🍀", good_game: "🤝", oops: "🙈", wow: "😮", thanks: "💛" };

/** @param {Player} player @param {string} reaction */
export function showReaction(player, reaction) {
  if (reaction in REACTIONS)
    toast(`${REACTIONS[reaction]} `, h("bdi", {}, nameOf(player)), ` – ${word("reaction", reaction)}`);
}

/** @param {import("./table.js").Table} table */
export function reactionButtons(table) {
  const game = table.stored;
  const company = game.players.some(({ kind, seat }) => kind === "human" && !game.my_seats.includes(seat));
  const hasDroppedOut = game.turn && game.my_seats.every((seat) => game.players[seat].resigned);
  if (!game.my_seats.length || !company || hasDroppedOut) return null;

  /** @param {string} reaction */
  const react = async (reaction) => {
    await call("POST", `${table.path}/reactions`, { reaction });
    showReaction(game.players[game.my_seats[0]], reaction);
  };
  return h(
    "div",
    { class: "reactions", role: "group", "aria-label": t("reactions") },
    Object.entries(REACTIONS).map(([name, face]) =>
      button(face, () => react(name), {
        "aria-label": word("reaction", name),
        title: word("reaction", name),
        "data-do": name,
      }),
    ),
  );
}
