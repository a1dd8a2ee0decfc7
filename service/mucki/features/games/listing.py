"""Finds which games belong on a page. Each query reads one stretch of one index."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Column, ColumnElement, Text, bindparam, exists, false, func, select, true, tuple_

from mucki.base.db.statements import Statement, among
from mucki.base.db.transaction import Sql
from mucki.features.blocks import queries as blocks
from mucki.features.games.tables import games, memberships, seats
from mucki.match.model import STATUSES, UNFINISHED

# A game's creation time and id. Neither ever changes, so paging by them meets every game once.
Position = tuple[int, str]
NEWEST: Position = (2**62, "")
_AFTER_ALL_DEADLINES = 9 * 10**17

_ITS = memberships.c.account_id == bindparam("account")
_UNFINISHED = (_ITS, among(memberships.c.status, UNFINISHED))


def newest_first(created_at: Column[int], game_id: Column[str], *where: ColumnElement[bool]) -> Statement:
    cursor = tuple_(bindparam("created_at", type_=BigInteger), bindparam("id", type_=Text))
    rows = select(created_at, game_id).where(*where, tuple_(created_at, game_id) < cursor)
    return rows.order_by(created_at.desc(), game_id.desc()).limit(bindparam("limit"))


def has_no_block_for_viewer(game_id: Column[str], *, either_way: bool) -> ColumnElement[bool]:
    viewer, member = bindparam("viewer", type_=Text), memberships.c.account_id
    blocked = blocks.made_by(viewer, member) | (blocks.made_by(member, viewer) if either_way else false())
    return ~exists().where(memberships.c.game_id == game_id, blocked).correlate_except(memberships)


_OF_ACCOUNT = newest_first(
    memberships.c.created_at, memberships.c.game_id, _ITS, memberships.c.status == bindparam("status")
)
_PUBLIC = newest_first(games.c.created_at, games.c.id, games.c.listed == true(), games.c.status == bindparam("status"))
_LOBBY = newest_first(
    games.c.created_at,
    games.c.id,
    games.c.listed == true(),
    games.c.status == "waiting",
    # Beside the lobby without a token, a table that is missing would tell of its player's block.
    has_no_block_for_viewer(games.c.id, either_way=False),
)
_INVITED = newest_first(
    memberships.c.created_at,
    memberships.c.game_id,
    _ITS,
    memberships.c.status == "waiting",
    exists().where(seats.c.game_id == memberships.c.game_id, seats.c.invited_id == memberships.c.account_id),
)
_ON_TURN = (
    select(games.c.deadline, games.c.created_at, games.c.id)
    .join_from(memberships, games)
    .where(_ITS, memberships.c.status == "active", games.c.turn_account_id == bindparam("account"))
)
_DECLINED = select(seats.c.game_id).where(seats.c.declined_id == bindparam("account")).limit(20)
_COUNT_UNFINISHED = select(func.count()).where(*_UNFINISHED)
_RESULTS = select(memberships.c.result, func.count()).where(_ITS).group_by(memberships.c.result)


def page(
    db: Sql,
    account: str | None,
    statuses: Collection[str],
    after: Position | None,
    limit: int,
    viewer: str | None = None,
) -> list[Position]:
    """The account's games, or else the public ones, less the tables of whom the viewer has blocked. Newest first."""
    found, after = set[Position](), after or NEWEST
    # In the order in which a game passes through them, so that one which moves on meanwhile is not missed.
    for status in STATUSES:
        if status in statuses:
            statement = _OF_ACCOUNT if account else _LOBBY if viewer and status == "waiting" else _PUBLIC
            asked = {"account": account, "viewer": viewer, "status": status}
            rows = db.rows(statement, **asked, created_at=after[0], id=after[1], limit=limit)
            found.update((created_at, game_id) for created_at, game_id in rows)
    return sorted(found, reverse=True)[:limit]


def invitations(db: Sql, account: str, after: Position, limit: int) -> list[Position]:
    rows = db.rows(_INVITED, account=account, created_at=after[0], id=after[1], limit=limit)
    return [(created_at, game_id) for created_at, game_id in rows]


def on_turn(db: Sql, account: str, after: Position | None) -> list[Position]:
    """The nearest deadline first, and then the games without one, newest first.

    A position's number is the deadline, or else a stand-in that sorts after every deadline.
    """
    rows = db.rows(_ON_TURN, account=account)
    found = sorted((deadline or _AFTER_ALL_DEADLINES - created_at, game_id) for deadline, created_at, game_id in rows)
    return [position for position in found if after is None or position > after]


def declined_by(db: Sql, account: str) -> list[str]:
    """A few of the games whose invitation the account has declined. They are in none of its lists."""
    return sorted({game_id for (game_id,) in db.rows(_DECLINED, account=account)})


def count_unfinished(db: Sql, account: str) -> int:
    return int(db.value(_COUNT_UNFINISHED, account=account))


def count_results(db: Sql, account: str) -> dict[str | None, int]:
    return {row[0]: row[1] for row in db.rows(_RESULTS, account=account)}
