"""Finds which games belong on a page. Each query reads one stretch of one index."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Text, bindparam, func, select, tuple_

from mucki.match.model import STATUSES, UNFINISHED
from mucki.store.tables import games, memberships
from mucki.store.transaction import Statement, Tx

# A game's creation time and id. Neither ever changes, so paging by them meets every game once.
Position = tuple[int, str]
NEWEST: Position = (2**62, "")

_CURSOR = tuple_(bindparam("created_at", type_=BigInteger), bindparam("id", type_=Text))
_OF_ACCOUNT = select(memberships.c.created_at, memberships.c.game_id).where(
    memberships.c.account_id == bindparam("account"), memberships.c.status == bindparam("status")
)
_PAGE_OF_ACCOUNT = Statement(
    _OF_ACCOUNT.where(tuple_(memberships.c.created_at, memberships.c.game_id) < _CURSOR)
    .order_by(memberships.c.created_at.desc(), memberships.c.game_id.desc())
    .limit(bindparam("limit"))
)
_ON_TURN = Statement(_OF_ACCOUNT.join(games).where(games.c.turn_account_id == bindparam("account")))
_COUNT_UNFINISHED = Statement(
    select(func.count()).where(memberships.c.account_id == bindparam("account"), memberships.c.status.in_(UNFINISHED))
)


def of_account(tx: Tx, account: str, statuses: Collection[str], after: Position, limit: int) -> list[Position]:
    """Newest first."""
    found: set[Position] = set()
    # In the order in which a game passes through them, so that one which moves on meanwhile is not missed.
    for status in STATUSES:
        if status in statuses:
            found.update(
                tx.rows(_PAGE_OF_ACCOUNT, account=account, status=status, created_at=after[0], id=after[1], limit=limit)
            )
    return sorted(found, reverse=True)[:limit]


def on_turn(tx: Tx, account: str) -> list[str]:
    return [game_id for _, game_id in sorted(tx.rows(_ON_TURN, account=account, status="active"), reverse=True)]


def count_unfinished(tx: Tx, account: str) -> int:
    return int(tx.value(_COUNT_UNFINISHED, account=account))
