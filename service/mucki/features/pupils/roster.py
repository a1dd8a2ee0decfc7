"""Finds the children's names in a list as teachers have it. Pure. It never guesses where a child could get lost."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from mucki.features.pupils import headings
from mucki.features.pupils.headings import FIRST, LAST, NAME, OTHER, WHOLE
from mucki.features.pupils.sheets import TOP_ROWS, Row, Unreadable, fault_in, is_most, rows_of
from mucki.words import Words

WHOLE_NAME, INITIAL, FIRST_NAME = SHORTENINGS = ("none", "initial", "first")

_BULLET = re.compile(r"(?:\d{1,3}[.):]?\s+|\d{1,3}[.)]|[-*•\u2013·]\s+)(?=\S)")
_ADD_A_HEADER = Words('Put a row above the names, with "First name" and "Last name", or with "Name".')


@dataclass(frozen=True)
class Entry:
    row: int
    first: str
    last: str = ""


@dataclass(frozen=True)
class Roster:
    entries: Sequence[Entry]
    # The text of the rows that hold no child.
    left_out: Sequence[str] = ()


def read_roster(text: str) -> Roster:
    rows = rows_of(text)
    if all(len(row.filled) == 1 for row in rows) and not any(row.is_header for row in rows[:TOP_ROWS]):
        rows = [Row(row.number, row.filled) for row in rows]  # However each is indented.
    header = next((row for row in _top(rows) if row.is_header), None)
    below = rows[rows.index(header) + 1 :] if header else rows[_count_titles(rows) :]
    children = [row for row in below if _has_text(row) and not _is_footer(row)]
    children = [row for row in children if not (header and row.cells == header.cells)]  # As on each printed page.
    if not children:
        raise Unreadable(Words("It holds no name. Write one child on each line."))
    first, last = _named_columns(header) if header else _guessed_columns(children)
    kept = {row.number for row in children}
    return Roster(
        _entries(children, first, last), [" ".join(row.filled)[:80] for row in rows if row.number not in kept]
    )


def entry_of(row: int, name: str) -> Entry:
    first, _, last = name.partition(" ")
    return Entry(row, first, last)


def shortened(entries: Sequence[Entry], how: str) -> list[str]:
    """Of the last name, each keeps as many letters as it takes to tell them from the others."""
    lasts: dict[str, set[str]] = {}
    for entry in entries:
        lasts.setdefault(entry.first.casefold(), set()).add(entry.last.casefold())

    def shorten(entry: Entry) -> str:
        last, others = entry.last, lasts[entry.first.casefold()] - {entry.last.casefold()}
        if how != WHOLE_NAME and entry.first:
            lengths = range(0 if how == FIRST_NAME else 1, min(len(last) - 1, 20))
            length = next(
                (n for n in lengths if not any(each.startswith(last[:n].casefold()) for each in others)), None
            )
            last = last if length is None else last[:length] + "." * bool(length)
        return f"{entry.first} {last}".strip()

    return [*map(shorten, entries)]


def _top(rows: Sequence[Row]) -> Sequence[Row]:
    """Those that may be the header. Under several rows that could be children, a heading is rather a child too."""
    plain = [row for row in rows[:TOP_ROWS] if not (row.is_header or _looks_like_a_title(row))]
    return [row for row in rows[:TOP_ROWS] if len(row.filled) > 1 or len(plain) < 3 or row.number < plain[2].number]


def _looks_like_a_title(row: Row) -> bool:
    text = " ".join(row.filled)
    return headings.sounds_like_a_title(text) or any(map(str.isdigit, _BULLET.sub("", text, count=1)))


def _has_text(row: Row) -> bool:
    """A row with only its number, or a rule of dashes, holds no child."""
    return not re.fullmatch(r"\d+[.)]?|[-=_*.,;]+", "".join(row.cells))


def _is_footer(row: Row) -> bool:
    words = r"total|summe|gesamt|insgesamt|anzahl|effectif|page|seite"
    return bool(
        re.fullmatch(rf"(?i)(?:{words})\W+\d.{{0,30}}|\d+ (?:pupils|students|élèves|schüler)", " ".join(row.filled))
    )


def _count_titles(rows: Sequence[Row]) -> int:
    """The rows above the first child, where there is no header."""
    is_wide = is_most([len(row.filled) > 1 for row in rows])
    stands_out = 2 * sum(map(_looks_like_a_title, rows)) <= len(rows) + 1
    for index, (row, following) in enumerate(pairwise(rows[: TOP_ROWS + 1])):
        if row.kinds.count(OTHER) > 1:
            raise Unreadable(fault_in(row.number, _with_advice(Words("No column's heading says that it holds names."))))
        if len(row.filled) > 1 and (is_wide or not headings.sounds_like_a_title(row.filled[0])):
            return index
        if _looks_like_a_title(row) and (is_wide or stands_out):
            continue
        if not is_wide or (len(row.cells[0].split()) == 1 and following.number == row.number + 1):
            return index
        if following.number == row.number + 1:
            raise Unreadable(fault_in(row.number, _with_advice(Words("This could be a title or a child."))))
    return max(0, min(TOP_ROWS, len(rows) - 1))


def _with_advice(fault: Words) -> Words:
    return Words("{fault} {advice}").format(fault=fault, advice=_ADD_A_HEADER)


def _named_columns(header: Row) -> tuple[int, int | None]:
    """That of the first or the whole name, and that of the last name."""
    kinds = header.kinds
    choices = ((FIRST, LAST), (FIRST, NAME), (NAME, LAST), (NAME,), (WHOLE,), (FIRST,), (LAST,))
    chosen = next(choice for choice in choices if set(choice) <= set(kinds))
    if any(kinds.count(kind) > 1 for kind in chosen):
        raise Unreadable(fault_in(header.number, Words("Two columns are headed as the same name. Delete one of them.")))
    return kinds.index(chosen[0]), kinds.index(chosen[1]) if len(chosen) > 1 else None


def _guessed_columns(rows: Sequence[Row]) -> tuple[int, int | None]:
    columns = {
        column: cells
        for column in range(max(len(row.cells) for row in rows))
        if (cells := [row.at(column) for row in rows if row.at(column)])
    }

    def mostly_without(pattern: str) -> list[int]:
        return [each for each, cells in columns.items() if is_most([not re.search(pattern, cell) for cell in cells])]

    worded = mostly_without(r"@|^[\W\d]*$")
    named = [column for column in mostly_without(r"[@\d]") if column in worded] or worded[:1] or [*columns][:1]
    named[2:] = [column for column in named[2:] if not all(map(headings.is_a_mark, columns[column]))]
    if len(named) == 1:
        return named[0], None
    is_table = is_most([len(row.cells) > 1 for row in rows])
    if is_table and len(rows) > 1 and all(" " in row.at(named[0]) for row in rows):  # Each has a whole name there.
        return named[0], None
    if len(named) > 2:
        odd = next(row for row in rows if row.at(named[2]))
        raise Unreadable(fault_in(odd.number, _with_advice(Words("More than two columns could hold a name."))))
    if not is_table:
        odd = next(row for row in rows if row.at(named[1]))
        fault = Words(
            "Unlike most rows it has two parts, which could be one child or two. Write one name on each line."
        )
        raise Unreadable(fault_in(odd.number, fault))
    return named[0], named[1]


def _entries(rows: Sequence[Row], first: int, last: int | None) -> list[Entry]:
    names = [(_tidy(row.at(first)), _tidy(row.at(last))) for row in rows]
    for row, name in zip(rows, names, strict=True):
        if not any(name):
            raise Unreadable(fault_in(row.number, Words("It has no name. Fill it in, or delete the row.")))
    if all(_BULLET.match(given) for given, _ in names):
        names = [(_BULLET.sub("", given, count=1), family) for given, family in names]
    if last is not None:
        return [Entry(row.number, *name) for row, name in zip(rows, names, strict=True)]
    is_turned = is_most([whole.count(",") == 1 for whole, _ in names])  # As in "Lovelace, Ada".
    return [
        Entry(row.number, *map(str.strip, whole.split(",")[::-1]))
        if is_turned and whole.count(",") == 1
        else entry_of(row.number, whole)
        for row, (whole, _) in zip(rows, names, strict=True)
    ]


def _tidy(cell: str) -> str:
    """A line break stays, and is refused, as it may part two children."""
    return re.sub(r"[^\S\n]+", " ", cell)
