"""What the operator does about a name or an account. Each also dismisses the reports about it."""

from mucki.base.context import Context
from mucki.base.live.waiting import access_of
from mucki.features.accounts import decisions
from mucki.features.accounts import queries as account_queries
from mucki.features.clubs import queries as clubs
from mucki.features.clubs.service import is_last_leader
from mucki.features.games import of_account
from mucki.features.moderation import reports
from mucki.features.players import profile
from mucki.features.players.renaming import rename_everywhere
from mucki.features.tournaments import departures
from mucki.features.tournaments import queries as tournaments


def rename_account(ctx: Context, account: str, name: str) -> None:
    rename_everywhere(ctx, account, name)
    reports.dismiss(ctx, account)


def rename_club_or_tournament(ctx: Context, its_id: str, name: str) -> bool:
    """False if neither has that id."""
    if clubs.by_id(ctx.db, its_id):
        clubs.change(ctx.db, its_id, name=name)
    elif tournaments.lock(ctx.db, its_id):
        tournaments.change(ctx.db, its_id, name=name)
    else:
        return False
    decisions.note(ctx, "renamed", its_id)
    reports.dismiss(ctx, its_id)
    return True


def suspend(ctx: Context, account: str) -> None:
    """It leaves its games and tournaments, so that nobody waits for it."""
    departures.withdraw(ctx, account)
    of_account.WITHDRAWAL.begin(ctx, account)
    profile.change(ctx, account, {"suspended": True, "listed": False, "online_until": None})
    decisions.note(ctx, "suspended", account)
    reports.dismiss(ctx, account)
    ctx.db.wake(access_of(account))


def clubs_led_only_by(ctx: Context, account: str) -> list[clubs.Club]:
    return [club for club, _, _ in clubs.of_account(ctx.db, account) if is_last_leader(ctx, club, account)]


def unsuspend(ctx: Context, account: str) -> None:
    account_queries.change(ctx.db, account, suspended=False)
