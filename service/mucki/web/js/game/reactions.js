/** The faces that the people at a table send each other. */
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { button } from "../core/ui.js";
import { hasDroppedOut } from "./status.js";

/** @type {Record<string, string>} */
export const REACTIONS = { well_dug: "👏", good_luck: "🍀", good_game: "🤝", oops: "🙈", wow: "😮", thanks: "💛" };

/** @param {import("./table.js").Table} table @param {() => unknown} onSent */
export function reactionButtons(table, onSent) {
  const game = table.stored;
  const company = game.players.some(({ kind, seat }) => kind === "human" && !game.my_seats.includes(seat));
  if (!game.my_seats.length || !company || hasDroppedOut(game)) return null;

  /** It comes back by the feed, like anybody's. @param {string} reaction */
  const react = (reaction) => call("POST", `${table.path}/reactions`, { reaction }).then(onSent);
  return h(
    "div",
    { class: "reactions", role: "group", "aria-label": t("Reactions") },
    Object.entries(REACTIONS).map(([name, face]) =>
      button(face, () => react(name), {
        "aria-label": word("reaction", name),
        title: word("reaction", name),
        "data-do": name,
      }),
    ),
  );
}
