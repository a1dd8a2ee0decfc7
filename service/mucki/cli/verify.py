"""`mucki verify`."""

from typing import BinaryIO

import click


@click.command(short_help="Check the records of games, with no server.")
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> None:
    """Replay each record in FILE through the rules, and check every die and card.

    FILE has one record, or one on each line. It may be - for standard input.
    """
    from mucki.cli.record_files import read_records

    events = positions = 0
    for record in read_records(file):
        match = record.match
        if not match.is_over:
            why = "its chance can be checked only when the game is over"
            raise record.error(f"Its {match.version} events follow the rules, but {why}.")
        events += match.version
        positions += match.setup.origin is not None
    games = f" in {record.number} games" if record.number else ""
    click.echo(f"All holds: {events} events{games} follow the rules, and every die and card follows from the secret.")
    if positions:
        who = f"{positions} of the games" if record.number else "The game"
        click.echo(f"{who} began at a position. The moves that led there are not recorded, and so were not checked.")
    if not record.number:
        click.echo(f"Compare the commitment with the one shown before the game: {match.commitment}")
