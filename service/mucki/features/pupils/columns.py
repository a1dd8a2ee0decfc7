"""Chooses the columns of a class list that hold the children's names. Pure. It asks where it could choose wrongly."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mucki.features.pupils import headings
from mucki.features.pupils.headings import FIRST, LAST, NAME, USUAL, WHOLE
from mucki.features.pupils.names import is_in_capitals
from mucki.features.pupils.rows import BULLET, Question, Row, is_most
from mucki.features.pupils.sheets import fault_in
from mucki.words import Words

# By the kinds of their headings, the best first.
_CHOICES = ((FIRST, LAST), (FIRST, NAME), (FIRST, USUAL), (WHOLE,), (NAME, LAST), (NAME,), (FIRST,))


class Columns(NamedTuple):
    # Of the first name, or of the whole name if `last` is None.
    first: int
    last: int | None = None
    # Whether the cells themselves show which name is the last: by a comma, or by capitals.
    is_order_shown: bool = False
    # Whether nothing shows that, so that the first name was assumed to come first.
    is_order_assumed: bool = False

    @property
    def numbers(self) -> list[int]:
        return [self.first] if self.last is None else [self.first, self.last]

    def to_json(self) -> dict[str, int]:
        return {"name": self.first} if self.last is None else {"first": self.first, "last": self.last}


def choose_columns(header: Row | None, body: Sequence[Row], *, has_spaced_commas: bool) -> Columns:
    if has_spaced_commas and not (header and len(header.filled) > 1) and _are_last_comma_first(body):
        return Columns(1, 0, is_order_shown=True)
    return _by_headings(header, body) if header else _by_cells(body)


def _ask(row: Row, fault: Words) -> Question:
    advice = Words(
        'Choose the columns, or put a row above the names, with "First name" and "Last name" or with "Name".'
    )
    return Question(fault_in(row.number, Words("{fault} {advice}").format(fault=fault, advice=advice)))


def _cells(body: Sequence[Row], column: int) -> list[str]:
    return [BULLET.sub("", row.cells[column], count=1) for row in body if row.cells[column]]


def _name_like_columns(body: Sequence[Row]) -> list[int]:
    """Those in which most cells are words, and not such marks as a gender."""

    def is_name_like(cells: list[str]) -> bool:
        is_worded = is_most([any(map(str.isalpha, cell)) and not re.search(r"[@\d]", cell) for cell in cells])
        return is_worded and not all(map(headings.is_a_mark, set(cells)))

    return [column for column in range(len(body[0].cells)) if is_name_like(_cells(body, column))]


def _is_a_whole_name(cell: str) -> bool:
    return sum(word[0].isupper() for word in cell.split()) > 1


def _are_last_comma_first(body: Sequence[Row]) -> bool:
    """Whether the rows read as "Lovelace, Ada". Among mere first names, "Ada, Bo" is more likely two children."""
    if len(body[0].cells) < 2 or _name_like_columns(body)[:3] not in ([0, 1], [1]):
        return False
    before, after = _cells([row for row in body if row.cells[1]], 0), _cells(body, 1)
    alone = [row.cells[0] for row in body if not row.cells[1]]
    are_two_children = is_most([*map(_is_a_whole_name, before)]) and is_most([*map(_is_a_whole_name, after)])
    are_remarks = is_most([cell[0].islower() for cell in after])
    return not (are_two_children or are_remarks) and (
        len(alone) < len(after) or is_most([" " in each for each in alone])
    )


def _by_headings(header: Row, body: Sequence[Row]) -> Columns:
    by_kind: dict[str | None, list[int]] = {}
    for column, kind in enumerate(header.kinds):
        if _cells(body, column):
            by_kind.setdefault(kind, []).append(column)
    if not (kinds := next((choice for choice in _CHOICES if by_kind.keys() >= set(choice)), None)):
        raise _ask(header, Words("No column's heading says that it holds the first names."))
    # Of two columns such as "Vornamen" and "Rufname", the fuller one.
    chosen = [max(by_kind[kind], key=lambda column: len(_cells(body, column))) for kind in kinds]
    if any(header.cells.count(header.cells[column]) > 1 for column in chosen):
        raise _ask(header, Words("Two columns have the same heading."))
    if len(chosen) == 2 and NAME in kinds:
        name, part = chosen if kinds[0] == NAME else chosen[::-1]
        if is_most([" " in row.cells[name] and row.cells[part] in row.cells[name] for row in body]):
            return Columns(name)  # It holds the whole name, and the other column repeats a part of that.
    if len(chosen) == 1 and not is_most([" " in cell or "," in cell for cell in _cells(body, chosen[0])]):
        # Single words are half a name. The other half may stand under a heading that is not known.
        others = [each for each in _name_like_columns(body) if each != chosen[0] and header.kinds[each] in (None, NAME)]
        if kinds != (FIRST,) and FIRST in header.kinds:
            raise _ask(header, Words("The column of the first names is empty."))
        if any(_could_be_names(_cells(body, each), len(body)) for each in others):
            raise _ask(header, Words("Another column could hold a part of the names."))
    return Columns(chosen[0], chosen[1] if chosen[1:] else None)


def _could_be_names(cells: Sequence[str], rows: int) -> bool:
    """Unlike a class or a remark, a name is in most rows, differs from row to row, and has a capital letter."""
    return 2 * len(set(cells)) > rows and not is_most([cell[0].islower() for cell in cells])


def _by_cells(body: Sequence[Row]) -> Columns:
    filled = [column for column in range(len(body[0].cells)) if _cells(body, column)]
    worded = [each for each in filled if is_most([not re.search(r"@|^[\W\d]*$", cell) for cell in _cells(body, each)])]
    named = _name_like_columns(body)
    if worded and worded[0] not in named and (not named or is_most([" " in cell for cell in _cells(body, worded[0])])):
        return Columns(worded[0])  # Such as "Ada Lovelace (4b)" or "Pupil 1".
    first, *others = named or filled[:1]
    if not others:
        return Columns(first)
    second, odd = others[0], next(row for row in body if row.cells[others[0]])
    if all(is_most([*map(_is_a_whole_name, _cells(body, each))]) for each in (first, second)):
        raise _ask(odd, Words("It has two whole names."))
    are_last_names = all(map(is_in_capitals, _cells(body, first))) and not all(
        map(is_in_capitals, _cells(body, second))
    )
    if len(body) > 1 and not are_last_names and all(" " in row.cells[first] for row in body):
        return Columns(first)
    if others[1:]:
        raise _ask(next(row for row in body if row.cells[others[1]]), Words("More than two columns could hold a name."))
    if not is_most([bool(row.cells[second]) for row in body]):
        raise _ask(odd, Words("Unlike most rows it has two parts, which could be one child or two."))
    return (
        Columns(second, first, is_order_shown=True) if are_last_names else Columns(first, second, is_order_assumed=True)
    )
