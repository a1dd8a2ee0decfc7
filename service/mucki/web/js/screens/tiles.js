/** Games in a list. */
import { miniature } from "../board/scenery.js";
import { getList } from "../core/api.js";
import { h, redrawing } from "../core/dom.js";
import { nameAmong, t } from "../core/i18n.js";
import { kept } from "../core/kept.js";
import { isUnsent } from "../core/outbox.js";
import { countdown, dateOf } from "../core/time.js";
import { button, card } from "../core/ui.js";
import { outcome, terms } from "../game/status.js";

/** @param {Game} game */
function state(game) {
  if (game.status === "waiting") return t(game.my_seats.length ? "waiting_title" : "free_seat");
  if (!game.turn) return outcome(game);
  if (isUnsent(game.id)) return t("not_sent");
  return game.my_turn ? t("your_turn") : t("turn_of", { name: nameAmong(game.players, game.turn.seat) });
}

/** @param {Game} game */
function details(game) {
  if (game.status === "waiting") return terms(game);
  if (game.deadline) return countdown(game.deadline);
  const date = dateOf(game.updated_at);
  return game.turn ? t("last_move", { date }) : `${game.text} (${date})`;
}

/** @param {Game} game */
function tile(game) {
  const route = game.status === "waiting" && !game.my_seats.length ? "sit" : "games";
  return h(
    "li",
    {},
    h(
      "a",
      { class: game.my_turn ? "tile mine" : "tile", href: `#/${route}/${game.id}`, "data-do": game.id },
      miniature(game),
      h(
        "span",
        { class: "who" },
        h("strong", {}, state(game)),
        h(
          "span",
          {},
          game.players.map(({ seat }) => [seat > 0 && " · ", h("bdi", {}, nameAmong(game.players, seat))]),
        ),
        h("small", {}, details(game)),
      ),
    ),
  );
}

export class GameList {
  element = h("div", { class: "stack" });
  #redraw = redrawing(this.element);

  /** @param {string} title @param {string} [ifNone] Without it, an empty list is left out. */
  constructor(title, ifNone) {
    this.title = title;
    this.ifNone = ifNone;
  }

  /** @param {Game[]} games @param {(() => unknown) | false} [showMore] */
  show(games, showMore) {
    this.#redraw([games, games.map(state), Boolean(showMore)], () => {
      const more = showMore && button(t("more"), showMore, { class: "quiet", "data-do": "more" });
      if (games.length) return card(this.title, h("ul", { class: "tiles" }, games.map(tile)), more);
      return this.ifNone && card(this.title, h("p", {}, this.ifNone));
    });
  }

  /** Shows one page of the list, and one more each time that is asked for. @param {string} path @param {number} size @param {AbortSignal} signal */
  async load(path, size, signal) {
    const wanted = kept(path, () => ({ most: size }));
    const { most } = wanted;
    const { items, hasMore } = await getList(path, signal, { most });
    /** @returns {Promise<void>} */
    const showMore = () => {
      wanted.most += Math.max(size, 20);
      return this.load(path, size, signal);
    };
    if (most === wanted.most) this.show(items, hasMore && showMore);
  }
}
