"""Only a code's hash is stored. A share is made under its game's lock and its account's, and removed under either."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from mucki.base.db.transaction import Sql
from mucki.features.games.queries import subject_of
from mucki.features.games.tables import shares

AT_ONCE = 50


class Share(NamedTuple):
    game_id: str
    id: str
    account_id: str
    hash: str
    created_at: int
    token_id: str | None


_SHARE = select(*shares.c[Share._fields])
_ITS_GAME = shares.c.game_id == bindparam("game")
_OF_GAME = _SHARE.where(_ITS_GAME)
_OF_ACCOUNT = _SHARE.where(shares.c.account_id == bindparam("account")).order_by(shares.c.created_at)
_SOME = _SHARE.where(shares.c.account_id == bindparam("account")).limit(AT_ONCE)
_SOME_OF_TOKEN = _SOME.where(shares.c.token_id == bindparam("token"))
_ADD = insert(shares)
_REMOVE = delete(shares).where(_ITS_GAME, shares.c.id == bindparam("share"))


def of_game(db: Sql, game_id: str) -> list[Share]:
    return [Share(*row) for row in db.rows(_OF_GAME, game=game_id)]


def of_account(db: Sql, account: str) -> list[Share]:
    return [Share(*row) for row in db.rows(_OF_ACCOUNT, account=account)]


def some_of(db: Sql, account: str, token_id: str | None = None) -> list[Share]:
    """Up to `AT_ONCE` of the account's shares, or of those that one of its tokens made."""
    return [Share(*row) for row in db.rows(_SOME_OF_TOKEN if token_id else _SOME, account=account, token=token_id)]


def add(db: Sql, share: Share) -> None:
    db.run(_ADD, **share._asdict())


def remove(db: Sql, share: Share) -> None:
    """The game's streams and long polls check their access again, which ends those of this share."""
    db.run(_REMOVE, game=share.game_id, share=share.id)
    db.wake(subject_of(share.game_id))
