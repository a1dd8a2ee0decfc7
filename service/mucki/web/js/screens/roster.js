/** Making pupils from a list of names, which the leader sees and can change first. */
import { pastGate } from "../account/gates.js";
import { icon } from "../board/art.js";
import { keepCodes } from "../clubs/cards.js";
import { ClassList } from "../clubs/class-list.js";
import { nameList, withTakenNames } from "../clubs/class-names.js";
import { classTable, scrollToNames } from "../clubs/class-table.js";
import { isPupil, membersOf } from "../clubs/list.js";
import { Problem, postOnce } from "../core/api.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept, kept, keptField } from "../core/kept.js";
import { render } from "../core/render.js";
import { button, check, complain, field, form, refusal, row, select, stack } from "../core/ui.js";

/** @typedef {import("../clubs/class-list.js").Entry} Entry @typedef {import("../clubs/class-table.js").Change} Change */
/** @typedef {import("../clubs/class-list.js").Reading["source"]} Source */

/** By a file's extension, as the type that a browser gives is unreliable. Any other file is sent as text. @type {Record<string, string>} */
const WORKBOOK_TYPES = {
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  ods: "application/vnd.oasis.opendocument.spreadsheet",
  xls: "application/vnd.ms-excel",
};

/** @type {Page} */
export async function rosterScreen(root, club, signal) {
  if (!club) throw new Problem({ code: "not_found" });
  const readPupils = async () => (await membersOf(club, signal)).filter(isPupil).map(({ name }) => name);
  let pupils = await readPupils();
  const list = kept("roster", () => new ClassList(club));
  const [step, tablePart, namesPart] = [h("div"), stack(null), stack(null)];
  let changes = Promise.resolve();

  /** Changes run one after another, as each builds on the server's answer to the last. @type {Change} */
  const change = (work) => (changes = changes.then(work).catch(complain).then(draw));

  function draw() {
    render(tablePart, () => list.table && tableStep(list, list.table, change));
    drawNames();
  }

  function drawNames() {
    render(namesPart, () => {
      const back = button(t("Back to the list"), startOver);
      return [
        spellingChoice(list, change),
        list.hasNames && list.entries.length > 0
          ? form(create, nameList(list, pupils, change, drawNames), makeRow(list.entries, back))
          : row(confirmButton(list, change), back),
      ];
    });
  }

  async function create() {
    await changes;
    pupils = await readPupils();
    drawNames();
    if (!list.hasNames) return;
    const { entries } = list;
    const added = checkedNewcomers(entries, pupils);
    const names = added.map(({ name }) => name);
    // Without the signal: codes that come after the leader has gone elsewhere must still be kept.
    const made = await pastGate("signup", (code) =>
      postOnce(`${list.path}?new=all`, { names, signup_code: code }),
    ).catch((error) => Promise.reject(withNumbers(error, (index) => entries.indexOf(added[index]) + 1)));
    if (!made) return;
    keepCodes(club, made.items);
    list.finish();
    if (signal.aborted) return;
    forgetKept();
    moveOn(`#/cards/${club}`);
  }

  function startOver() {
    list.table = null;
    showStep();
  }

  /** @returns {void} */
  function showStep() {
    if (!list.table)
      return fill(
        step,
        pasteForm(club, (source) => list.open(source).then(showStep)),
      );
    draw();
    fill(step, stack([tablePart, namesPart]));
    scrollToNames(tablePart);
  }

  fill(root, h("div", { class: "card setup" }, h("h1", {}, icon("mole-green"), t("Add pupils")), step));
  showStep();
}

/** @param {File} file */
const typeOf = ({ name }) => WORKBOOK_TYPES[name.toLowerCase().split(".").pop() ?? ""] ?? "text/csv";

/** @param {string} club @param {(source: Source) => Promise<void>} preview */
function pasteForm(club, preview) {
  const text = keptField("names", h("textarea", { class: "names", rows: 10, required: true, spellcheck: "false" }));
  const file = h("input", { type: "file", accept: ".xlsx,.ods,.xls,.csv,.tsv,.txt,.dat,text/csv,text/plain" });
  const upload = async () => {
    const [chosen] = file.files ?? [];
    // As it is, since the server knows the encodings. Read now, so that the same file can be mended and chosen again.
    const content = chosen && new Blob([await chosen.arrayBuffer()], { type: typeOf(chosen) });
    file.value = "";
    if (content) await preview(content);
  };
  const uploadForm = form(upload, field(t("Or choose a file (.xlsx, .ods or CSV)"), file));
  file.addEventListener("change", () => uploadForm.dispatchEvent(new Event("submit")));
  return h(
    "div",
    { class: "stack" },
    form(
      () => preview({ roster: text.value }),
      h(
        "p",
        {},
        t(
          "Type or paste the names, one child to a line. Columns copied from a spreadsheet work too. Nothing is stored yet.",
        ),
      ),
      field(t("Names"), text),
      row(
        h("button", { class: "primary" }, t("Check the names")),
        h("a", { class: "button", href: `#/clubs/${club}` }, t("To the club")),
      ),
    ),
    uploadForm,
  );
}

/** @param {ClassList} list @param {import("../clubs/class-list.js").Table} table @param {Change} change */
const tableStep = (list, table, change) => [
  h("div", { role: "status" }, list.question && h("p", { class: "verdict undecided" }, list.question)),
  h(
    "p",
    {},
    t("The marked cells are taken for the children’s names. Tap a row’s number or a column’s buttons to change that."),
  ),
  classTable(list, table, change),
];

/** While there are no names: the button that answers the server's question, or what has yet to be marked. @param {ClassList} list @param {Change} change */
function confirmButton(list, change) {
  if (!Object.values(list.columns).length)
    return h("p", { class: "lead" }, t("Choose the columns that have the names."));
  if (!list.pupilRows.length) return h("p", { class: "lead" }, t("Mark the rows that are children."));
  return button(t("Use the marked cells"), () => change(() => list.confirm()), { class: "primary big" });
}

/** @param {ClassList} list @param {Change} change */
function spellingChoice(list, change) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const wanted = target.type === "checkbox" ? { swap: target.checked } : { shorten: target.value };
    // The controls then show what the list has, also if the request has failed.
    change(() => list.changeSpelling(wanted).finally(() => forgetKept("spelling-")));
  };
  const shorten = keptField("spelling-shorten", select("shorten", ["initial", "first", "none"], list.reading.shorten));
  const swap = keptField("spelling-swap", h("input", { type: "checkbox", checked: list.reading.swap }));
  return h(
    "div",
    { class: "stack", onchange },
    field(t("Last names"), shorten),
    list.columns.name !== undefined && check(t("My list has the last names first"), swap),
  );
}

/** @param {Entry[]} entries @param {Child} back */
function makeRow(entries, back) {
  const count = entries.filter(({ verdict }) => verdict === "new").length;
  if (entries.every(({ verdict }) => verdict === "existing"))
    return [h("p", { class: "verdict good" }, t("All these children are in the club already.")), row(back)];
  return row(h("button", { class: "primary big" }, t("Make the accounts ({count})", { count })), back);
}

/** The children who get an account. Refuses while one is undecided, or has a name that is taken. @param {Entry[]} entries @param {string[]} pupils */
function checkedNewcomers(entries, pupils) {
  const [undecided, [taken]] = [entries.find(({ verdict }) => !verdict), withTakenNames(entries, pupils)];
  const fault = undecided ? t("Say whether this is a new child.") : t("Somebody else has this name.");
  const faulty = undecided ?? taken;
  if (faulty) throw refusal(about(entries.indexOf(faulty) + 1, fault));
  return entries.filter(({ verdict }) => verdict === "new");
}

/** @param {number} n @param {string} fault */
const about = (n, fault) => `${t("Pupil {n}", { n })}: ${fault}`;

/** The server tells a name by its index in the request. @param {unknown} error @param {(index: number) => number} numberOf */
function withNumbers(error, numberOf) {
  if (!(error instanceof Problem)) return error;
  for (const [key, faults] of Object.entries(error.errors)) {
    const index = /^names\D(\d+)/.exec(key)?.[1];
    if (index) error.errors[key] = faults.map((fault) => about(numberOf(Number(index)), fault));
  }
  return error;
}
