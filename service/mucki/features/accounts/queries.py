from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from mucki.base.db.transaction import Sql
from mucki.features.accounts.tables import accounts
from mucki.words import Translator

# The highest rank: an account's lock is taken after every other kind.
LOCK_RANK = 100
# The `recovery_hash` of an account that is being deleted begins with this, so that no code matches it.
DELETED = "deleted "


class Account(NamedTuple):
    id: str
    name: str
    created_at: int
    recovery_hash: str
    language: str = "en"
    time_zone: str = "UTC"
    listed: bool = False
    bot: bool = False
    pupil_of: str | None = None
    suspended: bool = False

    @property
    def is_being_deleted(self) -> bool:
        return self.recovery_hash.startswith(DELETED)

    @property
    def translator(self) -> Translator:
        """For what is sent to it unasked."""
        return Translator(self.language, self.time_zone)


_ACCOUNT = select(*accounts.c[Account._fields])
_THIS_ACCOUNT = accounts.c.id == bindparam("account")
_BY_ID = _ACCOUNT.where(_THIS_ACCOUNT)
_BY_RECOVERY_HASH = _ACCOUNT.where(accounts.c.recovery_hash == bindparam("hash"))
_LOCK = select(accounts.c.id).where(_THIS_ACCOUNT).with_for_update(key_share=True)
_ADD = insert(accounts)
_CHANGE = update(accounts).where(_THIS_ACCOUNT)
_REMOVE = delete(accounts).where(_THIS_ACCOUNT)


def add(db: Sql, account: Account) -> None:
    db.run(_ADD, **account._asdict())


def by_id(db: Sql, account: str) -> Account | None:
    return db.first(Account, _BY_ID, account=account)


def by_recovery_hash(db: Sql, recovery_hash: str) -> Account | None:
    return db.first(Account, _BY_RECOVERY_HASH, hash=recovery_hash)


def lock(db: Sql, *account_ids: str) -> None:
    """Name at once every account that the write will touch, as they are locked in the order of their ids."""
    for account in sorted(account_ids):
        if db.note_lock(LOCK_RANK, account):
            db.lock(_LOCK, account=account)


def change(db: Sql, account: str, **columns: object) -> None:
    lock(db, account)
    db.run(_CHANGE, account=account, **columns)


def remove(db: Sql, account: str) -> None:
    db.run(_REMOVE, account=account)
