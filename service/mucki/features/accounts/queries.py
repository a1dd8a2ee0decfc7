from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from mucki.base.db.transaction import Db
from mucki.base.live.dependencies import account_subject
from mucki.base.subjects import Subject
from mucki.features.accounts.tables import accounts
from mucki.words import Translator

# The highest rank: an account's lock is taken after every other kind.
LOCK_RANK = 100
# The `recovery_hash` of an account that is being deleted begins with this, so that no code matches it.
DELETED = "deleted "
BOTS_ONLINE = Subject("bots", "")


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
    auto_roll: bool = False

    @property
    def is_being_deleted(self) -> bool:
        return self.recovery_hash.startswith(DELETED)

    @property
    def translator(self) -> Translator:
        """For what is sent to it unasked."""
        return Translator(self.language, self.time_zone)


_ACCOUNT = select(*accounts.c[Account._fields])
_LOCK = select(accounts.c.id).where(accounts.c.id.in_(bindparam("accounts")))
_LOCK = _LOCK.order_by(accounts.c.id).with_for_update(key_share=True)


def add(db: Db, *new: Account) -> None:
    if new:
        db.execute(insert(accounts), [account._asdict() for account in new])


def by_id(db: Db, account: str) -> Account | None:
    db.depends_on([account_subject(account)])
    return db.first_as(Account, _ACCOUNT.where(accounts.c.id == account))


def rolling_automatically(db: Db, account_ids: Collection[str]) -> set[str]:
    """Those of the accounts that have `auto_roll`."""
    return set(db.scalars(select(accounts.c.id).where(accounts.c.id.in_(account_ids), accounts.c.auto_roll)))


def is_being_deleted(db: Db, account: str | None) -> bool:
    found = by_id(db, account or "")
    return found is not None and found.is_being_deleted


def by_recovery_hash(db: Db, recovery_hash: str) -> Account | None:
    return db.first_as(Account, _ACCOUNT.where(accounts.c.recovery_hash == recovery_hash))


def lock(db: Db, *account_ids: str) -> None:
    """Name at once every account that the write will touch, as they are locked in the order of their ids."""
    if new := [account for account in sorted(account_ids) if db.note_lock(LOCK_RANK, account)]:
        db.lock(_LOCK, {"accounts": new})


def change(db: Db, account: str, **columns: object) -> None:
    lock(db, account)
    db.execute(update(accounts).where(accounts.c.id == account).values(columns))
    db.wake(account_subject(account))


def mark_online(db: Db, bot: str, now: int, duration: int) -> None:
    """This is repeated every few seconds, so it wakes nobody unless the bot was offline."""
    lock(db, bot)
    if not db.exists(accounts.c.id == bot, accounts.c.online_until > now):
        db.wake(BOTS_ONLINE)
    db.execute(update(accounts).where(accounts.c.id == bot).values(online_until=now + duration))


def remove(db: Db, account: str) -> None:
    db.execute(delete(accounts).where(accounts.c.id == account))
    db.wake(account_subject(account))
