"""A game's append-only events, and the snapshots that keep an old version cheap to reach."""

from collections.abc import Iterator, Sequence

import orjson
from sqlalchemy import bindparam, insert, select

from mucki.match import codec
from mucki.match.model import Event, Game, Match
from mucki.match.replay import replay
from mucki.store.tables import events, snapshots
from mucki.store.transaction import Statement, Tx

SNAPSHOT_EVERY = 100
_CHUNK = 500

_ADD = Statement(insert(events))
_AFTER = Statement(
    select(events.c.body)
    .where(events.c.game_id == bindparam("game"), events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
    .limit(bindparam("limit"))
)
_ADD_SNAPSHOT = Statement(insert(snapshots))
_SNAPSHOT = Statement(
    select(snapshots.c.state)
    .where(snapshots.c.game_id == bindparam("game"), snapshots.c.version <= bindparam("version"))
    .order_by(snapshots.c.version.desc())
    .limit(1)
)


def append(tx: Tx, game_id: str, new_events: Sequence[Event], state_after: str) -> None:
    snapshot_due = False
    for event in new_events:
        tx.run(_ADD, game_id=game_id, seq=event["seq"], body=orjson.dumps(event).decode())
        snapshot_due |= event["seq"] % SNAPSHOT_EVERY == 0
    if snapshot_due:
        tx.run(_ADD_SNAPSHOT, game_id=game_id, version=new_events[-1]["seq"], state=state_after)


def after(tx: Tx, game_id: str, seq: int, limit: int) -> list[Event]:
    return [orjson.loads(body) for (body,) in tx.rows(_AFTER, game=game_id, after=seq, limit=limit)]


def between(tx: Tx, game_id: str, seq: int, last: int) -> Iterator[Event]:
    """The events after `seq` up to `last`, fetched only as far as they are read."""
    for start in range(seq, last, _CHUNK):
        yield from after(tx, game_id, start, min(_CHUNK, last - start))


def whole(tx: Tx, game: Game) -> list[orjson.Fragment]:
    """As they are stored, ready to be written into an answer without being parsed."""
    return [orjson.Fragment(body) for (body,) in tx.rows(_AFTER, game=game.id, after=0, limit=game.match.version)]


def match_at(tx: Tx, game: Game, version: int) -> Match:
    state = tx.value(_SNAPSHOT, game=game.id, version=version)
    snapshot = codec.match_from_json(game.match.setup, orjson.loads(state)) if state else None
    return replay(between(tx, game.id, snapshot.version if snapshot else 0, version), snapshot)
