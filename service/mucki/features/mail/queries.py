from typing import NamedTuple

from sqlalchemy import delete, insert, select

from mucki.base import codes
from mucki.base.db.transaction import Db
from mucki.base.live.dependencies import account_subject
from mucki.features.mail.tables import mail_addresses, unsubscribe_codes

MOST_CODES_KEPT = 20


class Address(NamedTuple):
    account_id: str
    email: str
    confirmed: bool
    code: str
    refused: bool = False
    gets_notices: bool = True
    is_offered_sign_in: bool = False
    signs_in: bool = False
    delayed: bool = False

    @property
    def is_notified(self) -> bool:
        return self.confirmed and self.gets_notices

    @property
    def needs_confirming(self) -> bool:
        """Whether its confirmation link would change anything."""
        return not self.is_notified or self.signs_in != self.is_offered_sign_in


_ADDRESS = select(*mail_addresses.c[Address._fields])


def of_account(db: Db, account: str) -> Address | None:
    return db.first_as(Address, _ADDRESS.where(mail_addresses.c.account_id == account))


def by_code(db: Db, code: str) -> Address | None:
    return db.first_as(Address, _ADDRESS.where(mail_addresses.c.code == code))


def hash_of(email: str) -> str:
    return codes.digest(email.lower())


def by_hash(db: Db, email_hash: str) -> list[Address]:
    """Several accounts may have the same address, as in a family."""
    return db.all_as(Address, _ADDRESS.where(mail_addresses.c.hash == email_hash).order_by(mail_addresses.c.account_id))


def save(db: Db, address: Address) -> None:
    remove(db, address.account_id)
    db.execute(insert(mail_addresses).values(**address._asdict(), hash=hash_of(address.email)))


def remove(db: Db, account: str) -> None:
    db.execute(delete(mail_addresses).where(mail_addresses.c.account_id == account))
    db.wake(account_subject(account))


def keep_code(db: Db, address: Address, now: int) -> None:
    db.execute(insert(unsubscribe_codes).values(code=address.code, account_id=address.account_id, confirmed_at=now))
    for oldest in confirmations(db, address.account_id)[:-MOST_CODES_KEPT]:
        db.execute(
            delete(unsubscribe_codes).where(
                unsubscribe_codes.c.account_id == address.account_id, unsubscribe_codes.c.confirmed_at == oldest
            )
        )


def confirmations(db: Db, account: str) -> list[int]:
    """Their times, in order."""
    return sorted(db.scalars(select(unsubscribe_codes.c.confirmed_at).where(unsubscribe_codes.c.account_id == account)))


def owner_of_kept_code(db: Db, code: str) -> str | None:
    account: str | None = db.scalar(select(unsubscribe_codes.c.account_id).where(unsubscribe_codes.c.code == code))
    return account
