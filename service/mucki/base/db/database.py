"""The server's access to the database, through the SQLite or the PostgreSQL backend. It never blocks the event loop."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from sqlalchemy import Executable, Result

from mucki.base import loop
from mucki.base.db.connect import describe, is_sqlite, parse_listen_url, parse_url
from mucki.base.db.failures import BrokenKey, Conflict, ConnectionLost, Contention, StorageFailure
from mucki.base.db.transaction import Db, Parameters, Transaction
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub
from mucki.base.semaphore import Semaphore

T = TypeVar("T")
_ATTEMPTS = 5
_SECONDS_TO_TRUST_STORAGE = 3
# After a step of long work comes a pause as long as the step took, within these bounds. The shortest is long enough for
# a write of another process, which looks for SQLite's lock every 2 ms, to get it.
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.004, 0.015
_SECONDS_TO_WAIT_FOR_A_STEP = 10


class Backend(Protocol):
    """Raises `Outage` where the database cannot be used. Anything else that it raises is a bug."""

    def read(self, statement: Executable, parameters: Parameters = None) -> Result[Any]: ...

    def write(self, function: Callable[[Transaction], T], lock_key: str, is_retry: bool, is_step: bool) -> T: ...

    def read_snapshot(self, function: Callable[[Db], T]) -> T: ...

    def check_room(self) -> None:
        """Raises `StorageFailure` if the disk is full."""

    def relay_wake_ups(self) -> None:
        """Passes other processes' wake-ups to the hub. It may return while no request waits."""

    def close(self) -> None: ...


class Database:
    def __init__(self, url: str, listen_url: str | None = None) -> None:
        self.url = parse_url(url)
        self.location = describe(self.url)
        self.hub = Hub()
        # How many writes of this process the database could not take.
        self.failed_writes = 0
        self._storage_failed_at = self._next_step_at = -math.inf
        # On SQLite a move waits for every step before it. On PostgreSQL, a step may itself have to wait for a lock.
        self._steps = Semaphore(1 if is_sqlite(self.url) else 3)
        # Imported late, so that a process loads only the driver that it uses.
        if is_sqlite(self.url):
            from mucki.base.db.sqlite import Sqlite

            self.backend: Backend = Sqlite(self.url, self.hub)
        else:
            from mucki.base.db.postgresql import Postgresql

            self.backend = Postgresql(self.url, self.hub, parse_listen_url(listen_url))
        self.outside_transactions = Db(self.backend.read)

    def write(self, function: Callable[[Db], T], lock_key: str, *, is_step: bool = False) -> T:
        write = self._write_step if is_step else self._write_with_retries
        try:
            result, callbacks = loop.call(write, lambda tx: (function(tx), tx.callbacks), lock_key)
        except Outage as outage:
            self.failed_writes += not isinstance(outage, Contention)
            if isinstance(outage, StorageFailure):
                self._storage_failed_at = time.monotonic()
            raise
        for callback in callbacks:
            callback()
        return result

    def _write_with_retries(self, function: Callable[[Transaction], T], lock_key: str, *, is_step: bool = False) -> T:
        for attempt in range(_ATTEMPTS - 1):
            with suppress(Conflict, BrokenKey, ConnectionLost):
                return self.backend.write(function, lock_key, is_retry=attempt > 0, is_step=is_step)
        return self.backend.write(function, lock_key, is_retry=True, is_step=is_step)

    def _write_step(self, function: Callable[[Transaction], T], lock_key: str) -> T:
        with self._steps.acquire(_SECONDS_TO_WAIT_FOR_A_STEP, Contention("other long work kept the database busy")):
            if (pause := self._next_step_at - time.monotonic()) > 0:
                loop.sleep(pause)
            began = time.monotonic()
            try:
                return self._write_with_retries(function, lock_key, is_step=True)
            finally:
                ended = time.monotonic()
                self._next_step_at = ended + min(max(ended - began, _SHORTEST_PAUSE), _LONGEST_PAUSE)

    def check_storage(self) -> None:
        """Raises `StorageFailure` if the disk is full, or has just refused a write of this process."""
        if time.monotonic() < self._storage_failed_at + _SECONDS_TO_TRUST_STORAGE:
            raise StorageFailure("the disk has just refused a write")
        loop.call(self.backend.check_room)

    def read_snapshot(self, function: Callable[[Db], T]) -> T:
        return loop.call(self.backend.read_snapshot, function)

    def close(self) -> None:
        loop.call(self.backend.close)
