"""What the operator does about a name or an account. Each also dismisses the reports about it."""

from sqlalchemy import bindparam, update

from mucki.base.context import Context
from mucki.base.live.waiting import access_of
from mucki.features.accounts import hooks
from mucki.features.accounts import queries as account_queries
from mucki.features.accounts import service as accounts
from mucki.features.clubs import queries as clubs
from mucki.features.games import of_account
from mucki.features.games.tables import seats
from mucki.features.moderation import reports
from mucki.features.tournaments import departures
from mucki.features.tournaments import queries as tournaments
from mucki.match.model import STATUSES

_ACCOUNT = bindparam("account", type_=seats.c.account_id.type)
_NAME_ITS_SEATS = update(seats).where(seats.c.account_id == _ACCOUNT)
_NAME_ITS_INVITATIONS = update(seats).where((seats.c.invited_id == _ACCOUNT) | (seats.c.declined_id == _ACCOUNT))


def rename_account(ctx: Context, account: str, name: str) -> None:
    """Its seats lose the names of their own."""
    of_account.lock_with_games(ctx, account, STATUSES)
    ctx.db.run(_NAME_ITS_SEATS, account=account, name=None)
    ctx.db.run(_NAME_ITS_INVITATIONS, account=account, name=name)
    accounts.change(ctx, account, {"name": name})
    reports.dismiss(ctx, account)


def rename_club_or_tournament(ctx: Context, its_id: str, name: str) -> bool:
    """False if neither has that id."""
    if clubs.by_id(ctx.db, its_id):
        clubs.change(ctx.db, its_id, name=name)
    elif tournaments.lock(ctx.db, its_id):
        tournaments.change(ctx.db, its_id, name=name)
    else:
        return False
    reports.dismiss(ctx, its_id)
    return True


def suspend(ctx: Context, account: str) -> None:
    """It leaves its games and tournaments, so that nobody waits for it."""
    departures.withdraw(ctx, account)
    for withdraw in ctx.hooked(hooks.WITHDRAWN):
        withdraw(ctx, account)
    accounts.change(ctx, account, {"suspended": True, "listed": False, "online_until": None})
    reports.dismiss(ctx, account)
    ctx.db.wake(access_of(account))


def unsuspend(ctx: Context, account: str) -> None:
    account_queries.change(ctx.db, account, suspended=False)
