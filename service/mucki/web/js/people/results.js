import { h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { card } from "../core/ui.js";

/** @param {Schemas["Results"]} results @param {string} title */
export const resultsCard = (results, title = t("Results")) =>
  card(
    title,
    h(
      "dl",
      { class: "score" },
      /** @type {const} */ (["won", "lost", "undecided"]).map((kind) =>
        h("div", {}, h("dt", {}, word("result", kind)), h("dd", {}, String(results[kind]))),
      ),
    ),
  );
