/** A class list's table, with the chosen columns and the pupils' rows marked. One tap changes a column, a row or the sheet. */
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, row } from "../core/ui.js";

/** @typedef {import("./class-list.js").ClassList} ClassList @typedef {import("./class-list.js").Table} Table */
/** Runs a change to the list, and redraws. @typedef {(work: () => unknown) => Promise<void>} Change */

/** As a spreadsheet names it: A to Z, then AA. @param {number} column @returns {string} */
const letterOf = (column) =>
  (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

/** @param {ClassList} list @param {number} column @param {Change} change */
function roleButtons(list, column, change) {
  /** @type {[import("./class-list.js").ColumnRole, string][]} */
  const roles = [
    ["first", t("First name")],
    ["last", t("Last name")],
    ["name", t("Full name")],
  ];
  return roles.map(([role, label]) =>
    button(label, () => change(() => list.chooseColumn(role, column)), {
      "aria-label": t("Column {letter}: {role}", { letter: letterOf(column), role: label }),
      "aria-pressed": String(list.columns[role] === column),
      "data-do": `${role}-${column}`,
    }),
  );
}

/** @param {ClassList} list @param {Table} table @param {Change} change */
const sheetButtons = (list, { sheets, sheet: chosen }, change) =>
  sheets.length > 1 &&
  row(
    sheets.map((name, sheet) =>
      button(t("Sheet: {name}", { name }), () => change(() => list.chooseSheet(sheet)), {
        class: "sheet-choice",
        "aria-pressed": String(sheet === chosen),
      }),
    ),
  );

/** @param {ClassList} list @param {Table} table @param {Change} change */
export function classTable(list, table, change) {
  const [pupilRows, chosen] = [list.pupilRows, Object.values(list.columns)];
  const columns = [...(table.rows[0] ?? []).keys()].filter((column) => table.rows.some((cells) => cells[column]));
  const mark = (/** @type {number} */ column) => ({ class: chosen.includes(column) && "chosen" });
  /** @param {string[]} cells @param {number} number */
  const line = (cells, number) => {
    const isPupil = pupilRows.includes(number);
    const box = button(String(number + 1), () => change(() => list.markRow(number, !isPupil)), {
      role: "checkbox",
      "aria-checked": String(isPupil),
      "aria-label": t("Row {n} is a child", { n: number + 1 }),
      "data-do": `row-${number}`,
    });
    const data = columns.map((column) => h("td", mark(column), h("bdi", {}, cells[column])));
    return h("tr", { class: isPupil && "is-pupil" }, h("th", { scope: "row" }, box), data);
  };
  const headings = columns.map((column) =>
    h(
      "th",
      { scope: "col", ...mark(column) },
      letterOf(column),
      columns.length > 1 && roleButtons(list, column, change),
    ),
  );
  return [
    sheetButtons(list, table, change),
    h(
      "div",
      { class: "class-table", "data-do": "table" },
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("Child")), headings)),
        h(
          "tbody",
          {},
          table.rows.map((cells, number) => cells.some(Boolean) && line(cells, number)),
        ),
      ),
    ),
  ];
}

/** In a wide table, the names may be far to the right. @param {HTMLElement} parent */
export function scrollToNames(parent) {
  const [box, corner, first] = [".class-table", "thead th", "thead .chosen"].map((each) => parent.querySelector(each));
  const last = [...parent.querySelectorAll("thead .chosen")].at(-1);
  if (box && corner && first && last && last.getBoundingClientRect().right > box.getBoundingClientRect().right)
    box.scrollLeft += first.getBoundingClientRect().left - corner.getBoundingClientRect().right;
}
