"""`mucki verify`."""

from typing import BinaryIO

import click

from mucki.base.errors import OperatorError

# The longest game that the rules allow, indented and in UTF-16, stays below this.
MAX_RECORD_BYTES = 128 * 1024 * 1024


@click.command()
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> None:
    """Replay a game's record through the rules, and check every die and card. FILE may be - for standard input."""
    from mucki import jsontext
    from mucki.match import record
    from mucki.match.audit import Discrepancy

    data = file.read(MAX_RECORD_BYTES + 1)
    if len(data) > MAX_RECORD_BYTES:
        raise OperatorError(f"The file is larger than {MAX_RECORD_BYTES // 2**20} MiB, which no record is.")
    if not data.strip():
        raise OperatorError("The file is empty.")
    try:
        match = record.verify(jsontext.parse(data))
    except jsontext.NotJson as error:
        raise OperatorError(f"The file is not JSON, or was cut off: {error}.") from None
    except (jsontext.UnusableJson, Discrepancy) as error:
        raise OperatorError(f"The record does not hold: {jsontext.printable(str(error)).rstrip('.')}.") from None
    if not match.is_over:
        raise OperatorError(
            f"Its {match.version} events follow the rules, but its chance can be checked only when the game is over."
        )
    click.echo(f"All holds: {match.version} events follow the rules, and every die and card follows from the secret.")
    click.echo(f"Compare the commitment with the one shown before the game: {match.commitment}")
