"""Work that is due at a stored time. It is scheduled in the transaction that calls for it, so a crash loses none.

A job is `later` until its time comes, and then `ready`. A worker claims it by making it `later` again, a little
ahead, again and again while it works: if the worker dies, the job simply falls due once more. One that keeps failing
is `set_aside`. Each query needs only a short stretch of an index, however large the backlog is.
"""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Executable,
    Index,
    Integer,
    Select,
    Text,
    Update,
    bindparam,
    delete,
    false,
    func,
    insert,
    literal,
    select,
    union_all,
    update,
)

from mucki.base.context import Context
from mucki.base.db.schema import table
from mucki.base.db.transaction import Db
from mucki.base.subjects import Subject

LATER, READY, SET_ASIDE = "later", "ready", "set_aside"

jobs = table(
    "jobs",
    Column("kind", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("lane", Text, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("claim", Text),
    Column("state", Text, nullable=False, server_default=LATER),
    Column("can_wait", Boolean, nullable=False, server_default=false()),
    Column("last_error", Text),
    Index(None, "kind", "state", "due_at"),
    Index(None, "kind", "state", "can_wait", "lane", "due_at"),
)


class Job(NamedTuple):
    kind: str
    # The id of what it is about. There is one job at most of each kind for a subject.
    subject: str
    # The worker serves the lanes in rotation, so that a lane with many jobs does not hold up the others.
    lane: str
    due_at: int
    failures: int = 0
    claim: str | None = None
    last_error: str | None = None
    can_wait: bool = False


_JOB = jobs.c[Job._fields]
# Built once, as each turn with a clock or a bot schedules a job.
_ADD = insert(jobs)
_CANCEL = delete(jobs).where(jobs.c.kind == bindparam("kind"), jobs.c.subject == bindparam("subject"))
_IS_READY = jobs.c.kind == bindparam("kind"), jobs.c.state == READY, jobs.c.can_wait == bindparam("can_wait")
_FIRST_IN_LANE = select(*_JOB).where(*_IS_READY, jobs.c.lane == bindparam("lane")).order_by(jobs.c.due_at).limit(1)


def queue_of(kind: str) -> Subject:
    """Woken when a job of the kind can be started."""
    return Subject("jobs", kind)


def schedule(ctx: Context, kind: str, subject: str, lane: str, due_at: int, *, can_wait: bool = False) -> None:
    """Replaces the subject's job of that kind, also one that is being worked on. Hold the subject's lock.

    Jobs that `can_wait` have slots of their own, so they never keep another from starting.
    """
    job, state = Job(kind, subject, lane, due_at, can_wait=can_wait), READY if due_at <= ctx.now() else LATER
    cancel(ctx.db, kind, subject)
    ctx.db.execute(_ADD, {**job._asdict(), "state": state})
    if state == READY:
        ctx.db.wake(queue_of(kind))


def is_scheduled(db: Db, kind: str, subject: str) -> bool:
    return db.exists(_is(kind, subject), jobs.c.state != SET_ASIDE)


def cancel(db: Db, kind: str, subject: str) -> None:
    db.execute(_CANCEL, {"kind": kind, "subject": subject})


def remove(db: Db, kind: str, subject: str) -> bool:
    """Like `cancel`, but says whether there was such a job."""
    return bool(db.scalar(delete(jobs).where(_is(kind, subject)).returning(jobs.c.kind)))


def cancel_lane(db: Db, kind: str, lane: str) -> None:
    # Naming every value of these two columns lets the database use its index.
    any_state = jobs.c.state.in_((LATER, READY, SET_ASIDE)), jobs.c.can_wait.in_((False, True))
    db.execute(delete(jobs).where(jobs.c.kind == kind, *any_state, jobs.c.lane == lane))


def survey(db: Db, kinds: tuple[str, ...], now: int) -> set[tuple[str, str]]:
    """The kinds and states of the jobs that need a worker: those that are ready, and those that have fallen due."""
    return {(row.kind, row.state) for row in db.execute(_survey_of(kinds), {"now": now})}


@cache
def _survey_of(kinds: tuple[str, ...]) -> Executable:
    """Built once, as each worker runs it four times a second.

    `min` always reads one end of the index. For `EXISTS`, PostgreSQL may expect an early match and scan the table.
    """

    def check(kind: str, state: str) -> Select[str, str]:
        earliest = _earliest(kind, state)
        needs_worker = earliest.is_not(None) if state == READY else earliest <= bindparam("now")
        return select(literal(kind).label("kind"), literal(state).label("state")).where(needs_worker)

    return union_all(*(check(kind, state) for kind in kinds for state in (READY, LATER)))


def _earliest(kind: str, state: str) -> ColumnElement[int]:
    return select(func.min(jobs.c.due_at)).where(jobs.c.kind == kind, jobs.c.state == state).scalar_subquery()


def next_due(db: Db, kind: str) -> int | None:
    """When the next job is due, or was, of those that are not set aside."""
    due: int | None = db.scalar(_next_due_of(kind))
    return due


@cache
def _next_due_of(kind: str) -> Executable:
    """Built once, as an idle server runs it twice a second."""
    return select(func.coalesce(_earliest(kind, READY), _earliest(kind, LATER)))


def bring_forward(db: Db, kind: str, until: int, now: int) -> None:
    """Makes the jobs due now that would be by then."""
    soon = jobs.c.state == LATER, jobs.c.due_at.between(now, until), jobs.c.claim.is_(None)
    db.execute(_update_unlocked(kind, *soon, most=None).values(due_at=now))


def make_ready(db: Db, kind: str, now: int) -> None:
    db.execute(_update_unlocked(kind, jobs.c.state == LATER, jobs.c.due_at <= now).values(state=READY))


def ready_lanes(db: Db, kind: str, *, can_wait: bool, after: str, most: int) -> list[str]:
    """Up to `most` lanes that have a ready job, in name order, starting after `after` and wrapping around."""
    lanes = list(db.scalars(_lanes_after(), {"kind": kind, "can_wait": can_wait, "after": after, "most": most}))
    if after and len(lanes) < most:
        from_the_start = ready_lanes(db, kind, can_wait=can_wait, after="", most=most - len(lanes))
        lanes += [lane for lane in from_the_start if lane not in lanes]
    return lanes


@cache
def _lanes_after() -> Executable:
    """Jumps from lane to lane in the index. `SELECT DISTINCT` would read every job of a backlog."""

    def following(lane: ColumnElement[str]) -> ColumnElement[str]:
        return select(func.min(jobs.c.lane)).where(*_IS_READY, jobs.c.lane > lane).scalar_subquery().label("lane")

    lanes = select(following(bindparam("after")), literal(1).label("place")).cte(recursive=True)
    is_found = lanes.c.lane.is_not(None)
    step = select(following(lanes.c.lane), lanes.c.place + 1).where(is_found, lanes.c.place < bindparam("most"))
    lanes = lanes.union_all(step)
    return select(lanes.c.lane).where(lanes.c.lane.is_not(None)).order_by(lanes.c.place)


def first_in_lane(db: Db, kind: str, lane: str, *, can_wait: bool) -> Job | None:
    """The lane's ready job that has been due the longest."""
    return db.first_as(Job, _FIRST_IN_LANE, {"kind": kind, "can_wait": can_wait, "lane": lane})


def claim(db: Db, job: Job, token: str, until: int) -> Job | None:
    """None if another worker came first."""
    ready = _update_unlocked(job.kind, jobs.c.subject == job.subject, jobs.c.state == READY)
    return db.first_as(Job, ready.values(state=LATER, due_at=until, claim=token).returning(*_JOB))


def renew(db: Db, claimed: Collection[Job], until: int) -> None:
    for kind in {job.kind for job in claimed}:
        subjects, claims = zip(*((job.subject, job.claim) for job in claimed if job.kind == kind), strict=True)
        held = _update_unlocked(kind, jobs.c.subject.in_(subjects), jobs.c.claim.in_(claims), most=None)
        db.execute(held.values(state=LATER, due_at=until))


def finish(db: Db, job: Job) -> None:
    """Like `release`, it leaves a job alone that was replaced meanwhile."""
    db.execute(delete(jobs).where(_is_held(job)))


def take(db: Db, job: Job) -> bool:
    """Finishes it in the write that does its work. False if it was replaced or done meanwhile, and must do nothing."""
    return bool(db.scalar(delete(jobs).where(_is_held(job)).returning(jobs.c.kind)))


def release(db: Db, job: Job, state: str = LATER) -> None:
    """Stores the job's new time and failures."""
    changed = {"state": state, "due_at": job.due_at, "failures": job.failures, "last_error": job.last_error}
    db.execute(update(jobs).where(_is_held(job)).values(claim=None, **changed))


def list_set_aside(db: Db) -> list[Job]:
    """Each is due at the time of its last failure."""
    return db.all_as(Job, select(*_JOB).where(jobs.c.state == SET_ASIDE).order_by(jobs.c.due_at))


def count_set_aside(db: Db, kind: str) -> int:
    return int(db.scalar(select(func.count()).where(jobs.c.kind == kind, jobs.c.state == SET_ASIDE)))


def retry(db: Db, job: Job) -> None:
    set_aside = update(jobs).where(_is(job.kind, job.subject), jobs.c.state == SET_ASIDE)
    db.execute(set_aside.values(state=READY, failures=0))
    db.wake(queue_of(job.kind))


def _is(kind: str, subject: str) -> ColumnElement[bool]:
    return (jobs.c.kind == kind) & (jobs.c.subject == subject)


def _is_held(job: Job) -> ColumnElement[bool]:
    """False once the job has been replaced, or claimed by another worker."""
    return _is(job.kind, job.subject) & (jobs.c.claim == (job.claim or ""))


def _update_unlocked(kind: str, *where: ColumnElement[bool], most: int | None = 500) -> Update:
    """Skips the rows that another write has locked. As a worker thus never waits, it is in no deadlock."""
    found = select(jobs.c.subject).where(jobs.c.kind == kind, *where).limit(most).with_for_update(skip_locked=True)
    return update(jobs).where(jobs.c.kind == kind, jobs.c.subject.in_(found))
