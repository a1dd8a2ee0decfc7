"""Notices when players could not move, by a heartbeat that the servers store while any game has a deadline.

A late beat shows that the service was down. But a full disk can refuse every move and still take the heartbeat, which
needs no new room. So a write that fails is noted too, and the heartbeat then stops until writes work again.
"""

from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import func, insert, select, update

from mucki.base.context import Context
from mucki.base.db.database import Database
from mucki.base.db.transaction import Db
from mucki.base.jobs.expiry import expire_rows
from mucki.features.clocks.tables import heartbeat, outages
from mucki.match.times import DAY, SECOND
from mucki.match.timing import SHORTEST_OUTAGE

SHORTEST_PAUSE, _LONGEST_PAUSE = SECOND // 2, 30 * SECOND
# After a failed write, the service counts as down for at least this long. A client tries again sooner.
_DOWN_AFTER_A_FAILURE = 3 * SECOND

# Longer than the longest turn with a vacation in it.
FORGET_OUTAGES = expire_rows(outages, outages.c.ended_at, kept=60 * DAY)


class _Beat(NamedTuple):
    beat_at: int = 0
    next_at: int = 0
    failing_since: int | None = None
    failed_at: int | None = None

    @property
    def due_at(self) -> int:
        return self.next_at if self.failed_at is None else self.failed_at + _DOWN_AFTER_A_FAILURE

    def is_alive(self, now: int) -> bool:
        return self.failed_at is None and now <= self.next_at + SHORTEST_OUTAGE


@dataclass
class _Process:
    """What one process remembers."""

    last_looked_at: int | None = None
    failed_writes: int = 0


_processes = WeakKeyDictionary[Database, _Process]()

_LAST = select(*heartbeat.c[_Beat._fields])


def is_beat_due(ctx: Context) -> bool:
    """Not while writes are failing. Raises `Outage` if the disk is still full after that."""
    last = _last(ctx.db)
    if ctx.now() < last.due_at:
        return False
    if last.failed_at is not None:
        ctx.database.check_storage()
    return True


def is_up(db: Db, now: int) -> bool:
    """Whether a server takes moves just now. Every earlier outage is then stored."""
    return _last(db).is_alive(now)


def last_failed_write(db: Db) -> int | None:
    """None once the heartbeat goes on."""
    return _last(db).failed_at


def beat(ctx: Context, nearest_deadline: int) -> int:
    """In a write. Gives the length of the outage that has ended with it, or 0."""
    found, now = ctx.db.first_as(_Beat, _LAST.with_for_update()), ctx.now()
    last = found or _Beat()
    # Another server may have come first, or another write may have failed.
    if now < last.due_at:
        return 0
    statement = update(heartbeat) if found else insert(heartbeat)
    ctx.db.execute(statement.values(id=1, **_Beat(now, _next_beat(nearest_deadline, now))._asdict()))
    if last.is_alive(now):
        return 0
    began_at = min(last.beat_at, last.failing_since or now)
    ctx.db.execute(insert(outages).values(began_at=began_at, ended_at=now))
    return now - began_at


def note_failed_writes(ctx: Context) -> None:
    """Stores that writes of this process have failed since the last call. Raises `Outage` if that fails too."""
    process, failed = _processes.setdefault(ctx.database, _Process()), ctx.database.failed_writes
    if failed > process.failed_writes:
        ctx.write(_note_failure)
        process.failed_writes = failed


def clock_step_back(ctx: Context) -> int:
    """How far the system clock has gone back since `mark_time`, or 0.

    Only at its start does a process compare with the database, as another server's clock may always be ahead.
    """
    latest = _processes.setdefault(ctx.database, _Process()).last_looked_at
    if latest is None:
        latest = max(_last(ctx.db).beat_at, ctx.db.scalar(select(func.max(outages.c.ended_at))) or 0)
    step = latest - ctx.now()
    return step if step > SHORTEST_OUTAGE else 0


def mark_time(ctx: Context) -> None:
    _processes[ctx.database].last_looked_at = ctx.now()


def follow_clock_back(ctx: Context, step: int) -> None:
    """In a write. Moves the heartbeat and the outages out of what has become the future."""
    now = ctx.now()
    ctx.db.execute(update(heartbeat).values(_Beat(now, now)._asdict()))
    ctx.db.execute(
        update(outages)
        .where(outages.c.ended_at > now)
        .values(began_at=outages.c.began_at - step, ended_at=outages.c.ended_at - step)
    )


def hasten(db: Db, deadline: int, now: int) -> None:
    """For a new deadline, which may need the next beat sooner than was planned."""
    if (needed_at := _next_beat(deadline, now)) < now + _LONGEST_PAUSE:
        db.execute(update(heartbeat).where(heartbeat.c.next_at > needed_at).values(beat_at=now, next_at=needed_at))


def ended_after(db: Db, time: int) -> list[tuple[int, int]]:
    found = select(outages).where(outages.c.ended_at > time).order_by(outages.c.ended_at)
    return [(row.began_at, row.ended_at) for row in db.execute(found)]


def _note_failure(ctx: Context) -> None:
    since = func.coalesce(heartbeat.c.failing_since, now := ctx.now())
    ctx.db.execute(update(heartbeat).values(failing_since=since, failed_at=now))


def _last(db: Db) -> _Beat:
    return db.first_as(_Beat, _LAST) or _Beat()


def _next_beat(deadline: int, now: int) -> int:
    """Soon enough to measure an outage to a hundredth of the turn, and no sooner, to spare an idle server's disk."""
    return now + min(max((deadline - now) // 100, SHORTEST_PAUSE), _LONGEST_PAUSE)
