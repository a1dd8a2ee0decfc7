"""Only a code's hash is stored. A share is made under its game's lock and its account's, and removed under either."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from mucki.base.db.transaction import Db
from mucki.base.subjects import Subject
from mucki.features.games.queries import subject_of
from mucki.features.games.tables import shares

AT_ONCE = 25


class Share(NamedTuple):
    game_id: str
    id: str
    account_id: str
    hash: str
    created_at: int
    token_id: str | None


_SHARE = select(*shares.c[Share._fields])
_OF_GAME = _SHARE.where(shares.c.game_id == bindparam("game"))


def of_game(db: Db, game_id: str) -> list[Share]:
    db.depends_on([_shares_of(game_id)])
    return db.all_as(Share, _OF_GAME, {"game": game_id})


def of_account(db: Db, account: str) -> list[Share]:
    return db.all_as(Share, _SHARE.where(shares.c.account_id == account).order_by(shares.c.created_at))


def some_of(db: Db, account: str, token_id: str | None = None) -> list[Share]:
    """Up to `AT_ONCE` of the account's shares, or of those that one of its tokens made."""
    some = _SHARE.where(shares.c.account_id == account).limit(AT_ONCE)
    return db.all_as(Share, some.where(shares.c.token_id == token_id) if token_id else some)


def add(db: Db, share: Share) -> None:
    db.execute(insert(shares).values(share._asdict()))
    db.wake(_shares_of(share.game_id))


def remove(db: Db, share: Share) -> None:
    """The game's streams and long polls check their access again, which ends those of this share."""
    db.execute(delete(shares).where(shares.c.game_id == share.game_id, shares.c.id == share.id))
    db.wake(subject_of(share.game_id))
    db.wake(_shares_of(share.game_id))


def _shares_of(game_id: str) -> Subject:
    return Subject("shares", game_id)
