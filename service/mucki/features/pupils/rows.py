"""Chooses the rows of a class list that are children, and its header. Pure. It asks where a child could get lost."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mucki.features.pupils import headings
from mucki.features.pupils.headings import OF_NAMES, ROLE, kind_of
from mucki.features.pupils.names import PRIVATE
from mucki.features.pupils.sheets import fault_in
from mucki.words import Words

# A title and a header lie within so many rows with text.
_TOP_ROWS = 20
BULLET = re.compile(r"(?:\d{1,3}[.):]?\s+|\d{1,3}[.)]|[-*•\u2013·]\s+)(?=\S)")
_TITLE_OR_CHILD = Words("This could be a title or a child. Choose the rows of the children, or delete the title.")


class Question(Exception):
    """No choice is safe. Its argument says what the teacher has to choose."""


class Row(NamedTuple):
    # From 0.
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    @property
    def kinds(self) -> list[str | None]:
        return [*map(kind_of, self.cells)]

    @property
    def headings(self) -> list[str]:
        return [cell for cell in self.filled if kind_of(cell)]

    @property
    def is_header(self) -> bool:
        """Beside other cells, a single heading may be a child's name, such as Kind."""
        found = self.headings
        if len(found) == 1 and len(self.filled) > 1:
            return kind_of(found[0]) in OF_NAMES and bool(re.search("(?i)n[ao]m|.{6}", found[0]))
        return len(found) > 1 or any(kind_of(each) in OF_NAMES for each in found)


def is_most(truths: Sequence[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def find_header(rows: Sequence[Row]) -> Row | None:
    """The row with the most headings. A title such as "Pupils" has fewer, or stands just above the header."""
    top = rows[:_TOP_ROWS]
    # Below three rows that could be children, a single heading is more likely a child too.
    plain = [row for row in top if not (row.is_header or _looks_like_a_title(row))]
    possible = [row for row in top if len(row.filled) > 1 or len(plain) < 3 or row.number < plain[2].number]
    # A word such as "Student" that stands in row after row is a role, and not a heading.
    possible = [row for row in possible if not any(_shares_a_role(row, other) for other in top)]
    header = max((row for row in possible if row.is_header), key=lambda row: len(row.headings), default=None)
    for row, following in pairwise(top):
        if row is header and following.is_header and len(following.headings) == len(row.headings):
            header = following
    return header or _unknown_header(rows)


def _shares_a_role(row: Row, other: Row) -> bool:
    same = (cell for cell, others in zip(row.cells, other.cells, strict=True) if cell == others)
    return row.cells != other.cells and any(map(headings.is_a_pupils_role, same))


def _unknown_header(rows: Sequence[Row]) -> Row | None:
    """A full row of words at the top is a header if one of its columns holds only numbers, dates or addresses."""
    wide = [row for row in rows if len(row.filled) > 1]
    if len(wide) < 2 or re.search(r"[\d@]", wide[0].text) or any(len(row.filled) > len(wide[0].filled) for row in wide):
        return None
    columns = (column for column, cell in enumerate(wide[0].cells) if cell)
    return wide[0] if any(all(re.search(r"[\d@]", row.cells[each]) for row in wide[1:]) for each in columns) else None


def body_of(rows: Sequence[Row], header: Row | None) -> list[Row]:
    """The rows below the header and the titles, without notes, rules and a header that is repeated on each page."""
    rows = [row for row in rows if not re.fullmatch(r"\d+[.)]?|[-=_*.,;~: ]+|```\w*", row.text)]
    below = rows[rows.index(header) + 1 :] if header else rows[_count_titles(rows) :]
    body = [row for row in below if not (header and row.cells == header.cells)]
    notes = [len(row.filled) < 3 and headings.sounds_like_a_note(row.text) for row in body]
    # If all rows sound like notes, as "Group 1" and "Group 2" do, they are the players.
    return body if all(notes) and not header else [row for row, is_note in zip(body, notes, strict=True) if not is_note]


def children_among(body: Sequence[Row], header: Row | None, columns: Sequence[int]) -> tuple[list[Row], Words | None]:
    """Without the adults, and without the rows of a grade book. `columns` are those of the names.

    A row with an unknown role is kept, and the second result is then the question to ask about it.
    """
    questions = []
    role_columns = [*_role_columns(body, header, columns)]
    names = {row.number: " ".join(filter(None, (row.cells[each] for each in columns))) for row in body}
    are_all_notes = not header and all(map(headings.sounds_like_a_note, names.values()))
    are_most_adults = is_most([*map(headings.sounds_like_an_adult, names.values())])

    def is_child(row: Row) -> bool:
        roles = [row.cells[each] for each in role_columns]
        if any(map(headings.is_an_adults_role, roles)):
            return False
        if headings.sounds_like_a_note(names[row.number]) and not are_all_notes:
            return False
        if odd := next((role for role in roles if role and not headings.is_a_pupils_role(role)), None):
            fault = Words('The role "{role}" may not be a pupil\'s. Choose the rows of the children.')
            questions.append(fault_in(row.number, fault.format(role=odd)))
        return are_most_adults or not headings.sounds_like_an_adult(names[row.number])

    children = [*filter(is_child, body)]
    return children, next(iter(questions), None)


def _role_columns(body: Sequence[Row], header: Row | None, name_columns: Sequence[int]) -> Iterator[int]:
    """The columns that say who is a pupil. A column that only names each child's contact, such as "parent", is none."""
    for column in range(len(body[0].cells) if body else 0):
        cells = {row.cells[column] for row in body} - {""}
        known = [headings.is_a_pupils_role(each) or headings.is_an_adults_role(each) for each in cells]
        is_headed = header and header.kinds[column] == ROLE and any(known)
        if column not in name_columns and (
            is_headed or (is_most(known) and any(map(headings.is_a_pupils_role, cells)))
        ):
            yield column


def _looks_like_a_title(row: Row) -> bool:
    """By its words or its digits. "Ada Lovelace (4b)" does not."""
    text = re.sub(r"^(\S+ .+) \(\w{1,4}\)$", r"\1", BULLET.sub("", row.text, count=1))
    return headings.sounds_like_a_title(text) or bool(re.search(r"[\d@]", text))


def _is_a_doubtful_title(row: Row) -> bool:
    """Such as "Emma 2", "Anna Schüler" or "Ada Lind 1.2.2017", unlike "4b" or "Moles 2026"."""
    if headings.sounds_like_a_title(row.text):
        return headings.may_be_a_name(row.text)
    text = PRIVATE.sub("", BULLET.sub("", row.text, count=1))
    return bool(re.match(r"[^\W\d]{2,}\b.* ", text)) and not re.search(r"\d{4}", text)


def _count_titles(rows: Sequence[Row]) -> int:
    """The number of rows above the first child, in a list without a header."""
    is_wide = is_most([len(row.filled) > 1 for row in rows])
    stands_out = 2 * sum(map(_looks_like_a_title, rows)) <= len(rows) + 1
    for index, (row, following) in enumerate(pairwise(rows[: _TOP_ROWS + 1])):
        if len(row.filled) > 1 and (is_wide or not headings.sounds_like_a_title(row.filled[0])):
            return index
        is_set_apart = following.number > row.number + 1
        if _looks_like_a_title(row) and (is_wide or stands_out):
            if is_wide or is_set_apart or not _is_a_doubtful_title(row):
                continue
        elif not is_wide:
            return index
        if not is_set_apart:
            raise Question(fault_in(row.number, _TITLE_OR_CHILD))
    return max(0, min(_TOP_ROWS, len(rows) - 1))
