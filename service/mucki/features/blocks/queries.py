"""A block is guarded by its maker's lock, so whoever holds the locks of two accounts sees all between them."""

from collections.abc import Collection, Sequence
from functools import cache

from sqlalchemy import ColumnElement, bindparam, delete, exists, func, insert, select

from mucki.base.context import Context
from mucki.base.db.batches import Batch
from mucki.base.db.statements import Statement, among_given, listed
from mucki.base.db.transaction import Row, Sql
from mucki.features.accounts.tables import accounts
from mucki.features.blocks.tables import blocks

_ACCOUNT, _OTHER = bindparam("account", type_=accounts.c.id.type), bindparam("other", type_=accounts.c.id.type)
_ITS = blocks.c.account_id == _ACCOUNT
_ADD = insert(blocks)
_HAS = select(exists().where(_ITS, blocks.c.blocked_id == _OTHER))
_COUNT = select(func.count()).where(_ITS)
_PAGE = (
    select(blocks.c.blocked_id, blocks.c.name, accounts.c.bot, blocks.c.created_at)
    .outerjoin_from(blocks, accounts, (accounts.c.id == blocks.c.blocked_id) & blocks.c.name.is_not(None))
    .where(_ITS, blocks.c.blocked_id > _OTHER)
    .order_by(blocks.c.blocked_id)
    .limit(bindparam("limit"))
)
_REMOVE = delete(blocks).where(_ITS, blocks.c.blocked_id == _OTHER)
_ERASE = [Batch(blocks, _ITS), Batch(blocks, blocks.c.blocked_id == _ACCOUNT)]


def made_by(maker: ColumnElement[str], blocked: ColumnElement[str]) -> ColumnElement[bool]:
    """For another query."""
    return exists().where(blocks.c.account_id == maker, blocks.c.blocked_id == blocked).correlate_except(blocks)


def pairs_among(db: Sql, table: Collection[str]) -> list[set[str]]:
    """Of a table's few accounts, those that have a block between them."""
    return [set(row) for row in db.rows(_among(len(table)), **listed(table))] if len(table) > 1 else []


def has(db: Sql, account: str, other: str) -> bool:
    return bool(db.value(_HAS, account=account, other=other))


def count(db: Sql, account: str) -> int:
    return int(db.value(_COUNT, account=account))


def page(db: Sql, account: str, after: str, limit: int) -> Sequence[Row]:
    """Each one's id, its name and whether it is a bot, or None for both, and the time."""
    return db.rows(_PAGE, account=account, other=after, limit=limit)


def add(db: Sql, account: str, other: str, now: int, name: str | None) -> None:
    db.run(_ADD, account_id=account, blocked_id=other, name=name, created_at=now)


def remove(db: Sql, account: str, other: str) -> None:
    db.run(_REMOVE, account=account, other=other)


def erase(ctx: Context, account: str) -> bool:
    return any(batch.run(ctx.db, account=account) for batch in _ERASE)


@cache
def _among(size: int) -> Statement:
    pair = blocks.c.account_id, blocks.c.blocked_id
    return select(*pair).where(*(among_given(column, size) for column in pair))
