/** Making pupils from a list of names, which the leader sees and can change first. */
import { pastGate } from "../account/gates.js";
import { icon } from "../board/art.js";
import { keepCodes } from "../clubs/cards.js";
import { membersOf } from "../clubs/list.js";
import { Problem, call, postOnce } from "../core/api.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept, kept, keptField } from "../core/kept.js";
import { button, check, complain, field, form, nameInput, row, select } from "../core/ui.js";

/** @typedef {{shorten: string, swap: boolean}} Reading */
/** @typedef {{source: {roster: string} | Blob | null, reading: Reading, names: string[], leftOut: string[]}} Draft */

const FIRST_READING = { shorten: "initial", swap: false };

/** @type {Page} */
export async function rosterScreen(root, club, signal) {
  const present = (await membersOf(club || "-", signal)).map(({ name }) => name);
  const path = `/clubs/${club}/pupils`;
  /** @type {Draft} */
  const draft = kept("roster", () => ({ source: null, reading: FIRST_READING, names: [], leftOut: [] }));
  const step = h("div");

  /** @param {Draft["source"]} source @param {Reading} reading */
  const preview = async (source, reading = FIRST_READING) => {
    const query = `preview=true&shorten=${reading.shorten}&swap=${reading.swap}`;
    /** @type {Schemas["RosterPreview"]} */
    const read = await call("POST", `${path}?${query}`, source, { repeat: true, signal });
    Object.assign(draft, { source, reading, names: read.items.map(({ name }) => name), leftOut: read.left_out });
    show();
  };
  const create = async () => {
    // Without the signal: codes that come after the leader has gone elsewhere must still be kept.
    const made = await pastGate("signup", (code) => postOnce(path, { names: draft.names, signup_code: code }));
    if (!made) return;
    keepCodes(club, made.items);
    draft.names = [];
    if (signal.aborted) return;
    forgetKept();
    moveOn(`#/cards/${club}`);
  };
  const show = () =>
    fill(step, draft.names.length ? checkForm(draft, present, { preview, create, show }) : pasteForm(club, preview));
  show();
  fill(root, h("div", { class: "card setup" }, h("h1", {}, icon("mole-green"), t("Add pupils")), step));
}

/** @param {string} club @param {(source: Draft["source"]) => Promise<void>} preview */
function pasteForm(club, preview) {
  const text = keptField("names", h("textarea", { class: "names", rows: 10, required: true, spellcheck: "false" }));
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,text/csv,text/plain" });
  const upload = async () => {
    const [chosen] = file.files ?? [];
    // As it is, since the server knows the encodings. Read now, so that the same file can be mended and chosen again.
    const content = chosen && new Blob([await chosen.arrayBuffer()], { type: "text/csv" });
    file.value = "";
    if (content) await preview(content);
  };
  const uploadForm = form(upload, field(t("Or choose a CSV file"), file));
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

/**
 * @param {Draft} draft @param {string[]} present The names of those who are in the club.
 * @param {{preview: (source: Draft["source"], reading: Reading) => Promise<void>, create: () => Promise<void>, show: () => void}} steps
 */
function checkForm(draft, present, { preview, create, show }) {
  const shorten = select("shorten", ["initial", "first", "none"], draft.reading.shorten);
  const swap = h("input", { type: "checkbox", checked: draft.reading.swap, "data-do": "swap" });
  shorten.dataset.do = "shorten";
  const readAgain = () =>
    preview(draft.source, { shorten: shorten.value, swap: swap.checked }).catch((error) => {
      show();
      complain(error);
    });
  for (const control of [shorten, swap]) control.addEventListener("change", readAgain);
  /** @param {number} start @param {number} count */
  const drop = (start, count) => () => {
    draft.names.splice(start, count);
    show();
  };
  const warnings = draft.names.map(() => h("small", { class: "warning" }));
  const warn = () => {
    const all = [...draft.names, ...present].map((name) => name.trim().toLowerCase());
    for (const [i, warning] of warnings.entries())
      fill(warning, all.indexOf(all[i]) !== all.lastIndexOf(all[i]) && t("Somebody else has this name."));
  };
  const lines = draft.names.map((name, i) => {
    const input = Object.assign(nameInput(name), { autocomplete: "off", ariaLabel: t("Pupil {n}", { n: i + 1 }) });
    input.addEventListener("input", () => {
      draft.names[i] = input.value;
      warn();
    });
    const remove = button("✕", drop(i, 1), { class: "quiet", "aria-label": `${t("Remove")}: ${name}` });
    return h("li", {}, h("span", { "aria-hidden": "true" }, String(i + 1)), input, remove, warnings[i]);
  });
  warn();
  return form(
    () => create().catch((error) => Promise.reject(withRows(error))),
    h("p", {}, t("Only these names are stored, and only the club sees them. You can change each one.")),
    field(t("Last names"), shorten),
    check(t("My list has the last names first"), swap),
    h("ol", { class: "roster" }, lines),
    draft.leftOut.length > 0 &&
      h("p", { class: "fine" }, t("Not taken for a child: {rows}", { rows: draft.leftOut.join(" · ") })),
    row(
      h("button", { class: "primary big" }, t("Make the accounts ({count})", { count: lines.length })),
      button(t("Back to the list"), drop(0, Infinity)),
    ),
  );
}

/** The server tells a name by its place in the list. @param {unknown} error */
function withRows(error) {
  if (!(error instanceof Problem)) return error;
  for (const [key, faults] of Object.entries(error.errors)) {
    const index = /^names\D(\d+)/.exec(key)?.[1];
    if (index) error.errors[key] = faults.map((fault) => `${t("Pupil {n}", { n: Number(index) + 1 })}: ${fault}`);
  }
  return error;
}
