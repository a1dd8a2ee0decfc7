"""An open table is guarded by its game's lock. `offered_until` is only a hint, and is renewed without it."""

from typing import NamedTuple

from sqlalchemy import Text, bindparam, delete, exists, insert, select, true, update

from mucki.base.db.transaction import Db
from mucki.features.games.listing import has_no_block_for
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
_TABLE = open_tables.c


def lock(db: Db, terms: str) -> None:
    """Of two that make a lock's row at once, the later is run again, and finds it."""
    number = int(terms, 16) % _LOCKS
    db.note_lock(LOCK_RANK, number)
    if not db.execute(select(pairing_locks.c.id).where(pairing_locks.c.id == number).with_for_update()).all():
        db.execute(insert(pairing_locks).values(id=number))


def own(db: Db, wish: Wish) -> str | None:
    game_id: str | None = db.scalar(
        select(_TABLE.game_id)
        .join(memberships, memberships.c.game_id == _TABLE.game_id)
        .where(_TABLE.terms == wish.terms, memberships.c.account_id == wish.viewer, memberships.c.status == "waiting")
        .where(exists().where(seats.c.game_id == _TABLE.game_id, seats.c.account_id == wish.viewer))
        .order_by(_TABLE.created_at)
        .limit(1)
    )
    return game_id


def oldest(db: Db, wish: Wish, now: int, *, is_fast: bool) -> str | None:
    is_on_offer = (_TABLE.offered_until > now) & (_TABLE.offered_until < now + _FAR_AHEAD)
    suitable = select(_TABLE.game_id).where(
        _TABLE.terms == wish.terms,
        is_on_offer if is_fast else _TABLE.offered_until.is_(None),
        true() if wish.accepts_bots else ~_TABLE.has_bot,
        _TABLE.takes_bots if wish.is_bot else true(),
        exists().where(games.c.id == _TABLE.game_id, games.c.lapses_at > now),
        has_no_block_for(wish.viewer, _TABLE.game_id, either_way=True),
        ~exists().where(removals.c.game_id == _TABLE.game_id, removals.c.account_id == wish.viewer),
    )
    game_id: str | None = db.scalar(suitable.order_by(_TABLE.created_at).limit(1))
    return game_id


def by_game(db: Db, game_id: str) -> OpenTable | None:
    return db.first_as(OpenTable, select(*_TABLE[OpenTable._fields]).where(_TABLE.game_id == game_id))


def add(db: Db, table: OpenTable) -> None:
    db.execute(insert(open_tables).values(table._asdict()))


def change(db: Db, game_id: str, **columns: object) -> None:
    db.execute(update(open_tables).where(_TABLE.game_id == game_id).values(columns))


def remove(db: Db, game_id: str) -> None:
    db.execute(delete(open_tables).where(_TABLE.game_id == game_id))


def renew(db: Db, host: str, until: int) -> bool:
    """False if the account hosts no fast table."""
    hosted = update(open_tables).where(_TABLE.host_id == host, _TABLE.offered_until.is_not(None))
    return bool(db.scalar(hosted.values(offered_until=until).returning(_TABLE.game_id)))
