"""The SQLite backend. Statements take microseconds, so they run on the event loop. Commits run in a thread.

SQLite has one writer at a time, and a commit waits for the disk. So writes that arrive together share one transaction,
each in a savepoint (a group commit). Each write returns only after that commit.
"""

import asyncio
import shutil
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Executable, Result, bindparam, delete, func, insert, select
from sqlalchemy.exc import DBAPIError

from mucki.base import loop, stalls
from mucki.base.db import wiping
from mucki.base.db.connect import LOCK_WAIT_SECONDS, blocking_engine
from mucki.base.db.failures import StorageFailure, sqlite_error, translated
from mucki.base.db.relay import Relay
from mucki.base.db.schema import notices
from mucki.base.db.transaction import Db, Parameters, Transaction
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub

T = TypeVar("T")

# With larger groups, all clients end up in one, and the loop has nothing to do while that one is synced.
_LARGEST_GROUP = 8
# How many iterations of the event loop a response needs to reach its socket.
_ITERATIONS_TO_RESPOND = 4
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
_ADD_NOTICE = insert(notices).returning(notices.c.id)


@dataclass(slots=True)
class _Write:
    function: Callable[[Transaction], Any]
    is_retry: bool
    # A step of long work begins a new group, so that the writes before it need not wait for it.
    is_step: bool
    operation: str
    queued_at: float
    done: asyncio.Future[None]
    result: Any = None
    error: Exception | None = None


class Sqlite:
    def __init__(self, url: URL, hub: Hub) -> None:
        self._path = str(url.database)
        # Without a timeout, as SQLite's own waiting for a lock would block the event loop.
        self._engine = blocking_engine(url, sqlite_lock_wait=0)
        self._hub = hub
        self._relay = Relay(hub)
        self._queue: deque[_Write] = deque()
        self._results: list[Result[Any]] = []
        self._committer: asyncio.Task[None] | None = None
        self._syncing_thread = ThreadPoolExecutor(1, "commit")
        self._reading_thread = ThreadPoolExecutor(1, "slow read")
        self._interrupt_at = 0.0
        self._rows_merged = self._rows_wiped = 0
        self._has_erased = self._is_wiping_due = False
        self._next_rewrite_at = 0.0
        self._wiping_timer: asyncio.TimerHandle | None = None

    @cached_property
    def _reading(self) -> Connection:
        connection = self._engine.connect()
        _driver(connection).set_progress_handler(
            lambda: time.perf_counter() > self._interrupt_at, _INSTRUCTIONS_BETWEEN_CHECKS
        )
        return connection

    @cached_property
    def _writing(self) -> Connection:
        connection = self._engine.connect()
        connection.exec_driver_sql("PRAGMA temp_store = MEMORY")  # For the savepoints.
        return connection

    def read(self, statement: Executable, parameters: Parameters = None) -> Result[Any]:
        """A writer never keeps a reader out. Only a recovery after a crash does, briefly."""
        return _retry_while_locked(partial(self._read, statement, parameters), time.monotonic())

    def _read(self, statement: Executable, parameters: Parameters) -> Result[Any]:
        """A statement that turns out to be slow is interrupted, and run again in a thread, which frees the loop."""
        self._interrupt_at = time.perf_counter() + _QUICK_READ_SECONDS
        try:
            return _execute(self._reading, statement, parameters)
        except DBAPIError as error:
            if sqlite_error(error) != "INTERRUPT":
                raise
        return self._in_thread(lambda connection: _execute(connection, statement, parameters), self._reading_thread)

    def read_snapshot(self, function: Callable[[Db], T]) -> T:
        since = time.monotonic()
        with _retry_while_locked(self._engine.connect, since) as connection:
            connection.exec_driver_sql("BEGIN")
            return function(Db(lambda *query: _retry_while_locked(partial(_execute, connection, *query), since)))

    def write(self, function: Callable[[Transaction], T], lock_key: str, is_retry: bool, is_step: bool) -> T:
        write = _Write(function, is_retry, is_step, loop.operation(), time.monotonic(), asyncio.Future())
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
        last = self.read(select(func.max(notices.c.id))).scalar() or 0
        newer = select(notices).where(notices.c.id > bindparam("last")).order_by(notices.c.id)
        self._hub.wake_all()  # For what happened while nobody listened.
        while self._hub.requests_wait.is_set():
            loop.sleep(_NOTICE_POLL_SECONDS)
            for notice in self.read(newer, {"last": last}):
                if notice.id == last + 1:
                    self._relay.hear(notice.body)
                else:
                    self._hub.wake_all()
                last = notice.id

    def close(self) -> None:
        if self._committer:
            loop.wait(self._committer)
        if self._wiping_timer:
            self._wiping_timer.cancel()
        if self._needs_wiping:
            self._next_rewrite_at = 0
            self._wipe()
        for name in ("_reading", "_writing"):
            if connection := vars(self).pop(name, None):
                connection.close()
        self._engine.dispose()

    def _in_thread(self, function: Callable[[Connection], T], thread: ThreadPoolExecutor) -> T:
        def with_connection() -> T:
            with self._engine.connect() as connection:
                return function(connection)

        return loop.in_thread(with_connection, thread)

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
            for _ in range(_ITERATIONS_TO_RESPOND):  # Their clients then go on while the next group is run.
                await asyncio.sleep(0)
            # Writes that are waiting go first, unless the log has grown to twice its usual size.
            if self._rows_written - self._rows_merged >= _ROWS_BETWEEN_MERGES * (2 if self._queue else 1):
                await loop.run(self._merge_log)
            self._plan_wiping()

    @property
    def _rows_written(self) -> int:
        return int(_driver(self._writing).total_changes) if "_writing" in vars(self) else 0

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
        with suppress(DBAPIError, OSError):  # Locked or full. It is planned again.
            if self._has_erased and (began := time.monotonic()) >= self._next_rewrite_at:
                self._in_thread(wiping.rewrite_personal_tables, self._syncing_thread)
                self._has_erased = False
                stalls.note_write("the wiping of erased names", time.monotonic() - began)
                self._next_rewrite_at = began + (time.monotonic() - began) * _PAUSE_AFTER_REWRITING
            self._merge_log()
            if self._in_thread(partial(wiping.cut_log, path=self._path), self._syncing_thread):
                self._rows_wiped = self._rows_written

    def _merge_log(self) -> None:
        """The only checkpoint, made while this process holds the write lock.

        SQLite before 3.51.3 can corrupt a database if another connection writes just as a checkpoint begins ("the
        WAL-reset bug"), and its automatic checkpoints come after the lock is given up.
        """
        with suppress(DBAPIError):  # Locked or full. Nothing is lost, and the next commit tries again.
            self._writing.exec_driver_sql("BEGIN IMMEDIATE")
            try:
                self._in_thread(_checkpoint, self._syncing_thread)
            finally:
                self._writing.rollback()
            self._rows_merged = self._rows_written

    @loop.holding_locks()
    def _commit_together(self, group: list[_Write]) -> None:
        _retry_while_locked(lambda: self._writing.exec_driver_sql("BEGIN IMMEDIATE"), group[0].queued_at)
        whole, notice = Transaction(self._writing.execute), ""
        try:
            for write in group:
                loop.name_operation(write.operation)
                began = time.monotonic()
                self._run_in_savepoint(write, whole)
                stalls.note_write(write.operation, time.monotonic() - began)
                loop.yield_if_slow()  # Or the log would blame a long step on the next write.
                if self._queue and len(group) < _LARGEST_GROUP and not self._queue[0].is_step:
                    group.append(self._queue.popleft())
            if whole.wake_ups:
                notice = self._relay.notice_of(whole.wake_ups)
                if (number := whole.scalar(_ADD_NOTICE, {"body": notice})) % 256 == 0:
                    whole.execute(delete(notices).where(notices.c.id < number - _NOTICES_KEPT))
            loop.in_thread(self._writing.commit, self._syncing_thread)
        except BaseException as error:
            self._relay.rolled_back(notice)
            with suppress(DBAPIError):
                self._writing.rollback()
            if isinstance(error, DBAPIError):
                raise translated(error) from None
            raise
        self._relay.committed(notice, whole.wake_ups)

    def _run_in_savepoint(self, write: _Write, whole: Transaction) -> None:
        own = Transaction(self._execute_in_write, is_retry=write.is_retry)
        self._writing.exec_driver_sql("SAVEPOINT write")  # The commit releases them all.
        try:
            write.result = self._call_in_write(write.function, own)
        except Outage:
            raise  # SQLite may have rolled the whole group back.
        except Exception as error:
            write.error = error  # It too waits for the commit, as it may rest on an earlier write of the group.
            self._writing.exec_driver_sql("ROLLBACK TO write")
        else:
            self._has_erased |= own.erases
            for subject, payload in own.wake_ups.items():
                whole.wake(subject, *payload)

    def _call_in_write(self, function: Callable[[Transaction], T], transaction: Transaction) -> T:
        try:
            return function(transaction)
        except DBAPIError as error:
            raise translated(error) from None
        finally:
            while self._results:  # A result with unread rows would keep an old snapshot of the database open.
                self._results.pop().close()

    def _execute_in_write(self, statement: Executable, parameters: Parameters) -> Result[Any]:
        if (result := self._writing.execute(statement, parameters)).returns_rows:
            self._results.append(result)
        return result


def _execute(connection: Connection, statement: Executable, parameters: Parameters) -> Result[Any]:
    """Fetches all rows at once, as a statement with unread rows would keep its snapshot of the database open."""
    return connection.execute(statement, parameters).freeze()()


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection


def _checkpoint(connection: Connection) -> None:
    connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()


def _retry_while_locked(attempt: Callable[[], T], since: float) -> T:
    while True:
        try:
            return attempt()
        except DBAPIError as error:
            if not sqlite_error(error).startswith("BUSY") or time.monotonic() > since + LOCK_WAIT_SECONDS:
                raise translated(error) from None
        loop.sleep(_LOCK_POLL_SECONDS)
