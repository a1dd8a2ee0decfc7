"""`mucki db`."""

from pathlib import Path

import click

from mucki.base.errors import OperatorError
from mucki.cli.common import database_at, database_option, opened


@click.group()
def db() -> None:
    """Migrate, back up, restore, copy and check the database."""


@db.command()
@database_option
def upgrade(database_url: str | None) -> None:
    """Bring the database to this release's schema."""
    from mucki.base.db import migrate
    from mucki.base.db.connect import describe

    url = database_at(database_url)
    before, after = migrate.upgrade(url)
    click.echo(f"{describe(url)} {'already has' if before == after else 'now has'} schema {after}.")


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def backup(file: Path, database_url: str | None) -> None:
    """Write a consistent copy to a new SQLite FILE, also while serving."""
    from mucki.base.db import transfer
    from mucki.base.db.connect import describe

    url = database_at(database_url)
    transfer.backup(url, file.absolute())
    click.echo(f"Backed {describe(url)} up to {file}.")


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def restore(file: Path, database_url: str | None) -> None:
    """Put the backup FILE in the database's place, also after a crash. What was there is set aside."""
    from mucki.base.db import restoring
    from mucki.base.db.connect import describe

    url = database_at(database_url)
    aside = restoring.restore(file, url)
    click.echo(f"Restored {describe(url)} from {file}.")
    if aside:
        click.echo(f"What it held before is now in {aside}. Delete that once all is well.")


@db.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def copy(source: str, target: str) -> None:
    """Copy everything into an empty database. FROM and TO are URLs, or SQLite files."""
    from mucki.base.db import transfer
    from mucki.base.db.connect import describe

    old, new = (database_at(place if "://" in place else f"sqlite:///{place}") for place in (source, target))
    rows = transfer.copy(old, new)
    click.echo(
        f"Copied {rows['accounts']} accounts, {rows['games']} games and {rows['events']} events to {describe(new)}."
    )


@db.command()
@database_option
def check(database_url: str | None) -> None:
    """Replay every game against its stored state, and recompute every rating."""
    from mucki.features.games.checking import check_games
    from mucki.features.ratings.checking import faulty_accounts

    checked = faulty = misrated = 0
    with opened(database_url) as ctx:
        for game_id, fault in check_games(ctx):
            checked += 1
            if fault:
                faulty += 1
                click.echo(f"Game {game_id}: {fault}")
        for account in faulty_accounts(ctx):
            misrated += 1
            click.echo(f"Account {account}: its rating, or its place on the leaderboard, is not what its games give")
    if faulty or misrated:
        ratings = f", and {misrated} ratings" if misrated else ""
        raise OperatorError(f"{faulty} of {checked} games are faulty{ratings}.")
    click.echo(f"Checked {checked} games: all are sound.")
