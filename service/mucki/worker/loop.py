"""Takes due jobs from the database and runs them. Any number of workers may share a database."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from mucki.match.times import MINUTE, SECOND
from mucki.store import jobs
from mucki.store.database import Unavailable
from mucki.store.jobs import Job
from mucki.usecases import codes, deadlines, upkeep
from mucki.usecases.services import Services
from mucki.worker.kinds import kinds

logger = logging.getLogger(__name__)

# A job of this process wakes the loop at once. One of another process, or one that falls due, is found by polling.
_POLL_SECONDS = 0.25
_LEASE = 4 * SECOND
_LONGEST_BACK_OFF = 10 * MINUTE
_REMEMBERED_LANES = 10_000


class Worker:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._kinds = kinds(services.settings)
        self._pool = ThreadPoolExecutor(sum(kind.slots for kind in self._kinds.values()) + 1, "job")
        self._running: dict[Job, Future[None]] = {}
        self._last_served: dict[str, float] = {}
        self._next_time: dict[str, float] = {}
        self._stopping = threading.Event()

    def run(self) -> None:
        """Until `stop`. The jobs in hand are then finished."""
        with self._pool, self._services.store.hub.subscribe(jobs.TOPIC) as news:
            while not self._stopping.is_set():
                self._guarded("The worker", self._step)
                news.wait(_POLL_SECONDS)

    def stop(self) -> None:
        self._stopping.set()

    def drain(self) -> None:
        """Runs jobs in this thread until none is due."""
        deadlines.beat(self._services)
        while claimed := self._claim():
            for job in claimed:
                self._work(job)

    def _step(self) -> None:
        services = self._services
        self._running = {job: future for job, future in self._running.items() if not future.done()}
        if self._is_time("renew", _LEASE / SECOND / 4) and self._running:
            services.store.write(lambda tx: jobs.renew(tx, list(self._running), services.now() + _LEASE))
        if self._is_time("beat", deadlines.BEAT_SECONDS):
            deadlines.beat(services)
        for job in self._claim():
            self._running[job] = self._pool.submit(self._guarded, "A job", partial(self._work, job))
            self._running[job].add_done_callback(lambda _: services.store.hub.publish({jobs.TOPIC: ()}))
        if self._is_time("tidy", 600):
            self._pool.submit(self._guarded, "Tidying", partial(upkeep.tidy, services))
        for thinkers in (services.bots, services.hints):
            thinkers.retire()

    def _is_time(self, chore: str, every_seconds: float) -> bool:
        if time.monotonic() < self._next_time.get(chore, 0):
            return False
        self._next_time[chore] = time.monotonic() + every_seconds
        return True

    def _claim(self) -> list[Job]:
        store, now = self._services.store, self._services.now()
        kinds_due = store.read(lambda tx: [name for name in self._kinds if jobs.any_due(tx, name, now)])
        chosen = [job for name in kinds_due for job in self._choose(name, now)]
        if not chosen:
            return []
        claims = store.write(lambda tx: [jobs.claim(tx, job, codes.new_id(), now + _LEASE) for job in sorted(chosen)])
        return [job for job in claims if job]

    def _choose(self, name: str, now: int) -> list[Job]:
        """As many as there are free slots, each from the lane that was served longest ago."""
        kind = self._kinds[name]
        busy = Counter(job.lane for job in self._running if job.kind == name)
        free = kind.slots - busy.total()
        due = (
            self._services.store.read(lambda tx: jobs.due(tx, name, now, min(free, kind.slots_per_lane)))
            if free
            else []
        )
        if len(self._last_served) > _REMEMBERED_LANES:
            self._last_served.clear()
        chosen: list[Job] = []
        while len(chosen) < free and (due := [job for job in due if busy[job.lane] < kind.slots_per_lane]):
            job = min(due, key=lambda job: self._last_served.get(job.lane, 0))
            due.remove(job)
            chosen.append(job)
            busy[job.lane] += 1
            self._last_served[job.lane] = time.monotonic()
        return chosen

    def _work(self, job: Job) -> None:
        services, failures = self._services, 0
        try:
            again_at = self._kinds[job.kind].run(services, job)
        except Unavailable:
            raise  # No fault of the job's. It falls due again when its claim runs out.
        except Exception:
            failures = job.failures + 1
            again_at = services.now() + min(SECOND << min(failures, 20), _LONGEST_BACK_OFF)
            logger.exception(
                "The %s job for %s failed (failure %d), and will be tried again", job.kind, job.subject, failures
            )
        services.store.write(lambda tx: jobs.release(tx, job, again_at, failures))

    def _guarded(self, what: str, do: Callable[[], None]) -> None:
        try:
            do()
        except Unavailable as outage:
            logger.warning("%s is waiting for the database: %s", what, outage.cause)
            self._stopping.wait(1)
        except Exception:
            logger.exception("%s failed", what)
            self._stopping.wait(1)
