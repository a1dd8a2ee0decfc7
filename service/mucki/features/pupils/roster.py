"""Finds the children's names in a list as teachers have it. Pure."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mucki.features.pupils import accents, headings
from mucki.features.pupils.columns import Columns, choose_columns
from mucki.features.pupils.names import PRIVATE, Entry, entry_of
from mucki.features.pupils.rows import BULLET, Question, Row, body_of, children_among, find_header, is_most
from mucki.features.pupils.sheets import Sheet, fault_in, sheets_of
from mucki.words import Words

MAX_AT_ONCE = 200


class Choices(NamedTuple):
    """What the teacher has chosen. The reader chooses the rest."""

    sheet: int | None = None
    columns: Columns | None = None
    rows: Collection[int] | None = None
    # The list has the last names first, and does not say so.
    swap: bool = False


@dataclass
class Roster:
    """A sheet, and what was chosen in it. With a `question`, it holds what could be chosen before that came up."""

    cells: list[list[str]]
    sheet: int = 0
    sheet_names: list[str] = field(default_factory=list)
    has_header: bool = False
    columns: Columns | None = None
    pupil_rows: list[int] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    question: Words | None = None


def roster_of_names(names: Sequence[str], *, swap: bool) -> Roster:
    """For names that are given one by one, and so leave nothing to choose."""
    entries = [entry_of(row, name, is_last_first=swap, keeps_order=False) for row, name in enumerate(names)]
    entries = entries if swap else [replace(entry, whole=names[entry.row]) for entry in entries]
    return Roster([[name] for name in names], columns=Columns(0), pupil_rows=[*range(len(names))], entries=entries)


def read_roster(file: str | bytes, choices: Choices) -> Roster:
    """Of several sheets, it takes the only one with a header above names. Raises `sheets.Unreadable`."""
    sheets = sheets_of(file)
    numbers = [choices.sheet] if choices.sheet in range(len(sheets)) else range(len(sheets))
    read = {number: _read(sheets[number], choices) for number in numbers if number is not None}
    likely = [number for number, roster in read.items() if roster.has_header] or [*read]
    roster = read[likely[0]]
    roster.sheet, roster.sheet_names = likely[0], [sheet.name for sheet in sheets if sheet.name]
    if choices.sheet not in (None, roster.sheet):
        roster.question = Words("The file has no sheet with that number. Sheets are counted from 0.")
    elif likely[1:]:
        roster.question = Words("Several sheets could hold the class list. Choose one.")
    return roster


def _read(sheet: Sheet, choices: Choices) -> Roster:
    roster = Roster(sheet.cells, columns=choices.columns)
    try:
        _choose(roster, sheet, choices)
    except Question as question:
        roster.question = question.args[0]
    return roster


def _choose(roster: Roster, sheet: Sheet, choices: Choices) -> None:
    """Fills the roster in step by step, so that it keeps the earlier choices if a later one raises a `Question`."""
    rows = [Row(number, cells) for number, cells in enumerate(sheet.cells) if any(cells)]
    if rows and choices.columns and max(choices.columns.numbers) >= len(rows[0].cells):
        roster.columns = None
        raise Question(Words("The table has no column with that number. Columns are counted from 0."))
    header = find_header(rows)
    roster.has_header = bool(header)
    body = body_of(rows, header) if choices.rows is None else [row for row in rows if row.number in choices.rows]
    _set_rows(roster, body)
    # The columns are judged by rows that may be children, even if the teacher has chosen the header too.
    judged = [row for row in body if row != header] or body
    columns = choices.columns or choose_columns(header, judged, has_spaced_commas=sheet.has_spaced_commas)
    if choices.swap and columns.last is not None and not (columns.is_order_shown or choices.columns):
        columns = Columns(columns.last, columns.first)
    roster.columns = columns
    if choices.rows is None:
        body, question = children_among(body, header, columns.numbers)
        _set_rows(roster, body)
        if question:
            raise Question(question)
    if len(body) > MAX_AT_ONCE:
        fault = Words("It has {number} names. Send {most} at most at a time.")
        raise Question(fault.format(number=len(body), most=MAX_AT_ONCE))
    is_last_first = bool(header and headings.puts_the_last_name_first(header.cells[columns.first]))
    roster.entries = _entries(body, columns, is_last_first=is_last_first, swap=choices.swap)
    if choices.rows is None:
        if sheet.guessed_encoding:
            _check_accents(roster.entries, sheet.guessed_encoding)
        _check_names(roster.entries)
        if not choices.columns:
            _check_first_names(body, columns)


def _set_rows(roster: Roster, rows: Sequence[Row]) -> None:
    roster.pupil_rows = [row.number for row in rows]
    if not rows:
        raise Question(Words("It holds no name. Write one child on each line."))


def _check_names(entries: Sequence[Entry]) -> None:
    """Catches a table whose columns could not be told apart, such as one that is laid out with spaces."""
    for entry in entries:
        words = entry.whole.split()
        if re.search(r"\w[;|:]\w|\w@\w", entry.whole) or sum(bool(headings.kind_of(word)) for word in words) > max(
            1, len(words) / 2
        ):
            fault = Words("This does not look like a name. Put each part in a column of its own, or choose the rows.")
            raise Question(fault_in(entry.row, fault))


def _check_accents(entries: Sequence[Entry], encoding: str) -> None:
    if doubtful := accents.doubtful_among(entries, encoding):
        fault = Words(
            "This name's accents may be misread, as the file does not say how they are encoded. If the names are "
            "right, choose the rows of the children. If not, save the list as .xlsx, or as CSV in UTF-8."
        )
        raise Question(fault_in(doubtful.row, fault))


def _check_first_names(rows: Sequence[Row], columns: Columns) -> None:
    """A row with a last name alone is more often a label than a child."""
    for row in rows if columns.last is not None and not columns.is_order_shown else ():
        if not row.cells[columns.first]:
            fault = Words("It has no first name. Fill it in, or choose the rows of the children.")
            raise Question(fault_in(row.number, fault))


def _entries(rows: Sequence[Row], columns: Columns, *, is_last_first: bool, swap: bool) -> list[Entry]:
    are_bulleted = is_most([bool(BULLET.match(row.filled[0])) for row in rows])
    entries = []
    for row in rows:
        parts = [_tidy(row.cells[column], has_bullet=are_bulleted) for column in columns.numbers]
        if not any(parts):
            raise Question(fault_in(row.number, Words("It has no name. Fill it in, or leave the row out.")))
        # Without a first name, the other cell may hold the whole name, which must not escape being shortened.
        if len(parts) == 2 and parts[0] and (parts[1] or not columns.is_order_shown):
            entries.append(Entry.of_parts(row.number, *parts))
        else:
            is_turned = len(parts) == 1 and (is_last_first or swap)
            entries.append(entry_of(row.number, "".join(parts), is_last_first=is_turned, keeps_order=not swap))
    return entries


def _tidy(cell: str, *, has_bullet: bool) -> str:
    """A line break stays, and is refused, as it may separate two children."""
    if has_bullet and (bullet := BULLET.match(cell)):
        cell = cell[bullet.end() :]
    return re.sub(r"[^\S\n]+", " ", PRIVATE.sub("", cell) if "\n" not in cell else cell)
