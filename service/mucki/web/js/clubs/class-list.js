/**
 * A class list that a leader is checking: the server's reading of it, and the leader's own changes.
 *
 * The changes belong to a row's text, not to its number or to a preview. So they survive every new reading, and also a
 * second upload of the same list with a child added.
 */
import { Problem, call } from "../core/api.js";
import { explain } from "../core/ui.js";

/** @typedef {"first" | "last" | "name"} ColumnRole @typedef {Partial<Record<ColumnRole, number>>} Columns */
/** @typedef {{source: {roster: string} | Blob, shorten: string, swap: boolean, sheet?: number, columns?: Columns}} Reading */
/** @typedef {{rows: string[][], columns: Columns | null, sheets: string[], sheet: number | null}} Table */
/** @typedef {{id: number, isPupil?: boolean, name?: string, verdict?: "new" | "existing"}} Edit */
/**
 * One child. Without a `verdict`, only a shortened name matches a pupil's, and the leader has yet to say who it is.
 * @typedef {{row: number, name: string, matches: {id: string, name: string}[], verdict?: "new" | "existing", edit: Edit}} Entry
 */

/** A first or last name on its own is read as the whole name, until the other column is chosen. @param {Columns} columns */
const asQuery = ({ first, last, name }) =>
  first !== undefined && last !== undefined ? { first, last } : { name: name ?? first ?? last };

/** Whether a refusal comes with something to choose from. @param {Partial<Table> & {code: string}} problem */
const hasTable = ({ rows = [], sheets = [] }) => rows.flat().some(Boolean) || sheets.length > 1;

export class ClassList {
  /** @type {Reading} */
  reading = { source: { roster: "" }, shorten: "initial", swap: false };
  /** Null until a list has been read. @type {Table | null} */
  table = null;
  /** What the server asks, if it has found no safe reading. */
  question = "";
  /** The questions on this sheet that the leader has answered, so that none is asked twice. @type {Set<string>} */
  answered = new Set();
  /** @type {Schemas["RosterPreview"]["items"]} */
  items = [];
  /** The rows that the server has taken for pupils. @type {number[]} */
  suggestedRows = [];
  /** The leader's changes, by the text of their row. @type {Map<string, Edit>} */
  editsByText = new Map();
  /** The same objects, one for each row of the table. @type {Edit[]} */
  edits = [];

  /** @param {string} club */
  constructor(club) {
    this.path = `/clubs/${club}/pupils`;
  }

  /** @returns {Columns} */
  get columns() {
    return this.reading.columns ?? this.table?.columns ?? {};
  }

  get pupilRows() {
    return this.edits.flatMap(({ isPupil }, row) => ((isPupil ?? this.suggestedRows.includes(row)) ? [row] : []));
  }

  /** Whether the server has given a name for each marked row. */
  get hasNames() {
    return !this.question && this.pupilRows.every((row) => this.items.some((item) => item.row === row));
  }

  /** @returns {Entry[]} */
  get entries() {
    const rows = this.pupilRows;
    return this.items.filter(({ row }) => rows.includes(row)).map((item) => this.entryOf(item));
  }

  /** @param {ClassList["items"][number]} item @returns {Entry} */
  entryOf({ row, name, existing, matches }) {
    const edit = this.edits[row];
    const verdict = edit.verdict ?? (existing ? "existing" : matches.length ? undefined : "new");
    return { row, name: edit.name ?? name, matches, verdict, edit };
  }

  /** The undecided children whose pupil no other row could be. Where two rows match one pupil, one of them is new. */
  get probablyExisting() {
    const candidates = this.items.map((item) => this.entryOf(item)).filter(({ verdict }) => verdict !== "new");
    const matched = candidates.flatMap(({ matches }) => matches.map(({ id }) => id));
    const isMatchedOnce = (/** @type {{id: string}} */ { id }) => matched.indexOf(id) === matched.lastIndexOf(id);
    return this.entries.filter(({ verdict, matches }) => !verdict && matches.every(isMatchedOnce));
  }

  /** The child's name as the table has it, not shortened. @param {number} row */
  nameInTable(row) {
    const cells = Object.values(asQuery(this.columns)).map((column) => this.table?.rows[row][column ?? -1]);
    return cells.filter(Boolean).join(" ");
  }

  /** @param {Reading["source"]} source */
  open(source) {
    this.answered.clear();
    return this.readAnew({ source, shorten: this.reading.shorten, swap: false });
  }

  /** Call it when the accounts are made: a child who was new is now in the club. */
  finish() {
    this.table = null;
    for (const edit of this.editsByText.values()) edit.verdict = undefined;
  }

  /** @param {number} sheet */
  chooseSheet(sheet) {
    this.answered.clear();
    return this.readAnew({ ...this.reading, sheet, columns: undefined, swap: false });
  }

  /** @param {ColumnRole} role @param {number} column */
  chooseColumn(role, column) {
    const [before, otherRole] = [this.columns, /** @type {ColumnRole} */ (role === "first" ? "last" : "first")];
    // Choosing the other role's column exchanges the two.
    const other = [before[otherRole], before[role], before.name].find((each) => each !== undefined && each !== column);
    const columns = role === "name" ? { name: column } : { [role]: column, [otherRole]: other };
    return this.readAnew({ ...this.reading, sheet: this.table?.sheet ?? undefined, columns, swap: false });
  }

  /** @param {Partial<Pick<Reading, "shorten" | "swap">>} change */
  changeSpelling(change) {
    const reading = { ...this.reading, ...change };
    return this.question ? this.readAnew(reading) : this.readAsMarked(reading);
  }

  /** While the server's question is open, a tap only marks, so that it cannot answer for another row. @param {number} row @param {boolean} isPupil */
  async markRow(row, isPupil) {
    this.edits[row].isPupil = isPupil;
    if (!this.question && !this.hasNames) await this.readAsMarked();
  }

  /** @param {Entry} entry @param {Entry["verdict"]} verdict */
  async decide({ row, edit }, verdict) {
    edit.verdict = verdict;
    // A second child of the same name needs a name that tells the two apart.
    if (verdict === "new" && this.items.some((item) => item.row === row && item.existing)) await this.readAsMarked();
  }

  /** Answers the open question with what is marked. If it was about the sheet or the columns, one about a row may follow. */
  confirm() {
    if (this.question) this.answered.add(this.question);
    return this.readAnew({ ...this.reading, sheet: this.table?.sheet ?? undefined, columns: this.columns });
  }

  /** Lets the server choose the rows, and then applies the leader's changes. @param {Reading} reading */
  async readAnew(reading) {
    this.suggestedRows = await this.preview(reading, { sheet: reading.sheet, ...asQuery(reading.columns ?? {}) });
    const isChanged = this.pupilRows.join() !== this.suggestedRows.join() || this.edits.some(({ verdict }) => verdict);
    const needsOwnRows = this.question ? this.answered.has(this.question) : isChanged;
    if (needsOwnRows && this.pupilRows.length) await this.readAsMarked();
  }

  /** Reads exactly the marked columns and rows. */
  async readAsMarked(reading = this.reading) {
    const pupils = this.pupilRows;
    const declaredNew = pupils.filter((row) => this.edits[row].verdict === "new");
    const choice = { sheet: this.table?.sheet, ...asQuery(this.columns), pupils, new: declaredNew };
    await this.preview(reading, choice);
  }

  /**
   * If the request fails, nothing changes.
   * @param {Reading} reading @param {Record<string, unknown>} choice @returns {Promise<number[]>} The pupils' rows.
   */
  async preview(reading, choice) {
    const { source, shorten, swap } = reading;
    const parameters = Object.entries({ preview: true, shorten, swap, ...choice });
    const query = parameters.map(([name, value]) => `${name}=${value ?? ""}`).filter((each) => !each.endsWith("="));
    let [answer, question] = [/** @type {any} */ (null), ""];
    try {
      answer = await call("POST", `${this.path}?${query.join("&")}`, source, { repeat: true });
    } catch (error) {
      if (!(error instanceof Problem && hasTable(error.body))) throw error;
      [answer, question] = [error.body, explain(error)];
    }
    const { rows, columns, sheets, sheet, items = [] } = answer;
    Object.assign(this, { reading, question, items, table: { rows, columns, sheets, sheet } });
    this.edits = this.editsFor(rows);
    return answer.pupil_rows;
  }

  /** @param {string[][]} rows */
  editsFor(rows) {
    /** Two rows may have the same text. @type {Map<string, number>} */
    const counts = new Map();
    return rows.map((cells) => {
      const text = cells.filter(Boolean).join("\t");
      counts.set(text, (counts.get(text) ?? 0) + 1);
      const key = `${counts.get(text)} ${text}`;
      const edit = this.editsByText.get(key) ?? { id: this.editsByText.size };
      this.editsByText.set(key, edit);
      return edit;
    });
  }
}
