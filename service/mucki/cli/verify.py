"""`mucki verify`."""

from typing import TYPE_CHECKING, BinaryIO

import click

from mucki.base.errors import OperatorError

if TYPE_CHECKING:
    from mucki.jsontext import Json
    from mucki.match.model import Match

# The longest game that the rules allow, indented and in UTF-16, stays below this.
MAX_RECORD_BYTES = 64 * 1024 * 1024
# Parsed, JSON can take thirty times its size. That game has about half as many values as this.
_MOST_VALUES = 1_500_000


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
        match = record.verify(content := jsontext.parse(_read(file)))
    except jsontext.NotJson as error:
        raise OperatorError(f"The file is not JSON in UTF-8 or UTF-16, or was cut off: {error}.") from None
    except (jsontext.UnusableJson, Discrepancy) as error:
        raise OperatorError(f"The record does not hold: {jsontext.printable(str(error)).rstrip('.')}.") from None
    return content["events"], match


def _read(file: BinaryIO) -> bytes:
    data = file.read(MAX_RECORD_BYTES + 1)
    if len(data) > MAX_RECORD_BYTES:
        raise OperatorError(f"The file is larger than {MAX_RECORD_BYTES // 2**20} MiB, which no record is.")
    if not data.strip():
        raise OperatorError("The file is empty.")
    if sum(map(data.count, b",[{")) > _MOST_VALUES:
        raise OperatorError("The file holds more than the longest game has, so it is no record.")
    return data
