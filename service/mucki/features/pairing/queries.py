"""An open table is guarded by its game's lock. `offered_until` is only a hint, and is renewed without it."""

from typing import NamedTuple

from sqlalchemy import Boolean, Text, bindparam, delete, exists, insert, or_, select, update

from mucki.base.db.transaction import Sql
from mucki.features.games.listing import has_no_block_for_viewer
from mucki.features.games.tables import games, memberships, seats
from mucki.features.pairing.tables import open_tables, pairing_locks
from mucki.features.seating.tables import removals
from mucki.match.times import MINUTE

# Before any game's.
LOCK_RANK = 10
_LOCKS = 64
# No offer lasts this long. One that seems to was made before the system clock went back.
_FAR_AHEAD = MINUTE


class OpenTable(NamedTuple):
    game_id: str
    terms: str
    created_at: int
    host_id: str
    offered_until: int | None
    has_bot: bool
    takes_bots: bool


class Wish(NamedTuple):
    viewer: str
    terms: str
    is_bot: bool
    accepts_bots: bool


_VIEWER, _TABLE = bindparam("viewer", type_=Text), open_tables.c
_THIS = _TABLE.game_id == bindparam("game")
_BY_ID = select(*_TABLE[OpenTable._fields]).where(_THIS)
_ADD = insert(open_tables)
_CHANGE = update(open_tables).where(_THIS)
_REMOVE = delete(open_tables).where(_THIS)
_RENEW = (
    update(open_tables)
    .where(_TABLE.host_id == bindparam("host"), _TABLE.offered_until.is_not(None))
    .returning(_TABLE.game_id)
)
_ON_ITS_TERMS = select(_TABLE.game_id).where(_TABLE.terms == bindparam("terms"))
_OWN = (
    _ON_ITS_TERMS.join(memberships, memberships.c.game_id == _TABLE.game_id)
    .where(memberships.c.account_id == _VIEWER, memberships.c.status == "waiting")
    .where(exists().where(seats.c.game_id == _TABLE.game_id, seats.c.account_id == _VIEWER))
    .order_by(_TABLE.created_at)
    .limit(1)
)
_OLDEST = (
    _ON_ITS_TERMS.where(
        or_(~_TABLE.has_bot, bindparam("accepts_bots", type_=Boolean)),
        or_(_TABLE.takes_bots, bindparam("is_person", type_=Boolean)),
        exists().where(games.c.id == _TABLE.game_id, games.c.lapses_at > bindparam("now")),
        has_no_block_for_viewer(_TABLE.game_id, either_way=True),
        ~exists().where(removals.c.game_id == _TABLE.game_id, removals.c.account_id == _VIEWER),
    )
    .order_by(_TABLE.created_at)
    .limit(1)
)
_OLDEST_SLOW = _OLDEST.where(_TABLE.offered_until.is_(None))
_OLDEST_FAST = _OLDEST.where(_TABLE.offered_until > bindparam("now"), _TABLE.offered_until < bindparam("far_ahead"))
_LOCK = select(pairing_locks.c.id).where(pairing_locks.c.id == bindparam("lock")).with_for_update()
_ADD_LOCK = insert(pairing_locks)


def lock(db: Sql, terms: str) -> None:
    """Of two that make a lock's row at once, the later is run again, and finds it."""
    number = int(terms, 16) % _LOCKS
    db.note_lock(LOCK_RANK, number)
    if not db.rows(_LOCK, lock=number):
        db.run(_ADD_LOCK, id=number)


def own(db: Sql, wish: Wish) -> str | None:
    game_id: str | None = db.value(_OWN, terms=wish.terms, viewer=wish.viewer)
    return game_id


def oldest(db: Sql, wish: Wish, now: int, *, is_fast: bool) -> str | None:
    asked = {
        "terms": wish.terms,
        "viewer": wish.viewer,
        "accepts_bots": wish.accepts_bots,
        "is_person": not wish.is_bot,
    }
    game_id: str | None = db.value(
        _OLDEST_FAST if is_fast else _OLDEST_SLOW, **asked, now=now, far_ahead=now + _FAR_AHEAD
    )
    return game_id


def by_game(db: Sql, game_id: str) -> OpenTable | None:
    return db.first(OpenTable, _BY_ID, game=game_id)


def add(db: Sql, table: OpenTable) -> None:
    db.run(_ADD, **table._asdict())


def change(db: Sql, game_id: str, **columns: object) -> None:
    db.run(_CHANGE, game=game_id, **columns)


def remove(db: Sql, game_id: str) -> None:
    db.run(_REMOVE, game=game_id)


def renew(db: Sql, host: str, until: int) -> bool:
    """False if the account hosts no fast table."""
    return bool(db.rows(_RENEW, host=host, offered_until=until))
