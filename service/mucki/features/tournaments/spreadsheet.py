"""The standings as a CSV file. Pure."""

import csv
import io
from collections.abc import Iterable

import regex

from mucki.jsontext import Json

COLUMNS = ("rank", "account", "name", "points", "tiebreak")

# Where a spreadsheet could begin a formula: it may part the cells at another sign than ours, and ignore the quotes.
_NOT_TEXT = regex.compile(r"""^(?=\P{L})|(?<=[,;][\s"]*)(?=[=+\-@\uff1d\uff0b\uff0d\uff20])""")
_TRUTHS = ("true", "false", "vrai", "faux", "wahr", "falsch")


def as_text(name: str) -> str:
    """With an apostrophe before whatever would be taken for a formula, a number or a truth."""
    return f"'{name}" if name.lower() in _TRUTHS else _NOT_TEXT.sub("'", name)


def as_csv(places: Iterable[Json], language: str) -> bytes:
    """As Excel reads it in that language. The byte order mark tells it of UTF-8."""
    delimiter, point = (",", ".") if language == "en" else (";", ",")
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter)
    writer.writerow(COLUMNS)
    for place in places:
        numbers = (f"{place[column]:g}".replace(".", point) for column in ("points", "tiebreak"))
        writer.writerow([place["rank"], place["account"], as_text(place["name"] or ""), *numbers])
    return file.getvalue().encode("utf-8-sig")
