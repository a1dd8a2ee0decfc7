"""Notices when the service was down, by a heartbeat that the workers store while any game has a deadline."""

from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, update

from mucki.base.context import Context
from mucki.base.db.transaction import Sql
from mucki.base.jobs.forgetting import forgetting
from mucki.features.clocks.tables import heartbeat, outages
from mucki.match.times import DAY, SECOND
from mucki.match.timing import SHORTEST_OUTAGE

SHORTEST_PAUSE, _LONGEST_PAUSE = SECOND // 2, 30 * SECOND

# Longer than the longest turn with a vacation in it.
FORGET_OUTAGES = forgetting(outages, outages.c.ended_at, kept=60 * DAY)


class _Beat(NamedTuple):
    beat_at: int = 0
    next_at: int = 0


_LAST = select(*heartbeat.c[_Beat._fields])
_LAST_LOCKED = _LAST.with_for_update()
_FIRST, _CHANGE = insert(heartbeat), update(heartbeat)
_HASTEN = update(heartbeat).where(heartbeat.c.next_at > bindparam("needed_at"))
_ADD = insert(outages)
_SINCE = select(*outages.c["began_at", "ended_at"]).where(outages.c.ended_at > bindparam("since")).order_by("ended_at")


def is_beat_due(db: Sql, now: int) -> bool:
    return now >= (db.first(_Beat, _LAST) or _Beat()).next_at


def beat(ctx: Context, nearest_deadline: int) -> int:
    """In a write. Gives the length of the outage that has ended with it, or 0."""
    found, now = ctx.db.first(_Beat, _LAST_LOCKED), ctx.now()
    last = found or _Beat()
    if now < last.next_at:  # Another worker came first.
        return 0
    ctx.db.run(_CHANGE if found else _FIRST, id=1, beat_at=now, next_at=_next_beat(nearest_deadline, now))
    if now <= last.next_at + SHORTEST_OUTAGE:
        return 0
    ctx.db.run(_ADD, began_at=last.beat_at, ended_at=now)
    return now - last.beat_at


def hasten(db: Sql, deadline: int, now: int) -> None:
    """For a new deadline, which may need the next beat sooner than was planned."""
    if (needed_at := _next_beat(deadline, now)) < now + _LONGEST_PAUSE:
        db.run(_HASTEN, needed_at=needed_at, beat_at=now, next_at=needed_at)


def ended_after(db: Sql, time: int) -> list[tuple[int, int]]:
    return [(began_at, ended_at) for began_at, ended_at in db.rows(_SINCE, since=time)]


def _next_beat(deadline: int, now: int) -> int:
    """Soon enough to measure an outage to a hundredth of the turn, and no sooner, to spare an idle server's disk."""
    return now + min(max((deadline - now) // 100, SHORTEST_PAUSE), _LONGEST_PAUSE)
