"""Only a code's hash is stored. A share is made under its game's lock and its account's, and removed under either."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from mucki.base.db.transaction import Sql
from mucki.features.games.queries import subject_of
from mucki.features.shares.tables import shares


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
_ADD = insert(shares)
_REMOVE = delete(shares).where(_ITS_GAME, shares.c.id == bindparam("share"))


def of_game(db: Sql, game_id: str) -> list[Share]:
    return [Share(*row) for row in db.rows(_OF_GAME, game=game_id)]


def of_account(db: Sql, account: str) -> list[Share]:
    return [Share(*row) for row in db.rows(_OF_ACCOUNT, account=account)]


def add(db: Sql, share: Share) -> None:
    db.run(_ADD, **share._asdict())


def remove(db: Sql, share: Share) -> None:
    """The game's streams and long polls check their access again, which ends those of this share."""
    db.run(_REMOVE, game=share.game_id, share=share.id)
    db.wake(subject_of(share.game_id))
