/** Which lessons have been solved. Only this device knows. */
import { icon } from "../board/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";

/** @param {string} id */
export const isSolved = (id) => Boolean(recall(`lessons.${id}`));

/** @param {string} id */
export const noteSolved = (id) => remember(`lessons.${id}`, true);

export const linkToLessons = () => h("a", { class: "button learn", href: "#/learn" }, icon("bulb"), t("Learn to play"));
