"""SQLite on the event loop. Statements run in place, as they take microseconds; the wait for the disk does not.

SQLite has one writer at a time, so the writes that came together share a transaction, each in a savepoint. Each is
still answered only after the commit that holds it.
"""

import asyncio
import shutil
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, TypeVar

from sqlalchemy import URL, bindparam, delete, func, insert, select
from sqlalchemy.dialects.sqlite import dialect

from mucki.base import loop, stalls
from mucki.base.db import wiping
from mucki.base.db.connect import LOCK_WAIT_SECONDS, set_up_sqlite
from mucki.base.db.failures import StorageFailure, explained
from mucki.base.db.relay import Relay
from mucki.base.db.schema import notices
from mucki.base.db.statements import Statement, rendered
from mucki.base.db.transaction import Reader, Row, Sql, Transaction
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub
from mucki.jsontext import Json

T = TypeVar("T")

# With larger groups, all clients end up in one, and the loop has nothing to do while that one is synced.
_LARGEST_GROUP = 8
# The turns of the loop that an answer needs to reach its socket.
_TURNS_TO_ANSWER = 4
_LOCK_POLL_SECONDS, _NOTICE_POLL_SECONDS = 0.002, 0.025
_NOTICES_KEPT = 2048
_QUICK_READ_SECONDS, _INSTRUCTIONS_BETWEEN_CHECKS = 0.005, 10_000
# About the 1,000 pages after which SQLite itself would merge its log.
_ROWS_BETWEEN_MERGES = 1000
# Old copies of what a write has erased are wiped this long after it.
_SECONDS_BEFORE_WIPING = 2
# After rewriting tables, which holds up every write, the next rewrite waits this many times as long as that took.
_PAUSE_AFTER_REWRITING = 50
_LEAST_FREE_BYTES = 1 << 20
_DIALECT = dialect(paramstyle="named")

_ADD_NOTICE = insert(notices).returning(notices.c.id)
_TRIM_NOTICES = delete(notices).where(notices.c.id < bindparam("before"))
_LAST_NOTICE = select(func.max(notices.c.id))
_NOTICES_AFTER = select(notices).where(notices.c.id > bindparam("last")).order_by(notices.c.id)


class _Transaction(Transaction):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__()
        self._connection = connection

    def rows(self, statement: Statement, /, **values: Any) -> Sequence[Row]:
        loop.yield_if_slow()
        try:
            return _execute(self._connection, statement, values)
        except sqlite3.Error as error:
            raise explained(error) from None

    def run(self, statement: Statement, /, **values: Any) -> None:
        self.rows(statement, **values)

    def lock(self, statement: Statement, /, **values: Any) -> None:
        """A write has the whole database to itself."""


@dataclass(slots=True)
class _Write:
    function: Callable[[Transaction], Any]
    operation: str
    queued_at: float
    done: asyncio.Future[None]
    result: Any = None
    error: Exception | None = None


class Sqlite:
    def __init__(self, url: URL, hub: Hub) -> None:
        self._path = str(url.database)
        self._hub = hub
        self._relay = Relay(hub)
        self._queue: deque[_Write] = deque()
        self._committer: asyncio.Task[None] | None = None
        self._syncing_thread = ThreadPoolExecutor(1, "commit")
        self._reading_thread = ThreadPoolExecutor(1, "slow read")
        self._interrupt_at = 0.0
        self._rows_merged = self._rows_wiped = 0
        self._has_erased = self._is_wiping_due = False
        self._next_rewrite_at = 0.0
        self._wiping_timer: asyncio.TimerHandle | None = None

    @cached_property
    def _reading(self) -> sqlite3.Connection:
        connection = self._connect()
        connection.set_progress_handler(lambda: time.perf_counter() > self._interrupt_at, _INSTRUCTIONS_BETWEEN_CHECKS)
        return connection

    @cached_property
    def _reading_slowly(self) -> sqlite3.Connection:
        return self._connect()

    @cached_property
    def _writing(self) -> sqlite3.Connection:
        connection = self._connect()
        connection.execute("PRAGMA temp_store = MEMORY")  # For the savepoints.
        return connection

    @cached_property
    def _merging(self) -> sqlite3.Connection:
        return self._connect()

    def fetch(self, statement: Statement, values: Json) -> Sequence[Row]:
        """A writer never keeps a reader out. Only a recovery after a crash does, briefly."""
        return _once_unlocked(partial(self._read, statement, values), time.monotonic())

    def _read(self, statement: Statement, values: Json) -> Sequence[Row]:
        """A statement that turns out to be slow is interrupted, and run again in a thread, which frees the loop."""
        self._interrupt_at = time.perf_counter() + _QUICK_READ_SECONDS
        try:
            return _execute(self._reading, statement, values)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
        return loop.in_thread(lambda: _execute(self._reading_slowly, statement, values), self._reading_thread)

    def at_one_moment(self, function: Callable[[Sql], T]) -> T:
        with closing(_once_unlocked(self._connect, time.monotonic())) as connection:
            connection.execute("BEGIN")
            since = time.monotonic()
            return function(Reader(lambda *query: _once_unlocked(partial(_execute, connection, *query), since)))

    def write(self, function: Callable[[Transaction], T], about: str) -> T:
        write = _Write(function, loop.operation(), time.monotonic(), asyncio.Future())
        self._queue.append(write)
        self._start_committer()
        loop.wait(write.done)
        if write.error:
            raise write.error
        result: T = write.result
        return result

    def check_room(self) -> None:
        if shutil.disk_usage(self._path).free < _LEAST_FREE_BYTES:
            raise StorageFailure("the disk is full")

    def relay_wake_ups(self) -> None:
        loop.wait(self._hub.requests_wait.wait())
        last = self.fetch(_LAST_NOTICE, {})[0][0] or 0
        self._hub.wake_all()  # For what happened while nobody listened.
        while self._hub.requests_wait.is_set():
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
        if self._wiping_timer:
            self._wiping_timer.cancel()
        if self._needs_wiping:
            self._next_rewrite_at = 0
            self._wipe()
        for name in ("_reading", "_reading_slowly", "_merging", "_writing"):
            if connection := vars(self).pop(name, None):
                connection.close()

    def _connect(self) -> sqlite3.Connection:
        # Without a timeout, as SQLite's own waiting for a lock would block the loop.
        connection = sqlite3.connect(self._path, timeout=0, isolation_level=None, check_same_thread=False)
        set_up_sqlite(connection)
        return connection

    def _start_committer(self) -> None:
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_all())

    async def _commit_all(self) -> None:
        while self._queue or self._is_wiping_due:
            if self._is_wiping_due:
                self._is_wiping_due, self._wiping_timer = False, None
                await loop.run(self._wipe)
                self._plan_wiping()
                continue
            group = [self._queue.popleft()]
            try:
                await loop.run(self._commit_together, group)
            except Exception as error:
                for write in group:
                    write.error = error
            for write in group:
                if not write.done.cancelled():
                    write.done.set_result(None)
            for _ in range(_TURNS_TO_ANSWER):  # Their clients then go on while the next group is run.
                await asyncio.sleep(0)
            # Writes that are waiting go first, unless the log has grown to twice its usual size.
            if self._rows_written - self._rows_merged >= _ROWS_BETWEEN_MERGES * (2 if self._queue else 1):
                await loop.run(self._merge_log)
            self._plan_wiping()

    @property
    def _rows_written(self) -> int:
        return self._writing.total_changes if "_writing" in vars(self) else 0

    @property
    def _needs_wiping(self) -> bool:
        return self._has_erased or self._rows_written > self._rows_wiped

    def _plan_wiping(self) -> None:
        def fall_due() -> None:
            self._is_wiping_due = True
            self._start_committer()

        if self._needs_wiping and not self._wiping_timer:
            self._wiping_timer = asyncio.get_running_loop().call_later(_SECONDS_BEFORE_WIPING, fall_due)

    def _wipe(self) -> None:
        """The log is cut after any write, as that also removes the ages that a game forgets at its start."""
        with suppress(sqlite3.Error, OSError):  # Locked or full. It is planned again.
            if self._has_erased and (began := time.monotonic()) >= self._next_rewrite_at:
                loop.in_thread(partial(wiping.rewrite_personal_tables, self._merging), self._syncing_thread)
                self._has_erased = False
                stalls.note_write("the wiping of erased names", time.monotonic() - began)
                self._next_rewrite_at = began + (time.monotonic() - began) * _PAUSE_AFTER_REWRITING
            self._merge_log()
            if loop.in_thread(partial(wiping.cut_log, self._merging, self._path), self._syncing_thread):
                self._rows_wiped = self._rows_written

    def _merge_log(self) -> None:
        """The only checkpoint, made while this process holds the write lock.

        SQLite before 3.51.3 can corrupt a database if another connection writes just as a checkpoint begins ("the
        WAL-reset bug"), and its automatic checkpoints come after the lock is given up.
        """
        with suppress(sqlite3.Error):  # Locked or full. Nothing is lost, and the next commit tries again.
            self._writing.execute("BEGIN IMMEDIATE")
            try:
                loop.in_thread(partial(_checkpoint, self._merging), self._syncing_thread)
            finally:
                self._writing.rollback()
            self._rows_merged = self._writing.total_changes

    @loop.holding_locks()
    def _commit_together(self, group: list[_Write]) -> None:
        _once_unlocked(lambda: self._writing.execute("BEGIN IMMEDIATE"), group[0].queued_at)
        whole, notice = _Transaction(self._writing), ""
        try:
            for write in group:
                loop.name_operation(write.operation)
                began = time.monotonic()
                self._run_in_savepoint(write, whole)
                stalls.note_write(write.operation, time.monotonic() - began)
                loop.yield_if_slow()  # Or the log would blame a long step on the next write.
                if self._queue and len(group) < _LARGEST_GROUP:
                    group.append(self._queue.popleft())
            if whole.wake_ups:
                notice = self._relay.notice_of(whole.wake_ups)
                if (number := whole.value(_ADD_NOTICE, body=notice)) % 256 == 0:
                    whole.run(_TRIM_NOTICES, before=number - _NOTICES_KEPT)
            loop.in_thread(self._writing.commit, self._syncing_thread)
        except BaseException as error:
            self._relay.rolled_back(notice)
            with suppress(sqlite3.Error):
                self._writing.rollback()
            if isinstance(error, sqlite3.Error):
                raise explained(error) from None
            raise
        self._relay.committed(notice, whole.wake_ups)

    def _run_in_savepoint(self, write: _Write, whole: Transaction) -> None:
        own = _Transaction(self._writing)
        self._writing.execute("SAVEPOINT write")
        try:
            write.result = write.function(own)
        except Outage:
            raise  # SQLite may have rolled the whole group back.
        except Exception as error:
            write.error = error  # It too waits for the commit, as it may rest on an earlier write of the group.
            self._writing.execute("ROLLBACK TO write")
        else:
            self._has_erased |= own.erases
            for subject, items in own.wake_ups.items():
                whole.wake(subject, items)
        self._writing.execute("RELEASE write")


def _execute(connection: sqlite3.Connection, statement: Statement, values: Json) -> Sequence[Row]:
    return connection.execute(*rendered(statement, _DIALECT, values)).fetchall()


def _checkpoint(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def _once_unlocked(attempt: Callable[[], T], since: float) -> T:
    while True:
        try:
            return attempt()
        except sqlite3.Error as error:
            is_locked = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            if not is_locked or time.monotonic() > since + LOCK_WAIT_SECONDS:
                raise explained(error) from None
        loop.sleep(_LOCK_POLL_SECONDS)
