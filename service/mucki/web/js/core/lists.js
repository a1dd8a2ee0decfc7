/** A card with a list that is loaded again and again, and grows when the person asks for more. */
import { icon } from "../board/art.js";
import { getList } from "./api.js";
import { h, redrawing } from "./dom.js";
import { t } from "./i18n.js";
import { kept } from "./kept.js";
import { button, card } from "./ui.js";

/** @param {string} art @param {string} name @param {string} fact */
export const tileFace = (art, name, fact) => [
  icon(art),
  h("span", { class: "who" }, h("strong", {}, h("bdi", {}, name)), h("small", {}, fact)),
];

/** A person, a club or a tournament. @param {string} href @param {string} art @param {string} name @param {string} fact */
export const linkTile = (href, art, name, fact, { isUrgent = false } = {}) =>
  h(
    "a",
    { class: isUrgent ? "tile somebody mine" : "tile somebody", href, "data-do": href.split("/").pop() },
    tileFace(art, name, fact),
  );

/** @template Item */
export class LiveList {
  element = h("div", { class: "stack" });
  #redraw = redrawing(this.element);

  /**
   * @param {string} title @param {(item: Item) => Child} draw
   * @param {{ifNone?: string, stateOf?: (item: Item) => unknown, compact?: boolean}} options Without `ifNone`, an empty
   * list is left out. `stateOf` gives what is drawn of an item and is not in it.
   */
  constructor(title, draw, options = {}) {
    this.title = title;
    this.draw = draw;
    this.options = options;
  }

  /** @param {Item[]} items @param {(() => unknown) | false} [showMore] */
  show(items, showMore) {
    const { ifNone, stateOf, compact } = this.options;
    this.#redraw([items, stateOf && items.map(stateOf), Boolean(showMore)], () => {
      const more = showMore && button(t("more"), showMore, { class: "quiet", "data-do": "more" });
      const entries = items.map((item) => h("li", {}, this.draw(item)));
      if (items.length) return card(this.title, h("ul", { class: compact ? "tiles compact" : "tiles" }, entries), more);
      return ifNone && card(this.title, h("p", {}, ifNone));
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
