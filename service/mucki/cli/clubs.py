"""`mucki clubs`."""

from typing import TYPE_CHECKING

import click

from mucki.base.errors import OperatorError
from mucki.cli.common import database_option, opened, read_name
from mucki.jsontext import printable

if TYPE_CHECKING:
    from mucki.base.context import Context
    from mucki.features.clubs.queries import Club


@click.group()
def clubs() -> None:
    """Look after clubs, where their leaders cannot."""


def _club(ctx: "Context", club_id: str) -> "Club":
    from mucki.features.clubs import queries

    club = queries.by_id(ctx.db, printable(club_id))
    if not (club and club.code):
        raise OperatorError(f"No club has the id {club_id!r}. Take one from `mucki clubs list`.")
    return club


@clubs.command("list")
@database_option
def list_clubs(database_url: str | None) -> None:
    """Print every club with its leaders, oldest first."""
    from mucki.features.clubs import queries

    with opened(database_url) as ctx:
        click.echo(f"{'id':20}  members  pupils  name")
        for club in queries.all_open(ctx.db):
            counts = queries.counts(ctx.db, club.id)
            click.echo(f"{club.id}  {counts.members:7}  {counts.pupils:6}  {club.name}")
            for leader in (each for each in queries.members(ctx.db, club.id) if each.role == queries.LEADER):
                click.echo(f"    led by {leader.id}  {leader.name}")


@clubs.command()
@click.argument("its_id", metavar="ID")
@click.argument("name")
@database_option
def rename(its_id: str, name: str, database_url: str | None) -> None:
    """Give the club or the tournament with that ID another NAME, and dismiss the reports about it."""
    from mucki.features.moderation.sanctions import rename_club_or_tournament

    name = read_name(name)
    with opened(database_url) as ctx:
        if not ctx.write(lambda ctx: rename_club_or_tournament(ctx, printable(its_id), name)):
            raise OperatorError(f"No club or tournament has the id {its_id!r}.")
    click.echo(f"It is now called {name}.")


@clubs.command()
@click.argument("club")
@click.argument("account")
@database_option
def lead(club: str, account: str, database_url: str | None) -> None:
    """Make ACCOUNT a leader of the CLUB with that id. It must have joined, or asked to.

    ACCOUNT is an id, a confirmed e-mail address, or a name that only one account has.
    """
    from mucki.features.clubs.service import give_role
    from mucki.features.operating.service import find_account

    with opened(database_url) as ctx:
        found = find_account(ctx, account)
        ctx.write(lambda ctx: give_role(ctx, _club(ctx, club), found.id, "leader"))
    click.echo(f"{found.name} ({found.id}) now leads it.")


@clubs.command()
@click.argument("club")
@click.option("--yes", is_flag=True, help="Do not ask.")
@database_option
def close(club: str, yes: bool, database_url: str | None) -> None:
    """Close the CLUB with that id. Its pupils and its tournaments are deleted."""
    from mucki.features.clubs import leaving, queries

    with opened(database_url) as ctx:
        found = _club(ctx, club)
        if not yes:
            pupils = queries.counts(ctx.db, found.id).pupils
            click.confirm(f"Close {found.name}, and delete its {pupils} pupils for good?", abort=True)
        ctx.write(lambda ctx: leaving.close(ctx, _club(ctx, club)))
        leaving.clear_away(ctx, found.id)
    click.echo(f"Closed {found.name}.")
