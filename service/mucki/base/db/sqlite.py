"""SQLite on the event loop. Statements run in place, as they take microseconds; the wait for the disk does not.

SQLite has one writer at a time, so the writes that came together share a transaction, each in a savepoint. Each is
still answered only after the commit that holds it.
"""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Executable, bindparam, delete, func, insert, select
from sqlalchemy.exc import DBAPIError

from mucki.base import loop
from mucki.base.db.connect import LOCK_WAIT_SECONDS, make_engine
from mucki.base.db.failures import explained
from mucki.base.db.relay import Relay
from mucki.base.db.schema import notices
from mucki.base.db.transaction import Reader, Row, Sql, Transaction
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub
from mucki.jsontext import Json

T = TypeVar("T")

# Bounds how long the first of a group waits, and how long other processes wait for the lock.
_LARGEST_GROUP = 32
_LOCK_POLL_SECONDS, _NOTICE_POLL_SECONDS = 0.002, 0.025
_NOTICES_KEPT = 2048
_ERRORS = (DBAPIError, sqlite3.Error)

_ADD_NOTICE = insert(notices).returning(notices.c.id)
_TRIM_NOTICES = delete(notices).where(notices.c.id < bindparam("before"))
_LAST_NOTICE = select(func.max(notices.c.id))
_NOTICES_AFTER = select(notices).where(notices.c.id > bindparam("last")).order_by(notices.c.id)


class _Transaction(Transaction):
    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection = connection

    def rows(self, statement: Executable, /, **values: Any) -> Sequence[Row]:
        loop.give_way(holding_locks=True)
        return _execute(self._connection, statement, values)

    def run(self, statement: Executable, /, **values: Any) -> None:
        self.rows(statement, **values)

    def lock(self, statement: Executable, /, **values: Any) -> None:
        """A write has the whole database to itself."""


@dataclass(slots=True)
class _Write:
    function: Callable[[Sql], Any]
    queued_at: float
    done: asyncio.Future[None]
    result: Any = None
    error: Exception | None = None


class Sqlite:
    def __init__(self, url: URL, hub: Hub) -> None:
        # SQLite's own waiting for a lock would block the loop.
        self._engine = make_engine(url, sqlite_lock_wait=0)
        self._hub = hub
        self._relay = Relay(hub)
        self._queue: deque[_Write] = deque()
        self._committer: asyncio.Task[None] | None = None
        self._syncing_thread = ThreadPoolExecutor(1, "commit")

    @cached_property
    def _reading(self) -> Connection:
        return self._engine.connect()

    @cached_property
    def _writing(self) -> Connection:
        connection = self._engine.connect()
        connection.exec_driver_sql("PRAGMA temp_store = MEMORY")  # For the savepoints.
        return connection

    def fetch(self, statement: Executable, values: Json) -> Sequence[Row]:
        """A writer never keeps a reader out. Only a recovery after a crash does, briefly."""
        return _once_unlocked(lambda: self._reading.execute(statement, values).all(), time.monotonic())

    def at_one_moment(self, function: Callable[[Sql], T]) -> T:
        with _once_unlocked(self._engine.connect, time.monotonic()) as connection:
            connection.exec_driver_sql("BEGIN")
            return function(Reader(partial(_execute, connection)))

    def write(self, function: Callable[[Sql], T]) -> T:
        write = _Write(function, time.monotonic(), asyncio.Future())
        self._queue.append(write)
        if self._committer is None or self._committer.done():
            self._committer = loop.spawn(self._commit_all)
        loop.wait(write.done)
        if write.error:
            raise write.error
        result: T = write.result
        return result

    def relay_wake_ups(self) -> None:
        last = self.fetch(_LAST_NOTICE, {})[0][0] or 0
        self._hub.wake_all()  # For what happened while nobody listened.
        while True:
            loop.sleep(_NOTICE_POLL_SECONDS)
            for number, notice in self.fetch(_NOTICES_AFTER, {"last": last}):
                if number == last + 1:
                    self._relay.hear(notice)
                else:
                    self._hub.wake_all()
                last = number

    def close(self) -> None:
        if self._committer:
            loop.wait(self._committer)
        for name in ("_reading", "_writing"):
            if connection := vars(self).pop(name, None):
                connection.close()
        self._engine.dispose()

    def _commit_all(self) -> None:
        while self._queue:
            group = [self._queue.popleft()]
            try:
                self._commit_together(group)
            except Exception as error:
                for write in group:
                    write.error = error
            for write in group:
                if not write.done.cancelled():
                    write.done.set_result(None)

    def _commit_together(self, group: list[_Write]) -> None:
        driver = _once_unlocked(self._begin, group[0].queued_at)
        whole, notice = _Transaction(self._writing), ""
        try:
            for write in group:
                self._run_in_savepoint(driver, write, whole)
                if self._queue and len(group) < _LARGEST_GROUP:
                    group.append(self._queue.popleft())
            if whole.wake_ups:
                notice = self._relay.notice_of(whole.wake_ups)
                if (number := whole.value(_ADD_NOTICE, body=notice)) % 256 == 0:
                    whole.run(_TRIM_NOTICES, before=number - _NOTICES_KEPT)
            loop.in_thread(driver.commit, self._syncing_thread)
        except BaseException as error:
            self._relay.rolled_back(notice)
            with suppress(sqlite3.Error):
                driver.rollback()
            if isinstance(error, sqlite3.Error):
                raise explained(error, sqlite3) from None
            raise
        self._relay.committed(notice, whole.wake_ups)

    def _begin(self) -> sqlite3.Connection:
        driver: Any = self._writing.connection.driver_connection
        driver.execute("BEGIN IMMEDIATE")
        return driver  # type: ignore[no-any-return]

    def _run_in_savepoint(self, driver: sqlite3.Connection, write: _Write, whole: Transaction) -> None:
        own = _Transaction(self._writing)
        driver.execute("SAVEPOINT write")
        try:
            write.result = write.function(own)
        except Outage:
            raise  # SQLite may have rolled the whole group back.
        except Exception as error:
            write.error = error  # It too waits for the commit, as it may rest on an earlier write of the group.
            driver.execute("ROLLBACK TO write")
        else:
            for subject, items in own.wake_ups.items():
                whole.wake(subject, items)
        driver.execute("RELEASE write")


def _execute(connection: Connection, statement: Executable, values: Json) -> Sequence[Row]:
    try:
        result = connection.execute(statement, values)
        return result.all() if result.returns_rows else ()
    except _ERRORS as error:
        raise explained(error, sqlite3) from None


def _once_unlocked(attempt: Callable[[], T], since: float) -> T:
    while True:
        try:
            return attempt()
        except _ERRORS as error:
            is_locked = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            if not is_locked or time.monotonic() > since + LOCK_WAIT_SECONDS:
                raise explained(error, sqlite3) from None
        loop.sleep(_LOCK_POLL_SECONDS)
