"""A game's append-only events, and the snapshots that keep an old version cheap to reach."""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson
from sqlalchemy import Row, bindparam, insert, select

from mucki.base.db.transaction import Db
from mucki.features.games.tables import events, snapshots
from mucki.jsontext import Json
from mucki.match import codec
from mucki.match.model import Change, Event, Game, Match
from mucki.match.replay import replay
from mucki.match.times import from_rfc3339, rfc3339

SNAPSHOT_EVERY = 100
_CHUNK = 200
_ADD = insert(events)
_AFTER = (
    select(events)
    .where(events.c.game_id == bindparam("game"), events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
    .limit(bindparam("limit"))
)


def append(db: Db, game_id: str, new_events: Sequence[Event], state_after: str) -> None:
    """A take-back gets a snapshot too, so that `match_at` never has to replay one."""
    for event in new_events:
        db.defer(_ADD, _row_for(game_id, event))
    if any(event["seq"] % SNAPSHOT_EVERY == 0 or event["type"] == "taken_back" for event in new_events):
        db.execute(insert(snapshots).values(game_id=game_id, version=new_events[-1]["seq"], state=state_after))


def after(db: Db, game_id: str, seq: int, limit: int) -> list[Event]:
    return [_event_in(row) for row in db.execute(_AFTER, {"game": game_id, "after": seq, "limit": limit})]


def between(db: Db, game_id: str, seq: int, last: int) -> Iterator[Event]:
    """The events after `seq` up to `last`, fetched only as far as they are read."""
    for start in range(seq, last, _CHUNK):
        yield from after(db, game_id, start, min(_CHUNK, last - start))


def ending(db: Db, game: Game) -> Change:
    """A game that is over, with its last two events."""
    return Change(game, after(db, game.id, game.match.version - 2, 2))


def whole(db: Db, game: Game) -> Iterator[Event]:
    return between(db, game.id, 0, game.match.version)


def match_at(db: Db, game: Game, version: int) -> Match:
    earlier = select(snapshots.c.state).where(snapshots.c.game_id == game.id, snapshots.c.version <= version)
    state = db.scalar(earlier.order_by(snapshots.c.version.desc()).limit(1))
    snapshot = codec.match_from_json(game.match.setup, orjson.loads(state)) if state else None
    return replay(between(db, game.id, snapshot.version if snapshot else 0, version), snapshot)


def _row_for(game_id: str, event: Event) -> Json:
    body = dict(event)
    columns = {name: body.pop(name, None) for name in ("seq", "type", "turn", "seat")}
    return {"game_id": game_id, **columns, "created_at": from_rfc3339(body.pop("time")), "body": body}


def _event_in(row: Row[Any]) -> Event:
    event = {"seq": row.seq, "time": rfc3339(row.created_at), "type": row.type}
    if (turn := row.turn) is not None:
        event["turn"] = turn
    if (seat := row.seat) is not None:
        event["seat"] = seat
    event.update(row.body)
    return event
