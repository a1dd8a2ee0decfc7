"""Idempotency keys. A key holds its request's hash and the events that it made, never an answer."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, tuple_

from mucki.store.tables import idempotency_keys as keys
from mucki.store.transaction import Statement, Tx


class Outcome(NamedTuple):
    request_hash: str
    game_id: str
    # The request made the events after the first number, up to the second.
    version_before: int
    version_after: int


_FIND = Statement(
    select(*keys.c[Outcome._fields]).where(keys.c.account_id == bindparam("account"), keys.c.key == bindparam("key"))
)
_ADD = Statement(insert(keys))
_OLD = select(keys.c.account_id, keys.c.key).where(keys.c.created_at < bindparam("before")).limit(bindparam("limit"))
_FORGET = Statement(delete(keys).where(tuple_(keys.c.account_id, keys.c.key).in_(_OLD)))


def find(tx: Tx, account: str, key: str) -> Outcome | None:
    return tx.record(Outcome, _FIND, account=account, key=key)


def add(tx: Tx, account: str, key: str, outcome: Outcome, now: int) -> None:
    tx.run(_ADD, account_id=account, key=key, created_at=now, **outcome._asdict())


def forget(tx: Tx, before: int, limit: int) -> int:
    return tx.run(_FORGET, before=before, limit=limit)
