"""`mucki verify`."""

import re
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

import click

from mucki.base.errors import OperatorError

if TYPE_CHECKING:
    from mucki.jsontext import Json
    from mucki.match.model import Match

# The longest game that the rules allow, indented and in UTF-16, stays below this.
MAX_RECORD_BYTES = 128 * 1024 * 1024
# Parsed, JSON can take thirty times its size. That game has about half of these characters, indentation aside,
# and of these values.
_MOST_CHARACTERS, _MOST_VALUES = 24_000_000, 1_500_000
_PIECE_BYTES = 1024 * 1024
_SPACES = re.compile("[ \t\r]{2,}")


@click.command(short_help="Check a game's record, with no server.")
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> None:
    """Replay a game's record through the rules, and check every die and card. FILE may be - for standard input."""
    _, match = read_record(file)
    if not match.is_over:
        raise OperatorError(
            f"Its {match.version} events follow the rules, but its chance can be checked only when the game is over."
        )
    click.echo(f"All holds: {match.version} events follow the rules, and every die and card follows from the secret.")
    click.echo(f"Compare the commitment with the one shown before the game: {match.commitment}")


def read_record(file: BinaryIO) -> tuple[list["Json"], "Match"]:
    """Its events, which have been checked, and where they lead."""
    from mucki import jsontext
    from mucki.match import record
    from mucki.match.audit import Discrepancy

    try:
        match = record.verify(content := jsontext.parse_text(_read(file)))
    except jsontext.NotJson as error:
        raise OperatorError(f"The file is not JSON, or was cut off: {error}.") from None
    except (jsontext.UnusableJson, Discrepancy) as error:
        raise OperatorError(f"The record does not hold: {jsontext.printable(str(error)).rstrip('.')}.") from None
    return content["events"], match


def _read(file: BinaryIO) -> str:
    """In pieces, with each run of spaces made one. Only names hold any, and those are not checked."""
    from mucki import jsontext

    def chunks() -> Iterator[bytes]:
        size = 0
        while chunk := file.read(_PIECE_BYTES):
            if (size := size + len(chunk)) > MAX_RECORD_BYTES:
                raise OperatorError(f"The file is larger than {MAX_RECORD_BYTES // 2**20} MiB, which no record is.")
            yield chunk

    pieces, characters, values = [], 0, 0
    for text in jsontext.decode_in_pieces(rest := chunks()):
        pieces.append(piece := _SPACES.sub(" ", text))
        characters, values = characters + len(piece), values + sum(map(piece.count, ",[{"))
        if characters > _MOST_CHARACTERS or values > _MOST_VALUES:
            deque(rest, maxlen=0)  # If it is too large as well, that is the plainer thing to say.
            raise OperatorError("The file holds more than the longest game has, so it is no record.")
    if not any(piece.strip() for piece in pieces):
        raise OperatorError("The file is empty.")
    return "".join(pieces)
