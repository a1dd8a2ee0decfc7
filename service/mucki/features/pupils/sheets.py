"""Cuts pasted text or a CSV file into rows and cells. Pure."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mucki.features.pupils.headings import OTHER, kind_of
from mucki.words import Words

MOST_ROWS, MOST_COLUMNS = 2000, 200
# A title and a header lie within so many rows with text.
TOP_ROWS = 8
# The less likely to stand in a name or a title, the earlier.
_DELIMITERS = "\t;,"


class Unreadable(Exception):
    """Its argument says why, and what to do."""


class Row(NamedTuple):
    # As a spreadsheet counts.
    number: int
    # Without the spaces around them.
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def kinds(self) -> list[str | None]:
        return [*map(kind_of, self.cells)]

    @property
    def is_header(self) -> bool:
        """Beside other cells, a single heading may be a child's name, such as Kind."""
        kinds = [kind for kind in self.kinds if kind]
        is_sure = (
            len(kinds) > 1 or len(self.filled) == 1 or any(re.search("(?i)n[ao]m", each) for each in self.headings)
        )
        return is_sure and any(kind != OTHER for kind in kinds)

    @property
    def headings(self) -> list[str]:
        return [cell for cell in self.cells if kind_of(cell)]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def is_most(truths: Sequence[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def fault_in(row: int, fault: Words) -> Words:
    return Words("Row {row}: {fault}").format(row=row, fault=fault)


def rows_of(text: str) -> list[Row]:
    """Those with any text."""
    if "\0" in text or text.startswith(("PK\x03\x04", "%PDF")):
        raise Unreadable(Words("This is not a text file. Save the sheet as CSV, or copy the names and paste them."))
    text = re.sub(r"\r\n?|[\v\f\x85\u2028\u2029]", "\n", re.sub("[\ufeff\u200b\x1a]", "", text))
    if text.rstrip(f"\n {_DELIMITERS}").count("\n") > MOST_ROWS:
        raise Unreadable(Words("It has more than {most} rows. Send one class at a time.").format(most=MOST_ROWS))
    if hint := re.match(r'"?sep=([\t;,|])"?[\t;,]*(?=\n)', text):
        return _cut(text[hint.end() :], hint[1])
    return _cut(text, _delimiter_of(text))


def _delimiter_of(text: str) -> str | None:
    """The header's, if there is one, and else that of the most lines. None for one column."""
    lines = [line for line in text.split("\n", MOST_ROWS) if line.strip()]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    for line, outside in zip(lines[:TOP_ROWS], unquoted, strict=False):
        for each in _DELIMITERS:
            cells = [cell.strip(' "') for cell in line.split(each, MOST_COLUMNS)]
            if each in outside and Row(0, cells).is_header:
                return each
    for line, following in pairwise(lines[:TOP_ROWS]):
        if Row(0, [line]).is_header and not re.search("[\t;]", following):
            return None
    usual = (each for each in _DELIMITERS if is_most([each in line for line in unquoted]))
    return next(usual, None) or next((each for each in _DELIMITERS if each in "".join(unquoted)), None)


def _cut(text: str, delimiter: str | None) -> list[Row]:
    rows: list[Row] = []
    try:
        for cells in _cells_of(text, delimiter):
            rows.append(Row(len(rows) + 1, [cell.strip() for cell in cells[:MOST_COLUMNS]]))
    except csv.Error:
        fault = Words("A quotation mark opens a cell, and none closes it. Remove it.")
        raise Unreadable(fault_in(len(rows) + 1, fault)) from None
    return [row for row in rows if row.filled]


def _cells_of(text: str, delimiter: str | None) -> Iterable[list[str]]:
    text = "\n".join(text.split("\n", MOST_ROWS + 1)[: MOST_ROWS + 1])
    if delimiter is None:
        return ([re.sub(r'^\s*"((?:[^"]|"")*)"\s*$', _unquoted, line)] for line in text.split("\n"))
    # Strictly, or an open quotation mark would swallow the children below it.
    padded = re.sub(rf'" +(?=[{delimiter}\n]|$)', '"', text)
    return csv.reader(io.StringIO(padded), delimiter=delimiter, skipinitialspace=True, strict=True)


def _unquoted(found: re.Match[str]) -> str:
    return found[1].replace('""', '"')
