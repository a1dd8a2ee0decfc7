"""Finds which games belong on a page. Each query reads one stretch of one index."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Column, ColumnElement, Text, bindparam, func, select, tuple_

from mucki.match.model import STATUSES, UNFINISHED
from mucki.store.tables import games, memberships
from mucki.store.transaction import Statement, Tx

# A game's creation time and id. Neither ever changes, so paging by them meets every game once.
Position = tuple[int, str]
NEWEST: Position = (2**62, "")

_ITS = memberships.c.account_id == bindparam("account")
_UNFINISHED = (_ITS, memberships.c.status.in_(UNFINISHED))


def _page(created_at: Column[int], game_id: Column[str], *where: ColumnElement[bool]) -> Statement:
    cursor = tuple_(bindparam("created_at", type_=BigInteger), bindparam("id", type_=Text))
    rows = select(created_at, game_id).where(*where, tuple_(created_at, game_id) < cursor)
    return Statement(rows.order_by(created_at.desc(), game_id.desc()).limit(bindparam("limit")))


_OF_ACCOUNT = _page(memberships.c.created_at, memberships.c.game_id, _ITS, memberships.c.status == bindparam("status"))
_PUBLIC = _page(games.c.created_at, games.c.id, games.c.visibility == "public", games.c.status == bindparam("status"))
_ON_TURN = Statement(
    select(memberships.c.game_id)
    .join(games)
    .where(_ITS, memberships.c.status == "active", games.c.turn_account_id == bindparam("account"))
)
_UNFINISHED_IDS = Statement(select(memberships.c.game_id).where(*_UNFINISHED))
_COUNT_UNFINISHED = Statement(select(func.count()).where(*_UNFINISHED))
_RESULTS = Statement(select(memberships.c.result, func.count()).where(_ITS).group_by(memberships.c.result))


def page(tx: Tx, account: str | None, statuses: Collection[str], after: Position, limit: int) -> list[Position]:
    """The account's games, or without one the public games. Newest first."""
    statement = _OF_ACCOUNT if account else _PUBLIC
    found: set[Position] = set()
    # In the order in which a game passes through them, so that one which moves on meanwhile is not missed.
    for status in STATUSES:
        if status in statuses:
            found.update(
                tx.rows(statement, account=account, status=status, created_at=after[0], id=after[1], limit=limit)
            )
    return sorted(found, reverse=True)[:limit]


def on_turn(tx: Tx, account: str) -> list[str]:
    return [game_id for (game_id,) in tx.rows(_ON_TURN, account=account)]


def unfinished(tx: Tx, account: str) -> list[str]:
    return sorted(game_id for (game_id,) in tx.rows(_UNFINISHED_IDS, account=account))


def count_unfinished(tx: Tx, account: str) -> int:
    return int(tx.value(_COUNT_UNFINISHED, account=account))


def count_results(tx: Tx, account: str) -> dict[str | None, int]:
    return dict(tx.rows(_RESULTS, account=account))
