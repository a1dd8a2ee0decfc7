from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from mucki.base.db.transaction import Sql
from mucki.features.mail.tables import mail_addresses, unsubscribe_codes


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


def keep_code(db: Sql, address: Address) -> None:
    db.run(_KEEP_CODE, code=address.code, account_id=address.account_id)


def owner_of_kept_code(db: Sql, code: str) -> str | None:
    account: str | None = db.value(_OWNER_OF_CODE, code=code)
    return account
