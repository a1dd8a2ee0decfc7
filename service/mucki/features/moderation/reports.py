"""A report says only whose name it is. It holds no free text, and nobody is told who made it."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import delete, exists, func, insert, select

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.problems import LIMIT_REACHED
from mucki.base.jobs.expiry import expire_rows
from mucki.features.accounts import access as accounts
from mucki.features.accounts import queries as account_queries
from mucki.features.clubs import queries as clubs
from mucki.features.clubs.access import no_such_club
from mucki.features.games import queries as games
from mucki.features.moderation.tables import reports
from mucki.features.tournaments import access as tournament_access
from mucki.features.tournaments import queries as tournaments
from mucki.features.tournaments.tables import tournaments as tournaments_table
from mucki.jsontext import Json
from mucki.match.times import DAY, rfc3339
from mucki.words import Words

MAX_REPORTS = 100
KINDS = ("account", "club", "tournament")

FORGET_REPORTS = expire_rows(reports, reports.c.created_at, kept=180 * DAY)

# A report holds the name, which must go when its tournament is deleted.
_ERASE_ORPHANS = delete(reports).where(
    reports.c.kind == "tournament", ~exists().where(tournaments_table.c.id == reports.c.about)
)


class Reported(NamedTuple):
    kind: str
    id: str
    name: str
    times: int
    last_at: int


def report(ctx: Context, reporter: str, kind: str, about: str, game_id: str | None) -> None:
    """A second one about the same thing replaces the first."""
    accounts.lock(ctx, reporter, *([about] if kind == "account" else []))
    name = _name_of(ctx, reporter, kind, about, game_id)
    ctx.db.execute(delete(reports).where(reports.c.account_id == reporter, reports.c.about == about))
    if ctx.db.scalar(select(func.count()).where(reports.c.account_id == reporter)) >= MAX_REPORTS:
        raise LIMIT_REACHED(Words("The operator has yet to read {most} reports of yours.").format(most=MAX_REPORTS))
    ctx.db.execute(insert(reports).values(account_id=reporter, about=about, kind=kind, name=name, created_at=ctx.now()))


def _name_of(ctx: Context, reporter: str, kind: str, about: str, game_id: str | None) -> str | None:
    if kind == "club":
        if club := next((club for club, _, _ in clubs.of_account(ctx.db, reporter) if club.id == about), None):
            return club.name
        raise no_such_club()
    if kind == "tournament":
        if seen := tournament_access.seen_by(ctx.db, tournaments.by_id(ctx.db, about), reporter):
            return seen.tournament.name
        raise tournament_access.not_found()
    account, game = account_queries.by_id(ctx.db, about), games.load(ctx.db, game_id or "")
    shown = [person.name or person.account_name for person in game.people if person.account == about] if game else []
    return account and " / ".join(dict.fromkeys(map(str, shown or [account.name])))


def list_all(ctx: Context) -> list[Reported]:
    """The most reported first."""
    times, last_at = func.count().label("times"), func.max(reports.c.created_at).label("last_at")
    same = reports.c.kind, reports.c.about.label("id"), reports.c.name
    named = select(*same, times, last_at).where(reports.c.name.is_not(None))
    return ctx.db.all_as(Reported, named.group_by(*same).order_by(times.desc(), last_at))


def dismiss(ctx: Context, about: str) -> int:
    return len(ctx.db.execute(delete(reports).where(reports.c.about == about).returning(reports.c.about)).all())


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    rows = ctx.db.execute(select(reports).where(reports.c.account_id == caller.id).order_by(reports.c.created_at))
    return {"reports": [{"kind": row.kind, "id": row.about, "created_at": rfc3339(row.created_at)} for row in rows]}


def erase(ctx: Context, account: str) -> None:
    ctx.db.execute(delete(reports).where((reports.c.account_id == account) | (reports.c.about == account)))
    ctx.db.execute(_ERASE_ORPHANS)


def forget_club(ctx: Context, club: str) -> None:
    def write(ctx: Context) -> None:
        dismiss(ctx, club)
        ctx.db.execute(_ERASE_ORPHANS)

    ctx.write(write)
