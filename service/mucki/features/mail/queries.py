from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from mucki.base.db.transaction import Sql
from mucki.features.mail.tables import mail_addresses, unsubscribe_codes

MOST_CODES_KEPT = 20


class Address(NamedTuple):
    account_id: str
    email: str
    confirmed: bool
    code: str
    refused: bool = False


_ADDRESS = select(*mail_addresses.c[Address._fields])
_ITS = mail_addresses.c.account_id == bindparam("account")
_OF_ACCOUNT = _ADDRESS.where(_ITS)
_BY_CODE = _ADDRESS.where(mail_addresses.c.code == bindparam("code"))
_ADD = insert(mail_addresses)
_REMOVE = delete(mail_addresses).where(_ITS)
_KEEP_CODE = insert(unsubscribe_codes)
_ITS_CODES = unsubscribe_codes.c.account_id == bindparam("account")
_CONFIRMATIONS = select(unsubscribe_codes.c.confirmed_at).where(_ITS_CODES)
_FORGET_CODE = delete(unsubscribe_codes).where(_ITS_CODES, unsubscribe_codes.c.confirmed_at == bindparam("time"))
_OWNER_OF_CODE = select(unsubscribe_codes.c.account_id).where(unsubscribe_codes.c.code == bindparam("code"))


def of_account(db: Sql, account: str) -> Address | None:
    return db.first(Address, _OF_ACCOUNT, account=account)


def by_code(db: Sql, code: str) -> Address | None:
    return db.first(Address, _BY_CODE, code=code)


def save(db: Sql, address: Address) -> None:
    remove(db, address.account_id)
    db.run(_ADD, **address._asdict())


def remove(db: Sql, account: str) -> None:
    db.run(_REMOVE, account=account)


def keep_code(db: Sql, address: Address, now: int) -> None:
    db.run(_KEEP_CODE, code=address.code, account_id=address.account_id, confirmed_at=now)
    for oldest in confirmations(db, address.account_id)[:-MOST_CODES_KEPT]:
        db.run(_FORGET_CODE, account=address.account_id, time=oldest)


def confirmations(db: Sql, account: str) -> list[int]:
    """Their times, in order."""
    return sorted(time for (time,) in db.rows(_CONFIRMATIONS, account=account))


def owner_of_kept_code(db: Sql, code: str) -> str | None:
    account: str | None = db.value(_OWNER_OF_CODE, code=code)
    return account
