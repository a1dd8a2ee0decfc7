"""Tokens and link codes. Only their hashes are stored."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from mucki.store.tables import accounts, link_codes, tokens
from mucki.store.transaction import Statement, Tx


class Token(NamedTuple):
    id: str
    account_id: str
    name: str | None
    scope: str
    created_at: int


class Caller(NamedTuple):
    """Who is behind a token: the account's id and name, and the token's id and scope."""

    id: str
    name: str
    token_id: str
    scope: str


class Link(NamedTuple):
    account_id: str
    name: str | None
    scope: str
    expires_at: int


_ITS = tokens.c.account_id == bindparam("account")
_CALLER = Statement(
    select(accounts.c.id, accounts.c.name, tokens.c.id, tokens.c.scope)
    .join_from(tokens, accounts)
    .where(tokens.c.hash == bindparam("hash"))
)
_OF_ACCOUNT = Statement(select(*tokens.c[Token._fields]).where(_ITS).order_by(tokens.c.created_at, tokens.c.id))
_ADD = Statement(insert(tokens))
_REMOVE = Statement(delete(tokens).where(_ITS, tokens.c.id == bindparam("token")))
_RENAME = Statement(update(tokens).where(_ITS, tokens.c.id == bindparam("token")).values(name=bindparam("name")))
_ADD_LINK = Statement(insert(link_codes))
_TAKE_LINK = Statement(
    delete(link_codes).where(link_codes.c.hash == bindparam("hash")).returning(*link_codes.c[Link._fields])
)
_FORGET_LINKS = Statement(delete(link_codes).where(link_codes.c.expires_at < bindparam("now")))


def topic(account: str) -> str:
    """Announced when the account may have lost access to something, so that its streams check."""
    return f"access:{account}"


def add(tx: Tx, token: Token, token_hash: str) -> None:
    tx.run(_ADD, **token._asdict(), hash=token_hash)


def caller(tx: Tx, token_hash: str) -> Caller | None:
    return tx.record(Caller, _CALLER, hash=token_hash)


def of_account(tx: Tx, account: str) -> list[Token]:
    """Oldest first."""
    return [Token._make(row) for row in tx.rows(_OF_ACCOUNT, account=account)]


def rename(tx: Tx, account: str, token_id: str, name: str) -> bool:
    return tx.run(_RENAME, account=account, token=token_id, name=name) > 0


def remove(tx: Tx, account: str, token_id: str) -> bool:
    tx.announce(topic(account))
    return tx.run(_REMOVE, account=account, token=token_id) > 0


def add_link(tx: Tx, link: Link, code_hash: str) -> None:
    tx.run(_ADD_LINK, **link._asdict(), hash=code_hash)


def take_link(tx: Tx, code_hash: str) -> Link | None:
    return tx.record(Link, _TAKE_LINK, hash=code_hash)


def forget_links(tx: Tx, now: int) -> None:
    tx.run(_FORGET_LINKS, now=now)
