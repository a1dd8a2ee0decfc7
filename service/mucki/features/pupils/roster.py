"""Finds the children's names in a list as teachers have it. Pure. It never guesses where a child could get lost."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from mucki.features.pupils import headings
from mucki.features.pupils.headings import FIRST, LAST, NAME, OTHER, WHOLE
from mucki.features.pupils.names import Entry, entry_of
from mucki.features.pupils.sheets import TOP_ROWS, Row, Unreadable, fault_in, is_most, rows_of
from mucki.words import Words

MAX_AT_ONCE = 200
_BULLET = re.compile(r"(?:\d{1,3}[.):]?\s+|\d{1,3}[.)]|[-*•\u2013·]\s+)(?=\S)")
_ADD_A_HEADER = Words('Put a row above the names, with "First name" and "Last name", or with "Name".')


@dataclass(frozen=True)
class Roster:
    entries: Sequence[Entry]
    # The text of the rows that hold no child.
    left_out: Sequence[str] = ()


def read_roster(text: str) -> Roster:
    rows = rows_of(text)
    if all(len(row.filled) == 1 for row in rows) and not any(row.is_header for row in rows[:TOP_ROWS]):
        rows = [Row(row.number, row.filled) for row in rows]  # However each is indented.
    header = _header(rows)
    below = rows[rows.index(header) + 1 :] if header else rows[_count_titles(rows) :]
    children = [row for row in below if _has_text(row) and not _is_footer(row)]
    children = [row for row in children if not (header and row.cells == header.cells)]  # As on each printed page.
    if not is_most(notes := [len(row.filled) == 1 and headings.sounds_like_a_note(row.filled[0]) for row in children]):
        children = [row for row, is_note in zip(children, notes, strict=True) if not is_note]
    if not children:
        raise Unreadable(Words("It holds no name. Write one child on each line."))
    if len(children) > MAX_AT_ONCE:
        fault = Words("It has {number} names. Send {most} at most at a time.")
        raise Unreadable(fault.format(number=len(children), most=MAX_AT_ONCE))
    children = _without_bullets(children)
    first, last = _named_columns(header, children) if header else _guessed_columns(children)
    entries = _entries(children, first, last, bool(header and headings.puts_the_last_name_first(header.at(first))))
    kept = {row.number for row in children}
    return Roster(entries, [" ".join(row.filled)[:80] for row in rows if row.number not in kept])


def _header(rows: Sequence[Row]) -> Row | None:
    """A title may read like one, such as "Pupils". It has fewer headings, or stands just above."""
    header = max((row for row in _top(rows) if row.is_header), key=lambda row: len(row.headings), default=None)
    for row, following in pairwise(rows[:TOP_ROWS]):
        if row is header and following.is_header and len(following.headings) == len(row.headings):
            header = following
    return header


def _without_bullets(rows: Sequence[Row]) -> list[Row]:
    if not all(_BULLET.match(row.filled[0]) and any(map(str.isalpha, row.filled[0])) for row in rows):
        return list(rows)
    return [*map(_without_bullet, rows)]


def _without_bullet(row: Row) -> Row:
    first = row.filled[0]
    return Row(row.number, [_BULLET.sub("", cell, count=1) if cell == first else cell for cell in row.cells])


def _top(rows: Sequence[Row]) -> Sequence[Row]:
    """Those that may be the header. Under several rows that could be children, a heading is rather a child too."""
    plain = [row for row in rows[:TOP_ROWS] if not (row.is_header or _looks_like_a_title(row))]
    return [row for row in rows[:TOP_ROWS] if len(row.filled) > 1 or len(plain) < 3 or row.number < plain[2].number]


def _looks_like_a_title(row: Row) -> bool:
    text = " ".join(row.filled)
    return headings.sounds_like_a_title(text) or any(map(str.isdigit, _BULLET.sub("", text, count=1)))


def _is_a_doubtful_title(row: Row) -> bool:
    """Such as "Emma 2" or "Anna Schüler", unlike "4b" or "Moles 2026"."""
    text = " ".join(row.filled)
    if headings.sounds_like_a_title(text):
        return headings.may_be_a_name(text)
    return bool(re.match(r"[^\W\d]{2,} ", _BULLET.sub("", text, count=1))) and not re.search(r"\d{4}", text)


def _has_text(row: Row) -> bool:
    """A row with only its number, or a rule of dashes, holds no child."""
    return not re.fullmatch(r"\d+[.)]?|[-=_*.,;`~]+", "".join(row.cells))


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
        is_set_apart = following.number > row.number + 1
        if _looks_like_a_title(row) and (is_wide or stands_out):
            if is_wide or is_set_apart or not _is_a_doubtful_title(row):
                continue
        elif not is_wide or (len(row.cells[0].split()) == 1 and not is_set_apart):
            return index
        if not is_set_apart:
            raise Unreadable(fault_in(row.number, _with_advice(Words("This could be a title or a child."))))
    return max(0, min(TOP_ROWS, len(rows) - 1))


def _with_advice(fault: Words) -> Words:
    return Words("{fault} {advice}").format(fault=fault, advice=_ADD_A_HEADER)


def _named_columns(header: Row, children: Sequence[Row]) -> tuple[int, int | None]:
    """That of the first or the whole name, and that of the last name."""
    kinds = header.kinds
    choices = ((FIRST, LAST), (FIRST, NAME), (NAME, LAST), (NAME,), (WHOLE,), (FIRST,), (LAST,))
    chosen = next(choice for choice in choices if set(choice) <= set(kinds))
    if chosen == (FIRST, LAST) and NAME in kinds and not is_most([bool(row.at(kinds.index(LAST))) for row in children]):
        chosen = (FIRST, NAME)  # Few children have a "nom d'usage".
    if any(header.cells.count(header.at(kinds.index(kind))) > 1 for kind in chosen):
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
    sure = 1 if len(rows) > 1 else 2
    named[sure:] = [column for column in named[sure:] if not all(map(headings.is_a_mark, columns[column]))]
    if len(named) == 1:
        return named[0], None
    is_table = is_most([len(row.cells) > 1 for row in rows])
    if is_table and all(is_most([*map(_is_a_whole_name, columns[each])]) for each in named[:2]):
        odd = next(row for row in rows if row.at(named[1]))
        fault = Words('It has two whole names. Put the children in one column, with "Name" above it.')
        raise Unreadable(fault_in(odd.number, fault))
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


def _is_a_whole_name(cell: str) -> bool:
    return sum(word[0].isupper() for word in cell.split()) > 1


def _entries(rows: Sequence[Row], first: int, last: int | None, is_last_first: bool) -> list[Entry]:
    names = [(_tidy(row.at(first)), _tidy(row.at(last))) for row in rows]
    for row, name in zip(rows, names, strict=True):
        if not any(name):
            raise Unreadable(fault_in(row.number, Words("It has no name. Fill it in, or delete the row.")))
    if last is not None:
        return [Entry(row.number, *name) for row, name in zip(rows, names, strict=True)]
    is_turned = is_most([whole.count(",") == 1 for whole, _ in names])  # As in "Lovelace, Ada".
    return [
        Entry(row.number, *map(str.strip, whole.split(",")[::-1]))
        if is_turned and whole.count(",") == 1
        else entry_of(row.number, whole, is_last_first=is_last_first)
        for row, (whole, _) in zip(rows, names, strict=True)
    ]


def _tidy(cell: str) -> str:
    """A line break stays, and is refused, as it may part two children."""
    return re.sub(r"[^\S\n]+", " ", cell)
