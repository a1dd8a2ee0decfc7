"""`mucki db`."""

from pathlib import Path

import click

from mucki.cli.common import database_option, opened
from mucki.problems import OperatorError


@click.group()
def db() -> None:
    """Migrate, back up, copy and check the database."""


@db.command()
@database_option
def upgrade(database_url: str | None) -> None:
    """Bring the database to this release's schema."""
    from mucki.store import migrate

    with opened(database_url, current=False) as services:
        before, after = migrate.upgrade(services.store)
        change = "already has" if before == after else "now has"
        click.echo(f"{services.store.location} {change} schema {after}.")


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def backup(file: Path, database_url: str | None) -> None:
    """Write a consistent copy to a new SQLite FILE, also while serving."""
    from mucki.store import transfer

    with opened(database_url, current=False) as services:
        transfer.backup(services.store, file.absolute())
        click.echo(f"Backed {services.store.location} up to {file}.")


@db.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def copy(source: str, target: str) -> None:
    """Copy everything into an empty database. FROM and TO are URLs, or SQLite files."""
    from mucki.store import transfer

    source, target = (place if "://" in place else f"sqlite:///{place}" for place in (source, target))
    with opened(source, current=False) as old, opened(target, current=False) as new:
        rows = transfer.copy(old.store, new.store)
        counts = f"{rows['accounts']} accounts, {rows['games']} games and {rows['events']} events"
        click.echo(f"Copied {counts} to {new.store.location}.")


@db.command()
@database_option
def check(database_url: str | None) -> None:
    """Replay every game against its stored state."""
    from mucki.usecases.operating import check_games

    checked = faulty = 0
    with opened(database_url) as services:
        for game_id, fault in check_games(services):
            checked += 1
            if fault:
                faulty += 1
                click.echo(f"Game {game_id}: {fault}")
    if faulty:
        raise OperatorError(f"{faulty} of {checked} games are faulty.")
    click.echo(f"Checked {checked} games: all are sound.")
