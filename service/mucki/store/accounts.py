"""Accounts."""

from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, insert, or_, select, update

from mucki.store import tables
from mucki.store.tables import accounts, games, memberships, seats
from mucki.store.transaction import Statement, Tx


class Account(NamedTuple):
    id: str
    name: str
    created_at: int
    vacation_until: int | None = None
    email: str | None = None
    email_confirmed: bool = False
    # Stands in the links of its mails, to confirm and to unsubscribe.
    email_code: str | None = None


_ACCOUNT = select(*accounts.c[Account._fields])
_THIS_ACCOUNT = accounts.c.id == bindparam("account")
_BY_ID = Statement(_ACCOUNT.where(_THIS_ACCOUNT))
_BY_RECOVERY_HASH = Statement(_ACCOUNT.where(accounts.c.recovery_hash == bindparam("hash")))
_BY_EMAIL_CODE = Statement(_ACCOUNT.where(accounts.c.email_code == bindparam("code")))
_LOCK = Statement(_ACCOUNT.where(_THIS_ACCOUNT).with_for_update(key_share=True))
_ADD = Statement(insert(accounts))


def add(tx: Tx, account: Account, recovery_hash: str) -> None:
    tx.run(_ADD, **account._asdict(), recovery_hash=recovery_hash, feed_seq=0, has_webhooks=False)


def by_id(tx: Tx, account_id: str) -> Account | None:
    return tx.record(Account, _BY_ID, account=account_id)


def by_recovery_hash(tx: Tx, recovery_hash: str) -> Account | None:
    return tx.record(Account, _BY_RECOVERY_HASH, hash=recovery_hash)


def by_email_code(tx: Tx, code: str) -> Account | None:
    return tx.record(Account, _BY_EMAIL_CODE, code=code)


def lock(tx: Tx, account_id: str) -> Account | None:
    """Take games' locks before accounts', and those of one kind in the order of their ids."""
    return tx.record(Account, _LOCK, account=account_id)


def change(tx: Tx, account_id: str, **columns: Any) -> None:
    statement = update(accounts).where(_THIS_ACCOUNT).values({name: bindparam(name) for name in columns})
    tx.run(Statement(statement), account=account_id, **columns)


def erase(tx: Tx, account_id: str) -> None:
    """Removes every row of the account's. Its seats stay, with nobody in them."""
    its_webhooks = select(tables.webhooks.c.id).where(tables.webhooks.c.account_id == account_id)
    own = (tables.webhooks, tables.feed_items, tables.link_codes, tables.tokens, tables.idempotency_keys, memberships)
    for statement in (
        update(seats)
        .where(or_(seats.c.account_id == account_id, seats.c.invited_id == account_id))
        .values(account_id=None, invited_id=None, name=None),
        update(games).where(games.c.creator_id == account_id).values(creator_id=None),
        delete(tables.deliveries).where(tables.deliveries.c.webhook_id.in_(its_webhooks)),
        *(delete(table).where(table.c.account_id == account_id) for table in own),
        delete(accounts).where(accounts.c.id == account_id),
    ):
        tx.run(Statement(statement))
