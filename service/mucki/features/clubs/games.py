"""Whom a pupil may play, and which games a club may watch. It is hooked to every change, so no route gets round it."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, delete, exists, insert, select

from mucki.base.context import Context
from mucki.base.db.transaction import Db
from mucki.base.http.problems import NOT_FOR_PUPILS
from mucki.base.jobs.stepwise import StepwiseJob
from mucki.features.accounts.tables import accounts
from mucki.features.clubs import queries
from mucki.features.clubs.tables import club_games, club_members
from mucki.features.games import changes, listing, of_account
from mucki.features.games.changes import Update
from mucki.features.games.problems import no_seat, not_available
from mucki.features.games.queries import subject_of
from mucki.features.games.tables import games, memberships
from mucki.match import playing
from mucki.match.model import STATUSES, UNFINISHED, Change, Game
from mucki.words import Words

_COMPANY = (
    select(*accounts.c["id", "pupil_of", "suspended"], club_members.c.club_id)
    .outerjoin(club_members)
    .where(accounts.c.id.in_(bindparam("accounts")))
)
_HAS_A_PUPIL = exists().where(
    memberships.c.game_id == club_games.c.game_id,
    memberships.c.account_id == accounts.c.id,
    accounts.c.pupil_of == club_games.c.club_id,
)


class Company(NamedTuple):
    """The few accounts at a table."""

    clubs: dict[str, set[str]]
    # By pupil, their club.
    pupils: dict[str, str]
    suspended: set[str]

    def may_meet(self, one: str, other: str) -> bool:
        ways = ((one, other), (other, one))
        return all(self.pupils[pupil] in self.clubs.get(met, ()) for pupil, met in ways if pupil in self.pupils)

    def welcomes(self, account: str) -> bool:
        return all(club in self.clubs.get(account, ()) for club in self.pupils.values())


def company_of(db: Db, table: Collection[str]) -> Company:
    company = Company({}, {}, set())
    for row in db.execute(_COMPANY, {"accounts": list(table)}) if table else ():
        company.clubs.setdefault(row.id, set()).update([row.club_id] if row.club_id else [])
        company.pupils.update({row.id: row.pupil_of} if row.pupil_of else {})
        company.suspended.update([row.id] if row.suspended else [])
    return company


def check_newcomers(ctx: Context, update: Update) -> None:
    """Refuses a suspended account, and any table at which a pupil would meet somebody from outside their club."""
    game = update.game
    if not update.is_seating or game.tournament or not (newcomers := update.newcomers):
        return
    company = company_of(ctx.db, game.insiders)
    if newcomers & company.suspended:
        raise not_available()
    is_public = game.match.setup.visibility == "public"
    if not company.pupils or (not is_public and all(map(company.welcomes, game.insiders))):
        return
    asking = newcomers & game.members
    if asking and all(account in company.pupils or company.welcomes(account) for account in asking):
        raise NOT_FOR_PUPILS(Words("A pupil plays only bots and the members of their club, and never in public."))
    raise not_available() if newcomers & game.invited else no_seat()  # A stranger is not told that a child sits there.


def show_to_clubs(ctx: Context, update: Update) -> None:
    """When a game begins, lists it in each club that all its players belong to. When it ends, wakes those clubs."""
    game = update.game
    if update.has_just_ended:
        for club in ctx.db.scalars(select(club_games.c.club_id).where(club_games.c.game_id == game.id)):
            ctx.db.wake(queries.subject_of(club))
    if not (update.is_seating and game.match.status == "active"):
        return
    company = company_of(ctx.db, game.insiders)
    # What a grown member plays against the house bots is their own affair.
    if len(game.insiders) > 1 or company.pupils:
        for club in sorted(set.intersection(*company.clubs.values())):
            ctx.db.execute(insert(club_games).values(club_id=club, created_at=game.created_at, game_id=game.id))
            ctx.db.wake(queries.subject_of(club))


def may_watch(ctx: Context, game: Game, account: str) -> bool:
    return ctx.db.exists(club_games.c.game_id == game.id, queries.belongs(account, club_games.c.club_id))


def list_games(
    ctx: Context, club: str, statuses: Collection[str], after: listing.Position | None, limit: int
) -> list[listing.Position]:
    has_status = exists().where(games.c.id == club_games.c.game_id, games.c.status.in_(statuses))
    found = select(club_games.c.created_at, club_games.c.game_id).where(club_games.c.club_id == club, has_status)
    return listing.newest_first(ctx.db, found, after, limit)


def is_in_a_club(ctx: Context, game_id: str) -> bool:
    return ctx.db.exists(club_games.c.game_id == game_id)


def _end_some_games(ctx: Context, account: str, club: str, how: str, cursor: str) -> str | None:
    """Ends a former member's part in games with the club's pupils. `how` is `left` or `removed`."""
    if queries.role_of(ctx.db, club, account):  # They have joined again.
        return None
    game_ids, following = of_account.next_ids(ctx, account, UNFINISHED, cursor, of_account.CHANGED_AT_ONCE)
    for game in of_account.lock_with_players(ctx, game_ids):
        if club in company_of(ctx.db, game.insiders).pupils.values():
            game = _end_for(ctx, game, account, is_removed=how == "removed")
            if game.creator == account and game.match.status == "active":
                changes.save(ctx, game, Change(game._replace(creator=None), []), ctx.now())
    return following


def _hide_some_games(ctx: Context, account: str, club: str, cursor: str) -> str | None:
    """Takes a former member's games out of the club, except those with a pupil."""
    if queries.role_of(ctx.db, club, account):
        return None
    game_ids, following = of_account.next_ids(ctx, account, STATUSES, cursor, 100)
    hiding = delete(club_games).where(club_games.c.club_id == club, club_games.c.game_id.in_(game_ids), ~_HAS_A_PUPIL)
    for game_id in ctx.db.scalars(hiding.returning(club_games.c.game_id)):
        ctx.db.wake(subject_of(game_id))
        ctx.db.wake(queries.subject_of(club))
    return following


def part_with(ctx: Context, club: str, account: str, *, is_removed: bool) -> None:
    """Its games with the club's pupils end for it, and the club sees no others of its games any more."""
    END_GAMES.begin(ctx, account, club, "removed" if is_removed else "left")
    HIDE_GAMES.begin(ctx, account, club)


def _end_for(ctx: Context, game: Game, account: str, is_removed: bool) -> Game:
    """Takes the account out of the game, which usually means resigning.

    A removed member's rated game is aborted instead, so that a leader cannot take their rating.
    """
    if not (is_removed and game.match.setup.rated and game.is_racing(account)):
        return of_account.withdraw_from(ctx, game, account)
    if game.tournament:
        return game  # The tournament aborts it, and gives the opponent the point.
    now = ctx.now()
    return changes.save(ctx, game, playing.abort(game, "cancelled", now), now).game


END_GAMES = StepwiseJob("club_games_ending", _end_some_games)
HIDE_GAMES = StepwiseJob("club_games_hiding", _hide_some_games)
