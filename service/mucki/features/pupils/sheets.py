"""Turns pasted text, a CSV file or a workbook into sheets of cells. Pure, and meant for a separate process."""

import csv
import io
import multiprocessing
import re
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mucki.base.decoding import decode
from mucki.base.http.inputs import is_workbook
from mucki.features.pupils.accents import MAC, WINDOWS
from mucki.words import Words

MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 2000, 200, 50
MAX_UNPACKED_BYTES = 8 * 2**20
# A preview sends the cells back, so their number and their text are limited too.
_MOST_CELLS, _MOST_CHARACTERS, _LONGEST_CELL = 100_000, 512 * 1024, 200
_MAX_MEMORY_BYTES = 512 * 2**20
_DELIMITERS = "\t;,|"
_SNIFFED_CHARACTERS = 16 * 1024
_NOT_TEXT = Words("This is neither text nor a spreadsheet. Send a CSV, .xlsx or .ods file.")
_OPEN_QUOTE = Words("A quotation mark opens a cell, and none closes it. Remove it.")


class Unreadable(Exception):
    """The file cannot be shown as a table. Its argument says why, and what to do."""


class TooLarge(Unreadable):
    """The workbook unpacks to more than the limit."""


class Sheet(NamedTuple):
    # Empty for text.
    name: str
    # Each row has the same number of cells. Empty rows are kept, so that a row's number is the spreadsheet's.
    cells: list[list[str]]
    # Whether it was text whose commas are all followed by a space, as in "Lovelace, Ada".
    has_spaced_commas: bool = False
    # For a file with one byte for each character, which does not say what encoding it has.
    guessed_encoding: str | None = None


def fault_in(row: int, fault: Words) -> Words:
    """`row` counts from 0. The message counts from 1, as a spreadsheet does."""
    return Words("Row {row}: {fault}").format(row=row + 1, fault=fault)


def sheets_of(file: str | bytes) -> list[Sheet]:
    """At least one. A workbook's hidden and empty sheets are left out."""
    if isinstance(file, bytes) and is_workbook(file):
        return _of_workbook(file) or [Sheet("", [])]
    if isinstance(file, str):
        return [_of_text(file)]
    text = decode(file, MAC)
    # One stray NUL can make a file pass for UTF-16. Its line breaks then become parts of other characters.
    if len(re.findall(rb"[\r\n]+", file)) > 1 and not re.search(r"[\r\n]", text):
        raise Unreadable(_NOT_TEXT)
    guessed = next((each for each in (WINDOWS, MAC) if file.decode(each, "replace") == text), None)
    return [_of_text(text)._replace(guessed_encoding=guessed)]


def _of_text(text: str) -> Sheet:
    import clevercsv  # Like python_calamine, it is needed only in the process that reads class lists.

    if "\0" in text or text.startswith("%PDF"):
        raise Unreadable(_NOT_TEXT)
    text = re.sub(r"\r\n?|[\v\f\x85\u2028\u2029]", "\n", re.sub("[\ufeff\u200b\x1a]", "", text))
    text = re.sub(r'\A"?sep=."?[\t;,]*(?=\n)', "", text)  # Excel's hint. It is no row of the table.
    text = text[: len(text.rstrip(f"\n {_DELIMITERS}"))]
    sample = text[:_SNIFFED_CHARACTERS]
    # In "Lovelace, Ada;4b", the comma belongs to the name.
    has_other = 2 * len(re.findall(r"(?m)^.*\S[\t;|]", sample)) > sample.strip().count("\n") + 1
    dialect = clevercsv.Detector().detect(
        sample.replace(", ", " ") if has_other else sample, delimiters=list(_DELIMITERS)
    )
    delimiter = dialect.delimiter if dialect else ""
    has_spaced_commas = delimiter == "," and not re.search(r",\S", text)
    cells = _table(_split(text, delimiter) if delimiter else _lines(text))
    if all(sum(map(bool, row)) < 2 for row in cells):  # One column, however each line is indented.
        cells = [["".join(row)] for row in cells]
    return Sheet("", cells, has_spaced_commas)


def _lines(text: str) -> Iterator[list[str]]:
    """For a single column. Quotation marks around a whole line are CSV's, and others belong to the name."""
    for number, line in enumerate(map(str.strip, text.split("\n"))):
        if line.startswith('"') and line.count('"') % 2:
            raise Unreadable(fault_in(number, _OPEN_QUOTE))
        quoted = re.fullmatch(r'"((?:[^"]|"")*)"', line)
        yield [quoted[1].replace('""', '"') if quoted else line]


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    """Strictly, or a quotation mark that is left open would swallow the children below it."""
    unpadded = re.sub(rf'" +(?=[{delimiter}\n]|$)', '"', text)
    rows = 0
    try:
        for cells in csv.reader(io.StringIO(unpadded), delimiter=delimiter, skipinitialspace=True, strict=True):
            yield cells
            rows += 1
    except csv.Error:
        raise Unreadable(fault_in(rows, _OPEN_QUOTE)) from None


def _of_workbook(data: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    _limit_memory()
    try:
        _check_unpacked_size(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [each.name for each in workbook.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        if len(names) > MOST_SHEETS:
            raise Unreadable(
                Words("It has more than {most} sheets. Send one class at a time.").format(most=MOST_SHEETS)
            )
        found = (workbook.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        sheets = [
            Sheet(each.name, _table(each.to_python(skip_empty_area=False, nrows=MOST_ROWS + 1))) for each in found
        ]
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        fault = Words("The workbook is damaged, has a password, or is of another kind. Save it as .xlsx, .ods or CSV.")
        raise Unreadable(fault) from None
    return [sheet for sheet in sheets if sheet.cells]


def _check_unpacked_size(data: bytes) -> None:
    if not zipfile.is_zipfile(file := io.BytesIO(data)):  # An .xls file is not packed.
        return
    with zipfile.ZipFile(file) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            fault = Words("The workbook unpacks to more than {size} MiB. Save only the class list, or send it as CSV.")
            raise TooLarge(fault.format(size=MAX_UNPACKED_BYTES // 2**20))
        if archive.testzip():  # A part that is larger than it claims fails its checksum.
            raise zipfile.BadZipFile


def _limit_memory() -> None:
    """A small workbook with one far-off cell asks for gigabytes. This makes the process fail instead."""
    if sys.platform == "linux" and multiprocessing.parent_process():
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY_BYTES, resource.getrlimit(resource.RLIMIT_DATA)[1]))


def _table(rows: Iterable[Sequence[object]]) -> list[list[str]]:
    """Without the empty rows at the bottom and the empty columns on the right."""
    table = [[_as_text(cell) for cell in row[:MOST_COLUMNS]] for row in islice(rows, MOST_ROWS + 1)]
    if len(table) > MOST_ROWS:
        raise Unreadable(Words("It has more than {most} rows. Send one class at a time.").format(most=MOST_ROWS))
    while table and not any(table[-1]):
        table.pop()
    width = max((column + 1 for row in table for column, cell in enumerate(row) if cell), default=0)
    if len(table) * width > _MOST_CELLS or sum(len(cell) for row in table for cell in row) > _MOST_CHARACTERS:
        raise Unreadable(Words("The table is too large. Delete the columns that hold no names."))
    return [(row + [""] * width)[:width] for row in table]


def _as_text(cell: object) -> str:
    """A workbook stores a whole number as a float."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()[:_LONGEST_CELL]
