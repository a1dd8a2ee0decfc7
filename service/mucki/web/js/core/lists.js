/** A card with a list that is kept current, and grows when the person asks for more. */
import { icon } from "../board/art.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { kept } from "./kept.js";
import { render } from "./render.js";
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

  /**
   * @param {string} title @param {(item: Item) => Child} draw
   * @param {{ifNone?: string, compact?: boolean}} options Without `ifNone`, an empty list is left out.
   */
  constructor(title, draw, options = {}) {
    this.title = title;
    this.draw = draw;
    this.options = options;
  }

  /** @param {Item[]} items @param {(() => unknown) | false} [showMore] */
  show(items, showMore) {
    const { ifNone, compact } = this.options;
    render(this.element, () => {
      const more = showMore && button(t("Show more"), showMore, { class: "quiet", "data-do": "more" });
      const entries = items.map((item) => h("li", {}, this.draw(item)));
      if (items.length) return card(this.title, h("ul", { class: compact ? "tiles compact" : "tiles" }, entries), more);
      return ifNone && card(this.title, h("p", {}, ifNone));
    });
  }

  /**
   * Shows one page of the list, and one more each time that is asked for.
   * @param {import("./live.js").Source} source @param {string} path @param {number} size
   */
  async load(source, path, size) {
    const wanted = kept(path, () => ({ most: size }));
    const { items, hasMore } = await source.getList(path, wanted.most);
    const showMore = () => {
      wanted.most += Math.max(size, 20);
      return source.redraw();
    };
    this.show(items, hasMore && showMore);
  }
}
