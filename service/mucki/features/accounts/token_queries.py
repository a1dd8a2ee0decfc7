"""Tokens and link codes. Only their hashes are stored."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from mucki.base.db.transaction import Sql
from mucki.base.http.call import Caller
from mucki.base.live.waiting import access_of
from mucki.features.accounts.tables import accounts, link_codes, tokens


class Token(NamedTuple):
    id: str
    account_id: str
    name: str | None
    scope: str
    created_at: int
    app: str | None = None


class Link(NamedTuple):
    account_id: str
    name: str | None
    scope: str
    expires_at: int
    token_id: str | None


_ITS = tokens.c.account_id == bindparam("account")
_THIS_TOKEN = (_ITS, tokens.c.id == bindparam("token"))
_CALLER = (
    select(
        accounts.c.id,
        accounts.c.name,
        tokens.c.id,
        tokens.c.scope,
        *accounts.c["time_zone", "bot", "pupil_of", "suspended"],
    )
    .join_from(tokens, accounts)
    .where(tokens.c.hash == bindparam("hash"))
)
_TOKEN = select(*tokens.c[Token._fields])
_BY_ID = _TOKEN.where(*_THIS_TOKEN)
_OF_ACCOUNT = _TOKEN.where(_ITS).order_by(tokens.c.created_at, tokens.c.id)
_ADD = insert(tokens)
_REMOVE = delete(tokens).where(*_THIS_TOKEN)
_RENAME = update(tokens).where(*_THIS_TOKEN)

_THIS_LINK = link_codes.c.hash == bindparam("hash")
_ADD_LINK = insert(link_codes)
_LINK = select(*link_codes.c[Link._fields]).where(_THIS_LINK)
_REMOVE_ITS_LINKS = delete(link_codes).where(link_codes.c.token_id == bindparam("token"))
_USE_LINK = delete(link_codes).where(_THIS_LINK).returning(link_codes.c.hash)


def add(db: Sql, token: Token, token_hash: str) -> None:
    db.run(_ADD, **token._asdict(), hash=token_hash)


def caller(db: Sql, token_hash: str) -> Caller | None:
    return db.first(Caller, _CALLER, hash=token_hash)


def by_id(db: Sql, account: str, token_id: str) -> Token | None:
    return db.first(Token, _BY_ID, account=account, token=token_id)


def of_account(db: Sql, account: str) -> list[Token]:
    """Oldest first."""
    return [Token(*row) for row in db.rows(_OF_ACCOUNT, account=account)]


def rename(db: Sql, token: Token, name: str) -> None:
    db.run(_RENAME, account=token.account_id, token=token.id, name=name)


def remove(db: Sql, token: Token) -> None:
    db.run(_REMOVE, account=token.account_id, token=token.id)
    db.run(_REMOVE_ITS_LINKS, token=token.id)
    db.wake(access_of(token.account_id))


def add_link(db: Sql, link: Link, code_hash: str) -> None:
    db.run(_ADD_LINK, **link._asdict(), hash=code_hash)


def link(db: Sql, code_hash: str) -> Link | None:
    return db.first(Link, _LINK, hash=code_hash)


def use_link(db: Sql, code_hash: str) -> bool:
    """False if somebody else just has."""
    return bool(db.rows(_USE_LINK, hash=code_hash))
