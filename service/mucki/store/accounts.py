"""Accounts and their tokens."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from mucki.store.tables import accounts, tokens
from mucki.store.transaction import Statement, Tx


class Account(NamedTuple):
    id: str
    name: str
    created_at: int


_ACCOUNT = select(accounts.c.id, accounts.c.name, accounts.c.created_at)
_BY_RECOVERY_HASH = Statement(_ACCOUNT.where(accounts.c.recovery_hash == bindparam("hash")))
_BY_TOKEN_HASH = Statement(_ACCOUNT.join(tokens).where(tokens.c.hash == bindparam("hash")))
_THIS_ACCOUNT = accounts.c.id == bindparam("account")
_LOCK = Statement(_ACCOUNT.where(_THIS_ACCOUNT).with_for_update(key_share=True))
_SET_RECOVERY_HASH = Statement(update(accounts).where(_THIS_ACCOUNT).values(recovery_hash=bindparam("hash")))
_ITS_TOKENS = tokens.c.account_id == bindparam("account")
_NEWEST_TOKENS = select(tokens.c.hash).where(_ITS_TOKENS).order_by(tokens.c.created_at.desc()).limit(bindparam("keep"))
_DROP_OLD_TOKENS = Statement(delete(tokens).where(_ITS_TOKENS, tokens.c.hash.not_in(_NEWEST_TOKENS.correlate(None))))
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


def lock(tx: Tx, account_id: str) -> Account | None:
    """Take games' locks before accounts', and those of one kind in the order of their ids."""
    row = tx.row(_LOCK, account=account_id)
    return Account._make(row) if row else None


def set_recovery_hash(tx: Tx, account_id: str, recovery_hash: str) -> None:
    tx.run(_SET_RECOVERY_HASH, account=account_id, hash=recovery_hash)


def drop_oldest_tokens(tx: Tx, account_id: str, keep: int) -> None:
    tx.run(_DROP_OLD_TOKENS, account=account_id, keep=keep)
