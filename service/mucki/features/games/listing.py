"""Finds which games belong on a page. Each query reads one stretch of one index."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import (
    BigInteger,
    BindParameter,
    Column,
    ColumnElement,
    Select,
    Text,
    bindparam,
    exists,
    false,
    func,
    select,
    true,
    tuple_,
)

from mucki.base.db.transaction import Db
from mucki.features.blocks import queries as blocks
from mucki.features.games.tables import games, memberships, seats
from mucki.match.model import STATUSES, UNFINISHED

# The time of a game's creation or end, and its id. Neither ever changes, so paging by them meets every game once.
Position = tuple[int, str]
NEWEST: Position = (2**62, "")
AFTER = tuple_(bindparam("after_time", type_=BigInteger), bindparam("after_id", type_=Text))
_AFTER_ALL_DEADLINES = 9 * 10**17


def newest_first(db: Db, found: Select[Any], after: Position | None, limit: int) -> list[Position]:
    """One page of a query for two columns: a time and a game's id."""
    return _read_page(db, _paged(found), after, limit)


def _paged(found: Select[Any]) -> Select[Any]:
    time, game_id = found.selected_columns
    older = found.where(tuple_(time, game_id) < AFTER)
    return older.order_by(time.desc(), game_id.desc()).limit(bindparam("limit"))


def _read_page(db: Db, paged: Select[Any], after: Position | None, limit: int, **more: str) -> list[Position]:
    rows = db.execute(paged, {**after_parameters(after or NEWEST), "limit": limit, **more})
    return list(map(tuple, rows))


def after_parameters(position: Position) -> dict[str, int | str]:
    """For `AFTER`."""
    return {"after_time": position[0], "after_id": position[1]}


def has_no_block_for(viewer: str, game_id: Column[str], *, either_way: bool) -> ColumnElement[bool]:
    member = memberships.c.account_id
    blocked = blocks.made_by(viewer, member) | (blocks.made_by(member, viewer) if either_way else false())
    return ~exists().where(memberships.c.game_id == game_id, blocked).correlate_except(memberships)


def _of_account(account: str | BindParameter[str], status: str | BindParameter[str]) -> Select[Any]:
    positions = select(memberships.c.created_at, memberships.c.game_id)
    return positions.where(memberships.c.account_id == account, memberships.c.status == status)


# Built once, as every home page runs it.
_PAGE_OF_ACCOUNT = _paged(_of_account(bindparam("account"), bindparam("status")))
_ENDED_PAGE_OF_ACCOUNT = _paged(
    _of_account(bindparam("account"), bindparam("status"))
    .with_only_columns(memberships.c.ended_at, memberships.c.game_id)
    .where(memberships.c.ended_at.is_not(None))
)


def _public(viewer: str | None, status: str) -> Select[Any]:
    found = select(games.c.created_at, games.c.id.label("game_id")).where(
        games.c.listed == true(), games.c.status == status
    )
    if viewer and status == "waiting":
        # Not both ways: a table that the viewer sees only without a token would tell of its player's block.
        return found.where(has_no_block_for(viewer, games.c.id, either_way=False))
    return found


def page(
    db: Db,
    account: str | None,
    statuses: Collection[str],
    after: Position | None,
    limit: int,
    viewer: str | None = None,
) -> list[Position]:
    """The account's games, or else the public ones, less the tables of whom the viewer has blocked. Newest first."""
    found = set[Position]()
    # In the order in which a game passes through them, so that one which moves on meanwhile is not missed.
    for status in STATUSES:
        if status in statuses and account:
            found.update(_read_page(db, _PAGE_OF_ACCOUNT, after, limit, account=account, status=status))
        elif status in statuses:
            found.update(newest_first(db, _public(viewer, status), after, limit))
    return sorted(found, reverse=True)[:limit]


def ended(db: Db, account: str, statuses: Collection[str], after: Position | None, limit: int) -> list[Position]:
    """The account's games that are over, the latest to end first."""
    found = list[Position]()
    for status in set(statuses) - set(UNFINISHED):
        found += _read_page(db, _ENDED_PAGE_OF_ACCOUNT, after, limit, account=account, status=status)
    return sorted(found, reverse=True)[:limit]


def finished_oldest_first(db: Db, account: str, after: Position, until: int, limit: int) -> list[Position]:
    """The account's finished games that ended before `until`, the first to end first."""
    time, game_id = memberships.c.ended_at, memberships.c.game_id
    found = _of_account(account, "finished").with_only_columns(time, game_id)
    between = found.where(time.is_not(None), time < until, tuple_(time, game_id) > AFTER)
    return list(map(tuple, db.execute(between.order_by(time, game_id).limit(limit), after_parameters(after))))


def invitations(db: Db, account: str, after: Position, limit: int) -> list[Position]:
    is_invited = exists().where(seats.c.game_id == memberships.c.game_id, seats.c.invited_id == account)
    return newest_first(db, _of_account(account, "waiting").where(is_invited), after, limit)


def on_turn(db: Db, account: str, after: Position | None) -> list[Position]:
    """The nearest deadline first, and then the games without one, newest first.

    A position's number is the deadline, or else a stand-in that sorts after every deadline.
    """
    active = _of_account(account, "active").join(games).add_columns(games.c.deadline)
    rows = db.execute(active.where(games.c.turn_account_id == account))
    found = sorted((row.deadline or _AFTER_ALL_DEADLINES - row.created_at, row.game_id) for row in rows)
    return [position for position in found if after is None or position > after]


def declined_by(db: Db, account: str) -> list[str]:
    """A few of the games whose invitation the account has declined. They are in none of its lists."""
    return sorted(set(db.scalars(select(seats.c.game_id).where(seats.c.declined_id == account).limit(20))))


def count_unfinished(db: Db, account: str) -> int:
    counting = select(func.count()).where(memberships.c.account_id == account, memberships.c.status.in_(UNFINISHED))
    return int(db.scalar(counting))


def count_results(db: Db, account: str) -> dict[str | None, int]:
    counts = select(memberships.c.result, func.count().label("games")).where(memberships.c.account_id == account)
    return {row.result: row.games for row in db.execute(counts.group_by(memberships.c.result))}
