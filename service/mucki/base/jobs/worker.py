"""Takes due jobs from the database and runs them, each in a greenlet. Any number of workers may share a database."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from mucki.base import codes, loop
from mucki.base.context import Context, Hook
from mucki.base.db.failures import first_line
from mucki.base.errors import OperatorError, Outage
from mucki.base.jobs import queue
from mucki.base.jobs.backoff import Backoff
from mucki.base.jobs.queue import Job
from mucki.base.live.hub import NOTHING, Subscription
from mucki.base.settings import Settings
from mucki.match.times import SECOND

logger = logging.getLogger(__name__)

# A job that is scheduled for now wakes the worker. One that falls due is found by polling.
_POLL_SECONDS = 0.25
# A backlog is started one job at a time, so that a move never queues behind the writes of many jobs.
_CLAIMED_AT_ONCE, _SECONDS_BETWEEN_STARTS = 2, 0.004
_LEASE = 4 * SECOND


class JobKind(NamedTuple):
    name: str
    # Gives the time at which to run again, or None when it is done. If it raises, it is tried again later.
    run: Callable[[Context, Job], int | None]
    # How many run at once in a process, and as many again that `can_wait`. No kind waits for another.
    slots: Callable[[Settings], int]
    one_per_lane: bool = False
    # How a job that raises is retried, before it is set aside. A database outage does not count as a failure.
    backoff: Backoff = Backoff()


class PeriodicTask(NamedTuple):
    """Work that each worker does when it starts, and then at intervals. Unlike a job, it is not stored."""

    run: Callable[[Context], None]
    every_seconds: float


# All kinds of job.
JOB_KIND: Hook[JobKind] = Hook()


class Worker:
    def __init__(self, ctx: Context, kinds: Sequence[JobKind], periodic_tasks: Sequence[PeriodicTask]) -> None:
        self._ctx = ctx
        self._runners = [_Runner(ctx, kind) for kind in kinds]
        self._periodic_tasks = periodic_tasks
        self._stopping, self._stopped = asyncio.Event(), asyncio.Event()

    async def start(self) -> None:
        self._renewing = loop.spawn(self._repeat, PeriodicTask(self._renew_claims, _LEASE / SECOND / 4), self._stopped)
        periodic_tasks = [PeriodicTask(self._look_for_due_jobs, _POLL_SECONDS), *self._periodic_tasks]
        self._greenlets = [loop.spawn(runner.run, self._stopping) for runner in self._runners]
        self._greenlets += [loop.spawn(self._repeat, task, self._stopping) for task in periodic_tasks]

    async def stop(self) -> None:
        """The jobs in hand are finished."""
        self._stopping.set()
        for runner in self._runners:
            runner.wake()
        await asyncio.gather(*self._greenlets)
        self._stopped.set()
        await self._renewing

    def drain(self) -> None:
        """In a greenlet, runs jobs one after the other until none is due."""
        while claimed := [(runner, job) for runner in self._runners for job in runner.claim()]:
            for runner, job in claimed:
                runner.work(job)

    def _repeat(self, task: PeriodicTask, until: asyncio.Event) -> None:
        while not until.is_set():
            _guarded(f"the periodic task {task.run.__name__}", partial(task.run, self._ctx))
            loop.wait(_at_most(task.every_seconds, until))

    def _look_for_due_jobs(self, ctx: Context) -> None:
        runners = {runner.kind.name: runner for runner in self._runners}
        for kind, _ in queue.survey(ctx.db, tuple(runners), ctx.now()) if runners else ():
            runners[kind].wake()

    def _renew_claims(self, ctx: Context) -> None:
        if claimed := [job for runner in self._runners for job in runner.running]:
            ctx.write(lambda ctx: queue.renew(ctx.db, claimed, ctx.now() + _LEASE))


class _Runner:
    """Runs the jobs of one kind."""

    def __init__(self, ctx: Context, kind: JobKind) -> None:
        self._ctx = ctx
        self.kind = kind
        self._slots = kind.slots(ctx.settings)
        # By `can_wait`, the lane that was served last.
        self._last_lane = {False: "", True: ""}
        self.running: dict[Job, asyncio.Task[None]] = {}

    def run(self, stopping: asyncio.Event) -> None:
        with Subscription(self._ctx.database.hub, queue.queue_of(self.kind.name)) as subscription:
            while not stopping.is_set():
                _guarded("the worker", self._start_jobs)
                loop.wait(subscription.wait())
        loop.wait(asyncio.gather(*self.running.values()))

    def claim(self) -> list[Job]:
        ctx, name = self._ctx, self.kind.name
        found = queue.survey(ctx.db, (name,), ctx.now())
        if (name, queue.LATER) in found:
            ctx.write(lambda ctx: queue.make_ready(ctx.db, name, ctx.now()))
        if not (chosen := self._choose() if found else []):
            return []
        claims = ctx.write(lambda ctx: [queue.claim(ctx.db, job, codes.new_id(), ctx.now() + _LEASE) for job in chosen])
        return [job for job in claims if job]

    def work(self, job: Job) -> None:
        ctx = self._ctx
        try:
            again_at = self.kind.run(ctx, job)
        except Outage:
            raise  # No fault of the job's. It falls due again when its claim runs out.
        except Exception as error:
            self._note_failure(job, error)
            return
        if again_at is None:
            ctx.write(lambda ctx: queue.finish(ctx.db, job))
        else:
            ctx.write(lambda ctx: queue.release(ctx.db, job._replace(due_at=again_at, failures=0, last_error=None)))

    def _start_jobs(self) -> None:
        for job in self.claim():
            self.running[job] = loop.spawn(self._work_in_slot, job)
            loop.sleep(_SECONDS_BETWEEN_STARTS)
            self.wake()

    def _work_in_slot(self, job: Job) -> None:
        _guarded(f"the job {job.kind}", partial(self.work, job))
        del self.running[job]
        self.wake()

    def wake(self) -> None:
        self._ctx.database.hub.publish({queue.queue_of(self.kind.name): NOTHING})

    def _choose(self) -> list[Job]:
        """For the free slots, the first job of each lane, going on from the lane that was served last."""
        db, name, chosen = self._ctx.db, self.kind.name, list[Job]()
        busy = {job.lane for job in self.running if self.kind.one_per_lane}
        for can_wait, last in self._last_lane.items():
            free = min(self._slots - sum(job.can_wait == can_wait for job in self.running), _CLAIMED_AT_ONCE)
            lanes = queue.ready_lanes(db, name, can_wait=can_wait, after=last, most=free + len(busy)) if free else []
            for lane in [each for each in lanes if each not in busy][:free]:
                self._last_lane[can_wait] = lane
                if job := queue.first_in_lane(db, name, lane, can_wait=can_wait):
                    chosen.append(job)
        return chosen

    def _note_failure(self, job: Job, error: Exception) -> None:
        now = self._ctx.now()
        failed = job._replace(
            failures=job.failures + 1, last_error=f"{type(error).__name__}: {first_line(error)}"[:300]
        )
        if not self.kind.backoff.is_exhausted(failed.failures):
            state, due_at = queue.LATER, now + self.kind.backoff.delay(failed.failures)
            outlook = "will be tried again"
        else:
            state, due_at, outlook = queue.SET_ASIDE, now, "is set aside; see `mucki jobs list`"
        line = f"The {job.kind} job for {job.subject} failed (failure {failed.failures}), and {outlook}"
        if isinstance(error, OperatorError):
            logger.error("%s: %s", line, error)
        else:
            logger.exception("%s", line)
        self._ctx.write(lambda ctx: queue.release(ctx.db, failed._replace(due_at=due_at), state))


async def _at_most(seconds: float, until: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await until.wait()


def _guarded(what: str, do: Callable[[], None]) -> None:
    def named() -> None:
        loop.name_operation(what)
        do()

    try:
        loop.wait(loop.run(named))  # In a greenlet of its own, as the caller lives so long that it would count as slow.
    except Outage as outage:
        logger.warning("%s is waiting for the database: %s", what.capitalize(), outage)
        loop.sleep(1)
    except Exception:
        logger.exception("%s failed", what.capitalize())
        loop.sleep(1)
