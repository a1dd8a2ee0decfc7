"""Tokens and link codes. Only their hashes are stored."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from mucki.base.db.transaction import Db
from mucki.base.http.call import Caller
from mucki.base.live.dependencies import account_subject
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


# The fields of each token's `Caller`.
CALLERS = select(
    accounts.c.id,
    accounts.c.name,
    tokens.c.id.label("token_id"),
    tokens.c.scope,
    *accounts.c["time_zone", "pupil_of"],
    accounts.c.bot.label("is_bot"),
    accounts.c.suspended.label("is_suspended"),
).join_from(tokens, accounts)
# Built once, as every request runs it.
CALLER = CALLERS.where(tokens.c.hash == bindparam("hash"))
_TOKEN = select(*tokens.c[Token._fields])


def add(db: Db, token: Token, token_hash: str) -> None:
    db.execute(insert(tokens).values(hash=token_hash, **token._asdict()))
    db.wake(account_subject(token.account_id))


def caller(db: Db, token_hash: str) -> Caller | None:
    return db.first_as(Caller, CALLER, {"hash": token_hash})


def by_id(db: Db, account: str, token_id: str) -> Token | None:
    return db.first_as(Token, _TOKEN.where(tokens.c.account_id == account, tokens.c.id == token_id))


def of_account(db: Db, account: str) -> list[Token]:
    """Oldest first."""
    return db.all_as(Token, _TOKEN.where(tokens.c.account_id == account).order_by(tokens.c.created_at, tokens.c.id))


def rename(db: Db, token: Token, name: str) -> None:
    db.execute(update(tokens).where(tokens.c.account_id == token.account_id, tokens.c.id == token.id).values(name=name))
    db.wake(account_subject(token.account_id))


def remove(db: Db, token: Token) -> None:
    db.execute(delete(tokens).where(tokens.c.account_id == token.account_id, tokens.c.id == token.id))
    remove_links(db, token.id)
    db.wake(access_of(token.account_id))


def remove_links(db: Db, token_id: str) -> None:
    db.execute(delete(link_codes).where(link_codes.c.token_id == token_id))


def add_link(db: Db, link: Link, code_hash: str) -> None:
    db.execute(insert(link_codes).values(hash=code_hash, **link._asdict()))


def link(db: Db, code_hash: str) -> Link | None:
    return db.first_as(Link, select(*link_codes.c[Link._fields]).where(link_codes.c.hash == code_hash))


def use_link(db: Db, code_hash: str) -> bool:
    """False if somebody else just has."""
    return bool(db.scalar(delete(link_codes).where(link_codes.c.hash == code_hash).returning(link_codes.c.hash)))
