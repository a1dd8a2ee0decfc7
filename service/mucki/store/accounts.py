"""Accounts and their tokens."""

from typing import NamedTuple

from sqlalchemy import bindparam, insert, select

from mucki.store.tables import accounts, tokens
from mucki.store.transaction import Statement, Tx


class Account(NamedTuple):
    id: str
    name: str
    created_at: int


_ACCOUNT = select(accounts.c.id, accounts.c.name, accounts.c.created_at)
_BY_RECOVERY_HASH = Statement(_ACCOUNT.where(accounts.c.recovery_hash == bindparam("hash")))
_BY_TOKEN_HASH = Statement(_ACCOUNT.join(tokens).where(tokens.c.hash == bindparam("hash")))
_ADD = Statement(insert(accounts))
_ADD_TOKEN = Statement(insert(tokens))


def add(tx: Tx, account: Account, recovery_hash: str) -> None:
    tx.run(_ADD, **account._asdict(), recovery_hash=recovery_hash)


def add_token(tx: Tx, account_id: str, token_id: str, token_hash: str, now: int) -> None:
    tx.run(_ADD_TOKEN, hash=token_hash, id=token_id, account_id=account_id, created_at=now)


def by_recovery_hash(tx: Tx, recovery_hash: str) -> Account | None:
    row = tx.row(_BY_RECOVERY_HASH, hash=recovery_hash)
    return Account._make(row) if row else None


def by_token_hash(tx: Tx, token_hash: str) -> Account | None:
    row = tx.row(_BY_TOKEN_HASH, hash=token_hash)
    return Account._make(row) if row else None
