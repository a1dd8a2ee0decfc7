"""A game's append-only events, and the snapshots that keep an old version cheap to reach."""

from collections.abc import Iterator, Sequence

import orjson
from sqlalchemy import bindparam, insert, select

from mucki.base.db.transaction import Sql
from mucki.features.games.tables import events, snapshots
from mucki.match import codec
from mucki.match.model import Change, Event, Game, Match
from mucki.match.replay import replay

SNAPSHOT_EVERY = 100
_CHUNK = 200

_ADD = insert(events)
_AFTER = (
    select(events.c.seq, events.c.body)
    .where(events.c.game_id == bindparam("game"), events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
    .limit(bindparam("limit"))
)
_ADD_SNAPSHOT = insert(snapshots)
_SNAPSHOT = (
    select(snapshots.c.state)
    .where(snapshots.c.game_id == bindparam("game"), snapshots.c.version <= bindparam("version"))
    .order_by(snapshots.c.version.desc())
    .limit(1)
)


def append(db: Sql, game_id: str, new_events: Sequence[Event], state_after: str) -> None:
    snapshot_due = False
    for event in new_events:
        db.run(_ADD, game_id=game_id, seq=event["seq"], body=orjson.dumps(codec.event_to_json(event)).decode())
        snapshot_due |= event["seq"] % SNAPSHOT_EVERY == 0
    if snapshot_due:
        db.run(_ADD_SNAPSHOT, game_id=game_id, version=new_events[-1]["seq"], state=state_after)


def after(db: Sql, game_id: str, seq: int, limit: int) -> list[Event]:
    rows = db.rows(_AFTER, game=game_id, after=seq, limit=limit)
    return [codec.event_from_json(number, orjson.loads(body)) for number, body in rows]


def between(db: Sql, game_id: str, seq: int, last: int) -> Iterator[Event]:
    """The events after `seq` up to `last`, fetched only as far as they are read."""
    for start in range(seq, last, _CHUNK):
        yield from after(db, game_id, start, min(_CHUNK, last - start))


def ending(db: Sql, game: Game) -> Change:
    """A game that is over, with its last two events."""
    return Change(game, after(db, game.id, game.match.version - 2, 2))


def whole(db: Sql, game: Game) -> Iterator[Event]:
    return between(db, game.id, 0, game.match.version)


def match_at(db: Sql, game: Game, version: int) -> Match:
    state = db.value(_SNAPSHOT, game=game.id, version=version)
    snapshot = codec.match_from_json(game.match.setup, orjson.loads(state)) if state else None
    return replay(between(db, game.id, snapshot.version if snapshot else 0, version), snapshot)
