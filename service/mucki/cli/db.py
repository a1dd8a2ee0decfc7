"""`mucki db`."""

import os
from pathlib import Path

import click

from mucki.base.errors import OperatorError
from mucki.cli.common import database_at, database_option, opened
from mucki.cli.progress import progress_shown
from mucki.progress import counted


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
@click.argument("file", metavar="FILE_OR_FOLDER", type=click.Path())
@click.option("--keep", metavar="N", type=click.IntRange(1), help="Then remove all but the folder's last N backups.")
@database_option
def backup(file: str, keep: int | None, database_url: str | None) -> None:
    """Write a consistent copy to a new SQLite file and check it, also while serving.

    In a folder, the file is named by the time in UTC. With --keep or a final slash, the folder is made if need be.
    """
    from mucki.base.context import system_clock
    from mucki.base.db import backups
    from mucki.base.db.connect import describe

    url, path, is_folder = database_at(database_url), Path(file), os.path.isdir(file) or file.endswith(("/", os.sep))
    if keep and not is_folder and (path.suffix == ".db" or os.path.exists(file)):
        raise OperatorError(f"With --keep, name a folder. {file} is a file's name.")
    with progress_shown() as progress:
        if keep or is_folder:
            path = backups.write_dated(url, path, progress)
        else:
            backups.write(url, path, progress)
    backups.note_taken(url, system_clock())
    click.echo(f"Backed {describe(url)} up to {path}, and checked it.")
    for old in backups.keep_last(path, keep, url) if keep else ():
        click.echo(f"Removed {old}.")


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--exact", is_flag=True, help="Carry nothing over, to undo a mistake or a break-in.")
@database_option
def restore(file: Path, exact: bool, database_url: str | None) -> None:
    """Put the backup FILE in the database's place, also after a crash. What was there is set aside.

    Later decisions that protect a person, such as deleting an account or replacing a card, are carried over and listed.
    """
    from mucki.base.db import restoring
    from mucki.base.db.connect import describe
    from mucki.cli.restore import amend
    from mucki.jsontext import printable

    url, said = database_at(database_url), list[str]()
    with progress_shown() as progress:
        aside = restoring.restore(file, url, progress, lambda copy: amend(copy, url, said, exact=exact))
    click.echo(f"Restored {describe(url)} from {file}.")
    if aside:
        click.echo(f"What it held before is now in {aside}. Delete that once all is well.")
    for line in said:
        click.echo(printable(line))


@db.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def copy(source: str, target: str) -> None:
    """Copy everything into an empty database. FROM and TO are URLs, or SQLite files."""
    from mucki.base.db import transfer
    from mucki.base.db.connect import describe

    old, new = (database_at(place if "://" in place else f"sqlite:///{place}") for place in (source, target))
    with progress_shown() as progress:
        rows = transfer.copy(old, new, progress)
    click.echo(
        f"Copied {rows['accounts']} accounts, {rows['games']} games and {rows['events']} events to {describe(new)}."
    )


@db.command()
@database_option
def check(database_url: str | None) -> None:
    """Replay every game, and compare it with all that is derived from it: lists, ratings and scores."""
    from mucki.features.games.checking import check_games, count_games
    from mucki.features.operating.service import check_accounts, count_accounts

    checked, faulty, faulty_accounts = 0, list[str](), list[str]()
    with opened(database_url) as ctx, progress_shown() as progress:
        for game_id, fault in counted(check_games(ctx), "Checking games", count_games(ctx), progress):
            checked += 1
            if fault:
                faulty.append(f"Game {game_id}: {fault}")
        for account, fault in counted(check_accounts(ctx), "Checking accounts", count_accounts(ctx), progress):
            if fault:
                faulty_accounts.append(f"Account {account}: {fault}")
    if faulty or faulty_accounts:
        click.echo("\n".join(faulty + faulty_accounts))
        others = f", and {len(faulty_accounts)} accounts" if faulty_accounts else ""
        raise OperatorError(f"{len(faulty)} of {checked} games are faulty{others}.")
    click.echo(f"Checked {checked} games: all are sound.")
