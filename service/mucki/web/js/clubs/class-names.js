/** The names that a class list gives, for the leader to correct, and to say which children the club has already. */
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { button, nameInput, row } from "../core/ui.js";

/** @typedef {import("./class-list.js").ClassList} ClassList @typedef {import("./class-list.js").Entry} Entry */
/** @typedef {import("./class-table.js").Change} Change */

/** @param {string} name */
const comparable = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** The new children whose name another new child or a pupil has too. @param {Entry[]} entries @param {string[]} pupils */
export function withTakenNames(entries, pupils) {
  const added = entries.filter(({ verdict }) => verdict === "new");
  const names = [...added.map(({ name }) => name), ...pupils].map(comparable);
  return added.filter((_, i) => names.indexOf(names[i]) !== names.lastIndexOf(names[i]));
}

/** Whether the club has this child, and the buttons that decide it. @param {ClassList} list @param {Entry} entry @param {Change} change */
function verdictPart(list, entry, change) {
  const { verdict, matches, edit } = entry;
  const names = matches.map(({ name }) => name).join(", ");
  /** @param {string} label @param {Entry["verdict"]} wanted */
  const decide = (label, wanted) =>
    button(label, () => change(() => list.decide(entry, wanted)), { class: verdict && "quiet" });
  if (!verdict)
    return [
      h("strong", {}, t("Is this the club’s {name}?", { name: names })),
      row(decide(t("Same child"), "existing"), decide(t("New child"), "new")),
    ];
  if (verdict === "existing")
    return [
      h("small", {}, names ? t("Already in the club as {name}", { name: names }) : t("Already in the club")),
      decide(t("No, a new child"), "new"),
    ];
  return edit.verdict && decide(t("No, already in the club"), "existing");
}

/**
 * @param {ClassList} list @param {string[]} pupils The names of the club's pupils.
 * @param {Change} change @param {() => void} redraw Draws only the names, which is quick enough for each key.
 */
export function nameList(list, pupils, change, redraw) {
  const { entries, probablyExisting } = list;
  const taken = withTakenNames(entries, pupils);
  /** @param {Entry} entry @param {number} index */
  const line = (entry, index) => {
    const { name, verdict, edit } = entry;
    const [key, inTheList] = [`pupil-${edit.id}-name`, list.nameInTable(entry.row)];
    const correct = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      edit.name = target.value;
      redraw();
    };
    const undo = () => {
      edit.name = undefined;
      forgetKept(key);
      redraw();
    };
    const control = Object.assign(nameInput(name), {
      autocomplete: "off",
      ariaLabel: t("Pupil {n}", { n: index + 1 }),
    });
    const remove = () => change(() => list.markRow(entry.row, false));
    return h(
      "li",
      { class: verdict ?? "undecided", "data-do": `pupil-${edit.id}` },
      h("span", { "aria-hidden": "true" }, String(index + 1)),
      verdict === "new" ? h("span", { oninput: correct }, keptField(key, control)) : h("bdi", {}, inTheList),
      button("✕", remove, { class: "quiet remove", "aria-label": `${t("Remove")}: ${inTheList}` }),
      h(
        "div",
        {},
        taken.includes(entry) && h("small", { class: "warning" }, t("Somebody else has this name.")),
        verdict === "new" && edit.name !== undefined && button(t("Undo my correction"), undo, { class: "quiet" }),
        verdictPart(list, entry, change),
      ),
    );
  };
  const allExist = () => change(() => Promise.all(probablyExisting.map((entry) => list.decide(entry, "existing"))));
  return [
    h("p", {}, t("Only these names are stored, and only the club sees them. You can change each one.")),
    probablyExisting.length > 1 &&
      h(
        "div",
        { class: "verdict undecided stack" },
        h(
          "p",
          {},
          t("The club has pupils with these shortened names. Check whether any of the children below is new."),
        ),
        button(t("They are all the same children"), allExist),
      ),
    h("ol", { class: "roster" }, entries.map(line)),
  ];
}
