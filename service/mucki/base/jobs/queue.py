"""Work that is due at a stored time. It is scheduled in the transaction that calls for it, so a crash loses none.

A job is `later` until its time comes, and then `ready`. A worker claims it by making it `later` again, a little
ahead, again and again while it works: if the worker dies, the job simply falls due once more. One that keeps failing
is `set_aside`. Each query reads one short stretch of an index, so a backlog slows nothing down.
"""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Index,
    Integer,
    Text,
    bindparam,
    delete,
    exists,
    false,
    func,
    insert,
    null,
    select,
    update,
)

from mucki.base.context import Context
from mucki.base.db.schema import table
from mucki.base.db.statements import among
from mucki.base.db.transaction import Sql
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
    # Lanes take turns, so that one with many jobs does not hold up the others.
    lane: str
    due_at: int
    failures: int = 0
    claim: str | None = None
    last_error: str | None = None
    can_wait: bool = False


_JOB = jobs.c[Job._fields]
_OF_KIND = jobs.c.kind == bindparam("of_kind")
_ABOUT = jobs.c.subject == bindparam("about")
_HELD = jobs.c.claim == bindparam("held")
_FALLEN_DUE = (jobs.c.state == LATER, jobs.c.due_at <= bindparam("now"))


def _unlocked(*where: ColumnElement[bool], most: int | None = 500) -> ColumnElement[bool]:
    """A worker passes over what another write has locked. As it never waits, it is in no deadlock."""
    found = select(jobs.c.subject).where(_OF_KIND, *where).limit(most).with_for_update(skip_locked=True)
    return _OF_KIND & jobs.c.subject.in_(found)


_ADD = insert(jobs)
_CANCEL = delete(jobs).where(_OF_KIND, _ABOUT)
_SCHEDULED = select(exists().where(_OF_KIND, _ABOUT, jobs.c.state != SET_ASIDE))
_REMOVE = _CANCEL.returning(jobs.c.subject)
_CANCEL_LANE = delete(jobs).where(
    _OF_KIND,
    among(jobs.c.state, (LATER, READY, SET_ASIDE)),
    among(jobs.c.can_wait, (False, True)),
    jobs.c.lane == bindparam("of_lane"),
)
_SURVEY = select(exists().where(_OF_KIND, *_FALLEN_DUE), exists().where(_OF_KIND, jobs.c.state == READY))
_NEXT_DUE = select(
    func.coalesce(
        *(
            select(func.min(jobs.c.due_at)).where(_OF_KIND, jobs.c.state == state).scalar_subquery()
            for state in (READY, LATER)
        )
    )
)
_MAKE_READY = update(jobs).where(_unlocked(*_FALLEN_DUE)).values(state=READY)
_BRING_FORWARD = update(jobs).where(
    _unlocked(
        jobs.c.state == LATER,
        jobs.c.due_at.between(bindparam("now"), bindparam("until")),
        jobs.c.claim.is_(None),
        most=None,
    )
)
_NEXT_LANE = (
    select(*_JOB)
    .where(_OF_KIND, jobs.c.state == READY, jobs.c.can_wait == bindparam("waits"), jobs.c.lane > bindparam("after"))
    .order_by(jobs.c.lane, jobs.c.due_at)
    .limit(1)
)
_CLAIM = update(jobs).where(_unlocked(_ABOUT, jobs.c.state == READY)).values(state=LATER).returning(*_JOB)
_RENEW = update(jobs).where(_unlocked(_ABOUT, _HELD)).values(state=LATER)
_RELEASE = update(jobs).where(_OF_KIND, _ABOUT, _HELD).values(claim=null())
_FINISH = delete(jobs).where(_OF_KIND, _ABOUT, _HELD)
_TAKE = _FINISH.returning(jobs.c.subject)
_SET_ASIDE = select(*_JOB).where(jobs.c.state == SET_ASIDE).order_by(jobs.c.due_at)
_COUNT_SET_ASIDE = select(func.count()).where(_OF_KIND, jobs.c.state == SET_ASIDE)
_RETRY = update(jobs).where(_OF_KIND, _ABOUT, jobs.c.state == SET_ASIDE).values(state=READY, failures=0)


def queue_of(kind: str) -> Subject:
    """Woken when a job of the kind can be started."""
    return Subject("jobs", kind)


def schedule(ctx: Context, kind: str, subject: str, lane: str, due_at: int, *, can_wait: bool = False) -> None:
    """Replaces the subject's job of that kind, also one that is being worked on. Hold the subject's lock.

    Jobs that `can_wait` have slots of their own, so they never keep another from starting.
    """
    state = READY if due_at <= ctx.now() else LATER
    cancel(ctx.db, kind, subject)
    ctx.db.run(_ADD, kind=kind, subject=subject, lane=lane, due_at=due_at, failures=0, state=state, can_wait=can_wait)
    if state == READY:
        ctx.db.wake(queue_of(kind))


def is_scheduled(db: Sql, kind: str, subject: str) -> bool:
    return bool(db.value(_SCHEDULED, of_kind=kind, about=subject))


def cancel(db: Sql, kind: str, subject: str) -> None:
    db.run(_CANCEL, of_kind=kind, about=subject)


def remove(db: Sql, kind: str, subject: str) -> bool:
    """Like `cancel`, but says whether there was such a job."""
    return bool(db.rows(_REMOVE, of_kind=kind, about=subject))


def cancel_lane(db: Sql, kind: str, lane: str) -> None:
    db.run(_CANCEL_LANE, of_kind=kind, of_lane=lane)


def survey(db: Sql, kind: str, now: int) -> tuple[bool, bool]:
    """Whether a job has fallen due that is not yet ready, and whether one is ready."""
    ((fallen_due, ready),) = db.rows(_SURVEY, of_kind=kind, now=now)
    return fallen_due, ready


def next_due(db: Sql, kind: str) -> int | None:
    """When the next job is due, or was, of those that are not set aside."""
    due: int | None = db.value(_NEXT_DUE, of_kind=kind)
    return due


def bring_forward(db: Sql, kind: str, until: int, now: int) -> None:
    """Makes the jobs due now that would be by then."""
    db.run(_BRING_FORWARD, of_kind=kind, until=until, now=now, due_at=now)


def make_ready(db: Sql, kind: str, now: int) -> None:
    db.run(_MAKE_READY, of_kind=kind, now=now)


def first_of_next_lane(db: Sql, kind: str, *, can_wait: bool, after: str) -> Job | None:
    """Lanes follow each other in the order of their names, and the first follows the last."""
    job = db.first(Job, _NEXT_LANE, of_kind=kind, waits=can_wait, after=after)
    return job or (db.first(Job, _NEXT_LANE, of_kind=kind, waits=can_wait, after="") if after else None)


def claim(db: Sql, job: Job, token: str, until: int) -> Job | None:
    """None if another worker came first."""
    return db.first(Job, _CLAIM, of_kind=job.kind, about=job.subject, due_at=until, claim=token)


def renew(db: Sql, claimed: Collection[Job], until: int) -> None:
    for job in claimed:
        db.run(_RENEW, of_kind=job.kind, about=job.subject, held=job.claim, due_at=until)


def finish(db: Sql, job: Job) -> None:
    """Like `release`, it leaves a job alone that was replaced meanwhile."""
    db.run(_FINISH, of_kind=job.kind, about=job.subject, held=job.claim)


def take(db: Sql, job: Job) -> bool:
    """Finishes it in the write that does its work. False if it was replaced or done meanwhile, and must do nothing."""
    return bool(db.rows(_TAKE, of_kind=job.kind, about=job.subject, held=job.claim))


def release(db: Sql, job: Job, state: str = LATER) -> None:
    """Stores the job's new time and failures."""
    changed = {"state": state, "due_at": job.due_at, "failures": job.failures, "last_error": job.last_error}
    db.run(_RELEASE, of_kind=job.kind, about=job.subject, held=job.claim, **changed)


def list_set_aside(db: Sql) -> list[Job]:
    """Each is due at the time of its last failure."""
    return [Job(*row) for row in db.rows(_SET_ASIDE)]


def count_set_aside(db: Sql, kind: str) -> int:
    return int(db.value(_COUNT_SET_ASIDE, of_kind=kind))


def retry(db: Sql, job: Job) -> None:
    db.run(_RETRY, of_kind=job.kind, about=job.subject)
    db.wake(queue_of(job.kind))
