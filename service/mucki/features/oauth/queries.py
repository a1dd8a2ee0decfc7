"""Only a code's hash is stored. An authorization is guarded by its account's lock."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from mucki.base.db.transaction import Sql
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
_THIS = authorizations.c.id == bindparam("authorization")
_BY_HASH = _ALL.where(authorizations.c.hash == bindparam("hash"))
_OF_ACCOUNT = _ALL.where(authorizations.c.account_id == bindparam("account")).order_by(authorizations.c.created_at)
_ADD = insert(authorizations)
_CHANGE = update(authorizations).where(_THIS)
_REMOVE = delete(authorizations).where(_THIS)


def add(db: Sql, authorization: Authorization) -> None:
    db.run(_ADD, **authorization._asdict())


def by_hash(db: Sql, code_hash: str) -> Authorization | None:
    return db.first(Authorization, _BY_HASH, hash=code_hash)


def of_account(db: Sql, account: str) -> list[Authorization]:
    """Oldest first."""
    return [Authorization(*row) for row in db.rows(_OF_ACCOUNT, account=account)]


def mark_used(db: Sql, authorization_id: str, token_id: str) -> None:
    db.run(_CHANGE, authorization=authorization_id, issued_token_id=token_id)


def remove(db: Sql, authorization_id: str) -> None:
    db.run(_REMOVE, authorization=authorization_id)
