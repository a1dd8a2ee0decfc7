"""PostgreSQL on the event loop. A write makes one round trip for each result that it needs, and one to commit."""

import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any, TypeVar

import psycopg
from sqlalchemy import URL, Dialect, text
from sqlalchemy.dialects.postgresql.psycopg import dialect

from mucki.base import loop
from mucki.base.db.connect import (
    LOCK_WAIT_SECONDS,
    POSTGRESQL_SESSION,
    POSTGRESQL_TRANSACTION,
    with_postgresql_defaults,
)
from mucki.base.db.failures import BrokenKey, Conflict, Contention, explained, first_line
from mucki.base.db.listening import Listener
from mucki.base.db.pipeline import Pipeline, Silence
from mucki.base.db.pool import Pool
from mucki.base.db.relay import Relay
from mucki.base.db.statements import Statement, rendered
from mucki.base.db.transaction import Reader, Row, Sql, Transaction
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub
from mucki.base.semaphore import Semaphore
from mucki.jsontext import Json

T = TypeVar("T")

_DIALECT: Dialect = dialect(paramstyle="pyformat")  # type: ignore[no-untyped-call]
_ATTEMPTS = 5
# Two pools, so that writes which wait for a lock leave reads their connections.
_READING_CONNECTIONS, _WRITING_CONNECTIONS = 4, 12
CONNECTIONS = _READING_CONNECTIONS + _WRITING_CONNECTIONS + 1
# The series takes about 280 KB, far more than this much memory.
_LEAST_MEMORY, _SPILL = text("SET LOCAL work_mem = '64kB'"), text("SELECT count(*) FROM generate_series(1, 20000)")


class _Transaction(Transaction):
    def __init__(self, connection: Pipeline) -> None:
        super().__init__()
        self._connection = connection

    def rows(self, statement: Statement, /, **values: Any) -> Sequence[Row]:
        return _fetch(self._connection, statement, values)

    def run(self, statement: Statement, /, **values: Any) -> None:
        loop.yield_if_slow()
        self._connection.hold_back(*rendered(statement, _DIALECT, values))

    lock = run


class _ConnectionLost(Outage):
    """Before any commit was sent, so nothing was stored. An idle connection may have died unnoticed."""


class Postgresql:
    def __init__(self, url: URL, hub: Hub, listen_url: URL | None) -> None:
        self._relay = Relay(hub)
        self.listener = Listener(partial(_open_pipeline, listen_url or url), hub, self._relay)
        self._reading = Pool(_READING_CONNECTIONS, partial(_open_pipeline, url))
        self._writing = Pool(_WRITING_CONNECTIONS, partial(_open_pipeline, url))
        # They would wait for one lock anyway, and must not take every connection for that.
        self._about_one_thing = Semaphore(2)

    def fetch(self, statement: Statement, values: Json) -> Sequence[Row]:
        def attempt() -> Sequence[Row]:
            with self._reading.borrowed() as connection:
                return _fetch(connection, statement, values)

        return _retried(attempt)

    def at_one_moment(self, function: Callable[[Sql], T]) -> T:
        with self._reading.borrowed() as connection:
            connection.hold_back("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", {})
            return function(Reader(partial(_fetch, connection)))

    def write(self, function: Callable[[Transaction], T], about: str) -> T:
        too_long, queued_at = Contention("a lock never came"), time.monotonic()
        with self._about_one_thing.acquire(LOCK_WAIT_SECONDS, too_long, about) if about else nullcontext():
            return _retried(partial(self._write_once, function, queued_at))

    def check_room(self) -> None:
        """SQL cannot ask for the free space, so this has PostgreSQL write a temporary file, which leaves no trace."""

        def spill(db: Sql) -> None:
            db.rows(_LEAST_MEMORY)
            try:
                db.rows(_SPILL)
            except Outage as error:
                if "temp_file_limit" not in str(error):  # That limit says nothing about the disk.
                    raise

        self.write(spill, "")

    def relay_wake_ups(self) -> None:
        self.listener.run()

    def is_pooled(self) -> bool:
        with self._reading.borrowed() as connection:
            return connection.is_pooled

    def close(self) -> None:
        self._reading.close()
        self._writing.close()

    @loop.holding_locks()
    def _write_once(self, function: Callable[[Transaction], T], queued_at: float) -> T:
        with self._writing.borrowed(queued_at) as connection:
            connection.hold_back("BEGIN ISOLATION LEVEL READ COMMITTED", {})
            if connection.is_pooled:
                connection.hold_back(POSTGRESQL_TRANSACTION, {})
            transaction, notice = _Transaction(connection), ""
            result = function(transaction)
            if transaction.wake_ups:
                notice = self._relay.notice_of(transaction.wake_ups)
                connection.hold_back("SELECT pg_notify('mucki', %(notice)s)", {"notice": notice})
            connection.hold_back("COMMIT", {})
            try:
                loop.wait(connection.send())
            except psycopg.Error as error:
                if not connection.closed:
                    self._relay.rolled_back(notice)
                raise explained(error) from None
            self._relay.committed(notice, transaction.wake_ups)
            return result


def _open_pipeline(url: URL) -> Pipeline:
    try:
        return loop.wait(_connect(with_postgresql_defaults(url)))
    except psycopg.Error as error:
        raise explained(error) from None


async def _connect(url: URL) -> Pipeline:
    arguments, options = _DIALECT.create_connect_args(url)
    connection = await psycopg.AsyncConnection.connect(*arguments, **options, autocommit=True)
    pipeline = Pipeline(connection)
    try:
        # A pooler greets with a process id of its own making.
        if await pipeline.session(LOCK_WAIT_SECONDS) == connection.info.backend_pid:
            pipeline.hold_back(POSTGRESQL_SESSION, {})
            await pipeline.send()
            pipeline.is_pooled = False
    except psycopg.Error:
        pipeline.close()
        raise
    return pipeline


def _retried(attempt: Callable[[], T]) -> T:
    for _ in range(_ATTEMPTS - 1):
        with suppress(Conflict, BrokenKey, _ConnectionLost):
            return attempt()
    return attempt()


def _fetch(connection: Pipeline, statement: Statement, values: Json) -> Sequence[Row]:
    connection.hold_back(*rendered(statement, _DIALECT, values))
    try:
        return loop.wait(connection.send())
    except psycopg.Error as error:
        is_worth_a_retry = connection.closed and not isinstance(error, Silence)
        raise (_ConnectionLost(first_line(error)) if is_worth_a_retry else explained(error)) from None
