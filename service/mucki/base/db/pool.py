"""Connections to PostgreSQL that are kept for the next greenlet."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import psycopg

from mucki.base import loop
from mucki.base.db.connect import LOCK_WAIT_SECONDS
from mucki.base.db.failures import Contention
from mucki.base.db.pipeline import Pipeline
from mucki.base.errors import Outage
from mucki.base.semaphore import Semaphore


class Pool:
    def __init__(self, size: int, connect: Callable[[], Pipeline]) -> None:
        self._connect = connect
        self._free = Semaphore(size)
        self._idle: list[Pipeline] = []

    @contextmanager
    def borrowed(self, queued_at: float | None = None) -> Iterator[Pipeline]:
        """Giving it back rolls back whatever was not committed. Time spent in an earlier queue counts."""
        waited = time.monotonic() - queued_at if queued_at else 0
        with self._free.acquire(LOCK_WAIT_SECONDS - waited, Outage("every connection stayed busy")):
            connection = self._idle.pop() if self._idle else self._connect()
            try:
                yield connection
            except Contention:
                raise
            except Outage:  # The others may be dead too, or stay read-only after a failover.
                connection.close()
                self.close()
                raise
            finally:
                self._give_back(connection)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _give_back(self, connection: Pipeline) -> None:
        connection.drop_held_back()
        if not connection.closed and connection.in_transaction:
            connection.hold_back("ROLLBACK", {})
            try:
                loop.wait(connection.send())
            except psycopg.Error:
                connection.close()
        if not connection.closed:
            self._idle.append(connection)
