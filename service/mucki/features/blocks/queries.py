"""A block is guarded by its maker's lock, so whoever holds the locks of two accounts sees all between them."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, delete, exists, func, insert, select

from mucki.base.context import Context
from mucki.base.db.batches import delete_batch
from mucki.base.db.transaction import Db
from mucki.base.live.dependencies import account_subject
from mucki.features.accounts.tables import accounts
from mucki.features.blocks.tables import blocks


def made_by(maker: ColumnElement[str] | str, blocked: ColumnElement[str] | str) -> ColumnElement[bool]:
    """A condition for another query."""
    return exists().where(blocks.c.account_id == maker, blocks.c.blocked_id == blocked).correlate_except(blocks)


def pairs_among(db: Db, table: Collection[str]) -> list[set[str]]:
    """Of a table's few accounts, those that have a block between them."""
    if len(table) < 2:
        return []
    among = select(blocks).where(blocks.c.account_id.in_(table), blocks.c.blocked_id.in_(table))
    return [{row.account_id, row.blocked_id} for row in db.execute(among)]


def has(db: Db, account: str, other: str) -> bool:
    return db.exists(blocks.c.account_id == account, blocks.c.blocked_id == other)


def count(db: Db, account: str) -> int:
    return int(db.scalar(select(func.count()).where(blocks.c.account_id == account)))


def page(db: Db, account: str, after: str, limit: int) -> Sequence[Row[Any]]:
    """`name` and `bot` are None for an account that the caller did not know."""
    rows = db.execute(
        select(blocks.c.blocked_id, blocks.c.name, accounts.c.bot, blocks.c.created_at)
        .outerjoin_from(blocks, accounts, (accounts.c.id == blocks.c.blocked_id) & blocks.c.name.is_not(None))
        .where(blocks.c.account_id == account, blocks.c.blocked_id > after)
        .order_by(blocks.c.blocked_id)
        .limit(limit)
    ).all()
    db.depends_on(account_subject(row.blocked_id) for row in rows)
    return rows


def add(db: Db, account: str, other: str, now: int, name: str | None) -> None:
    db.execute(insert(blocks).values(account_id=account, blocked_id=other, name=name, created_at=now))
    db.wake(account_subject(account))


def remove(db: Db, account: str, other: str) -> None:
    db.execute(delete(blocks).where(blocks.c.account_id == account, blocks.c.blocked_id == other))
    db.wake(account_subject(account))


def erase(ctx: Context, account: str) -> bool:
    return any(delete_batch(ctx.db, blocks, column == account) for column in blocks.c["account_id", "blocked_id"])
