"""Reads a file of records: one record, or any number of them one after the other, as in NDJSON."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from mucki import jsontext
from mucki.base.errors import OperatorError
from mucki.match import record
from mucki.match.audit import Discrepancy
from mucki.match.model import Event, Match

# The longest game that the rules allow, indented and in UTF-16, stays below this.
MAX_RECORD_BYTES = 64 * 1024 * 1024
# Parsed, JSON can take thirty times its size. That game has about half as many values as this.
_MOST_VALUES = 1_500_000
_CHUNK_BYTES = 256 * 1024
# Within one JSON value, only ",", "]" or "}" can follow a "}". So this also separates records that are indented.
# A byte order mark is left where two files were joined.
_BETWEEN_RECORDS = re.compile(r"(?<=\})[ \t]*+[\r\n][\s\ufeff]*+(?=[^,\]}])")


class Checked(NamedTuple):
    """A record whose events have been checked, and the match to which they lead."""

    # From 1. None if the file has no other record.
    number: int | None
    game_id: str
    events: list[Event]
    match: Match

    def error(self, message: str) -> OperatorError:
        return _error(self.number, message)


def read_records(file: BinaryIO) -> Iterator[Checked]:
    """Holds one record in memory at a time. Raises `OperatorError` at the first that is wrong."""
    try:
        for number, text in _texts(file):
            yield _checked(number, text)
    except UnicodeDecodeError as error:
        raise OperatorError(f"The file is not in UTF-8 or UTF-16, or was cut off: {error.reason}.") from None


def _checked(number: int | None, text: str) -> Checked:
    _check_values(number, text)
    try:
        match = record.verify(content := jsontext.parse(text))
    except jsontext.NotJson as error:
        raise _error(number, f"The text is not JSON, or was cut off: {error}.") from None
    except (jsontext.UnusableJson, Discrepancy) as error:
        raise _error(number, f"The record does not hold: {jsontext.printable(str(error)).rstrip('.')}.") from None
    return Checked(number, jsontext.printable(str(content["game"].get("id"))[:40]), content["events"], match)


def _texts(file: BinaryIO) -> Iterator[tuple[int | None, str]]:
    data = file.read(_CHUNK_BYTES)
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
    count, rest, bytes_of_rest = 0, "", 0
    while data:
        if (bytes_of_rest := bytes_of_rest + len(data)) > MAX_RECORD_BYTES:
            raise _error(
                count and count + 1, f"The text is larger than {MAX_RECORD_BYTES // 2**20} MiB, which no record is."
            )
        *whole, rest = _BETWEEN_RECORDS.split(rest + decoder.decode(data))
        for text in whole:
            yield (count := count + 1), text
            bytes_of_rest = 0
        _check_values(count and count + 1, rest)
        # The reads double in size, so a long record is searched only a few times.
        data = file.read(min(max(_CHUNK_BYTES, bytes_of_rest), MAX_RECORD_BYTES + 1 - bytes_of_rest))
    if not (rest := rest + decoder.decode(b"", final=True)).strip():
        raise OperatorError("The file is empty.")
    yield (count + 1 if count else None), rest


def _check_values(number: int | None, text: str) -> None:
    if sum(map(text.count, ",[{")) > _MOST_VALUES:
        raise _error(number, "The text holds more than the longest game has, so it is no record.")


def _error(number: int | None, message: str) -> OperatorError:
    return OperatorError(f"Record {number}: {message}" if number else message)
