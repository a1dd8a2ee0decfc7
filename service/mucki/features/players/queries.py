"""The score between two accounts is guarded by both their locks."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Integer,
    Text,
    bindparam,
    exists,
    func,
    insert,
    select,
    tuple_,
    update,
)

from mucki.base.db.batches import Batch
from mucki.base.db.transaction import Row, Sql
from mucki.features.accounts.tables import accounts
from mucki.features.clubs.queries import belongs
from mucki.features.games.tables import memberships, seats
from mucki.features.players.tables import scores
from mucki.features.ratings.tables import ratings
from mucki.match.rating import Rating


class Score(NamedTuple):
    games: int = 0
    won: int = 0
    lost: int = 0


class Opponent(NamedTuple):
    id: str
    name: str
    bot: bool
    played_at: int
    score: Score


_ACCOUNT, _OTHER = bindparam("account", type_=Text), bindparam("other", type_=Text)
_NOW = bindparam("now", type_=BigInteger)
_ITS = scores.c.account_id == _ACCOUNT
_PAIR = _ITS & (scores.c.other_id == _OTHER)
_CURRENT = scores.c.replaced_at.is_(None)
_SCORE = select(*scores.c[Score._fields]).where(_PAIR, _CURRENT)
_REPLACE = update(scores).where(_PAIR, _CURRENT).values(replaced_at=_NOW)


def _so_far_plus(name: str) -> ColumnElement[int]:
    """In SQL, so that the move that ends a game waits for no more round trips."""
    so_far = select(func.coalesce(func.max(scores.c[name]), 0)).where(_PAIR).scalar_subquery()
    return so_far + bindparam(f"more_{name}", type_=Integer)


_ADD = (
    insert(scores)
    .inline()
    .values(
        account_id=_ACCOUNT, other_id=_OTHER, played_at=_NOW, **{name: _so_far_plus(name) for name in Score._fields}
    )
)
_PAGE = (
    select(*accounts.c["id", "name", "bot"], scores.c.played_at, *scores.c[Score._fields])
    .join_from(scores, accounts, accounts.c.id == scores.c.other_id)
    .where(
        _ITS,
        tuple_(scores.c.played_at, scores.c.other_id) < tuple_(bindparam("played_at", type_=BigInteger), _OTHER),
        _CURRENT | (scores.c.replaced_at > _NOW),
        accounts.c.pupil_of.is_(None) | belongs(_ACCOUNT, accounts.c.pupil_of),
        ~accounts.c.suspended,
    )
    .order_by(scores.c.played_at.desc(), scores.c.other_id.desc())
    .limit(bindparam("limit"))
)
_ERASE = [Batch(scores, _ITS), Batch(scores, scores.c.other_id == _ACCOUNT)]

_ITS_GAMES = select(memberships.c.game_id).where(memberships.c.account_id == _ACCOUNT)
_OTHERS_SEAT = (seats.c.game_id == memberships.c.game_id) & (seats.c.account_id == _OTHER)
_THEIRS = memberships.alias()
_TOGETHER = exists().where(_THEIRS.c.game_id == memberships.c.game_id, _THEIRS.c.account_id == _OTHER)
_ARE_PLAYING = select(_ITS_GAMES.where(memberships.c.status == "active", _TOGETHER).exists())
_TABLES_SHARED = _ITS_GAMES.where(memberships.c.status == "waiting", _TOGETHER).limit(bindparam("limit"))
_NAME_AT_A_TABLE = (
    select(func.coalesce(seats.c.name, accounts.c.name))
    .join_from(memberships, seats, _OTHERS_SEAT)
    .join(accounts, accounts.c.id == seats.c.account_id)
    .where(memberships.c.account_id == _ACCOUNT)
    .order_by(memberships.c.created_at.desc())
    .limit(1)
)
_ONLINE = (
    select(accounts.c.id, accounts.c.name, *ratings.c[Rating._fields])
    .outerjoin_from(accounts, ratings)
    .where(accounts.c.online_until > _NOW)
)


def score(db: Sql, account: str, other: str) -> Score | None:
    return db.first(Score, _SCORE, account=account, other=other)


def add_game(db: Sql, account: str, other: str, now: int, *, won: bool, lost: bool) -> None:
    db.run(_REPLACE, account=account, other=other, now=now)
    db.run(_ADD, account=account, other=other, now=now, more_games=1, more_won=int(won), more_lost=int(lost))


def opponents(db: Sql, account: str, as_of: int, below: tuple[int, str], limit: int) -> list[Opponent]:
    rows = db.rows(_PAGE, account=account, now=as_of, played_at=below[0], other=below[1], limit=limit)
    return [Opponent(other, name, bool(bot), played_at, Score(*rest)) for other, name, bot, played_at, *rest in rows]


def are_playing(db: Sql, account: str, other: str) -> bool:
    return bool(db.value(_ARE_PLAYING, account=account, other=other))


def tables_shared(db: Sql, account: str, other: str, limit: int) -> list[str]:
    """The ids of the waiting games that have both."""
    return [game_id for (game_id,) in db.rows(_TABLES_SHARED, account=account, other=other, limit=limit)]


def name_at_a_table(db: Sql, account: str, other: str) -> str | None:
    """What the other is called in the last game that has both, also one that never began."""
    name: str | None = db.value(_NAME_AT_A_TABLE, account=account, other=other)
    return name


def bots_online(db: Sql, now: int) -> Sequence[Row]:
    return db.rows(_ONLINE, now=now)


def erase(db: Sql, account: str) -> bool:
    return any(batch.run(db, account=account) for batch in _ERASE)
