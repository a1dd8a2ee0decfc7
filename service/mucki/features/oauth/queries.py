"""Only a code's hash is stored. An authorization is guarded by its account's lock."""

from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from mucki.base.db.transaction import Db
from mucki.features.oauth.tables import authorizations


class Authorization(NamedTuple):
    id: str
    account_id: str
    hash: str
    client_id: str
    redirect_uri: str
    scope: str
    code_challenge: str
    created_at: int
    token_id: str
    issued_token_id: str | None = None


_ALL = select(*authorizations.c[Authorization._fields])


def add(db: Db, authorization: Authorization) -> None:
    db.execute(insert(authorizations).values(authorization._asdict()))


def by_hash(db: Db, code_hash: str) -> Authorization | None:
    return db.first_as(Authorization, _ALL.where(authorizations.c.hash == code_hash))


def of_account(db: Db, account: str) -> list[Authorization]:
    """Oldest first."""
    return db.all_as(
        Authorization, _ALL.where(authorizations.c.account_id == account).order_by(authorizations.c.created_at)
    )


def mark_used(db: Db, authorization_id: str, token_id: str) -> None:
    db.execute(update(authorizations).where(authorizations.c.id == authorization_id).values(issued_token_id=token_id))


def remove(db: Db, authorization_id: str) -> None:
    db.execute(delete(authorizations).where(authorizations.c.id == authorization_id))
