"""Work that is due at a stored time. It is scheduled in the transaction that calls for it, so a crash loses none.

A worker claims a job by moving its due time a little ahead, again and again while it works. If the worker dies, the
job simply falls due once more.
"""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update

from mucki.store.tables import jobs
from mucki.store.transaction import Statement, Tx

TOPIC = "jobs"


class Job(NamedTuple):
    kind: str
    # The id of what it is about. There is one job at most of each kind for a subject.
    subject: str
    # Lanes take turns, so that one with many jobs does not hold up the others.
    lane: str
    due_at: int
    failures: int = 0
    claim: str | None = None


_THIS = (jobs.c.kind == bindparam("of_kind"), jobs.c.subject == bindparam("about"))
_HELD = (*_THIS, jobs.c.claim == bindparam("held"))
_ADD = Statement(insert(jobs))
_CANCEL = Statement(delete(jobs).where(*_THIS))
_CLAIM = Statement(
    update(jobs)
    .where(*_THIS, jobs.c.due_at == bindparam("was_due"))
    .values(due_at=bindparam("until"), claim=bindparam("held"))
)
_RENEW = Statement(update(jobs).where(*_HELD).values(due_at=bindparam("until")))
_RELEASE = Statement(
    update(jobs).where(*_HELD).values(due_at=bindparam("until"), failures=bindparam("failed"), claim=None)
)
_FINISH = Statement(delete(jobs).where(*_HELD))
_PLACE = func.row_number().over(partition_by=jobs.c.lane, order_by=jobs.c.due_at).label("place")
_QUEUED = (
    select(*jobs.c[Job._fields], _PLACE)
    .where(jobs.c.kind == bindparam("of_kind"), jobs.c.due_at <= bindparam("now"))
    .subquery()
)
_DUE = Statement(
    select(*_QUEUED.c[Job._fields]).where(_QUEUED.c.place <= bindparam("depth")).order_by(_QUEUED.c.due_at)
)
_ANY_DUE = Statement(
    select(jobs.c.due_at).where(jobs.c.kind == bindparam("of_kind"), jobs.c.due_at <= bindparam("by")).limit(1)
)


def schedule(tx: Tx, kind: str, subject: str, lane: str, due_at: int) -> None:
    """Replaces the subject's job of that kind, also one that is being worked on. Hold the subject's lock."""
    cancel(tx, kind, subject)
    tx.run(_ADD, **Job(kind, subject, lane, due_at)._asdict())
    tx.announce(TOPIC)


def cancel(tx: Tx, kind: str, subject: str) -> None:
    tx.run(_CANCEL, of_kind=kind, about=subject)


def due(tx: Tx, kind: str, now: int, depth: int) -> list[Job]:
    """The first `depth` of each lane, oldest first."""
    return [Job._make(row) for row in tx.rows(_DUE, of_kind=kind, now=now, depth=depth)]


def any_due(tx: Tx, kind: str, by: int) -> bool:
    return tx.row(_ANY_DUE, of_kind=kind, by=by) is not None


def claim(tx: Tx, job: Job, token: str, until: int) -> Job | None:
    """None if another worker came first."""
    won = tx.run(_CLAIM, of_kind=job.kind, about=job.subject, was_due=job.due_at, until=until, held=token)
    return job._replace(claim=token) if won else None


def renew(tx: Tx, claimed: Collection[Job], until: int) -> None:
    for job in sorted(claimed):
        tx.run(_RENEW, of_kind=job.kind, about=job.subject, held=job.claim, until=until)


def release(tx: Tx, job: Job, again_at: int | None, failures: int) -> None:
    """Ends the job, or has it run again. A job that was replaced meanwhile is left alone."""
    held = {"of_kind": job.kind, "about": job.subject, "held": job.claim}
    if again_at is None:
        tx.run(_FINISH, **held)
    else:
        tx.run(_RELEASE, **held, until=again_at, failed=failures)
