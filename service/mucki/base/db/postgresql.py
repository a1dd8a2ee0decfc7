"""PostgreSQL on the event loop. A write makes one round trip for each result that it needs, and one to commit."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext, suppress
from functools import partial
from typing import Any, TypeVar

import psycopg
from sqlalchemy import URL, Dialect
from sqlalchemy.dialects.postgresql.psycopg import dialect

from mucki.base import loop
from mucki.base.db.connect import LOCK_WAIT_SECONDS, POSTGRESQL_SESSION, with_postgresql_defaults
from mucki.base.db.failures import BrokenKey, Conflict, Contention, explained, first_line
from mucki.base.db.pipeline import Pipeline, Silence
from mucki.base.db.pool import Pool
from mucki.base.db.relay import Relay
from mucki.base.db.statements import Statement, rendered
from mucki.base.db.transaction import Reader, Row, Sql, Transaction
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub
from mucki.base.turns import Turns
from mucki.jsontext import Json

T = TypeVar("T")

_DIALECT: Dialect = dialect(paramstyle="pyformat")  # type: ignore[no-untyped-call]
_ATTEMPTS = 5
# Two pools, so that writes which wait for a lock leave reads their connections.
_READING_CONNECTIONS, _WRITING_CONNECTIONS = 4, 12
_QUIET_SECONDS = 4


class _Transaction(Transaction):
    def __init__(self, connection: Pipeline) -> None:
        super().__init__()
        self._connection = connection

    def rows(self, statement: Statement, /, **values: Any) -> Sequence[Row]:
        return _fetch(self._connection, statement, values)

    def run(self, statement: Statement, /, **values: Any) -> None:
        loop.give_way(holding_locks=True)
        self._connection.hold_back(*rendered(statement, _DIALECT, values))

    lock = run


class _ConnectionLost(Outage):
    """Before any commit was sent, so nothing was stored. An idle connection may have died unnoticed."""


class Postgresql:
    def __init__(self, url: URL, hub: Hub) -> None:
        self._url = with_postgresql_defaults(url)
        self._hub = hub
        self._relay = Relay(hub)
        self._reading = Pool(_READING_CONNECTIONS, self._open_pipeline)
        self._writing = Pool(_WRITING_CONNECTIONS, self._open_pipeline)
        # They would wait for one lock anyway, and must not take every connection for that.
        self._about_one_thing = Turns(2)

    def fetch(self, statement: Statement, values: Json) -> Sequence[Row]:
        def attempt() -> Sequence[Row]:
            with self._reading.borrowed() as connection:
                return _fetch(connection, statement, values)

        return _retried(attempt)

    def at_one_moment(self, function: Callable[[Sql], T]) -> T:
        with self._reading.borrowed() as connection:
            connection.hold_back("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", {})
            return function(Reader(partial(_fetch, connection)))

    def write(self, function: Callable[[Sql], T], about: str) -> T:
        too_long, queued_at = Contention("a lock never came"), time.monotonic()
        with self._about_one_thing.take(LOCK_WAIT_SECONDS, too_long, about) if about else nullcontext():
            return _retried(partial(self._write_once, function, queued_at))

    def relay_wake_ups(self) -> None:
        loop.wait(self._hub.requests_wait.wait())
        try:
            with closing(self._open_pipeline()) as connection:
                loop.wait(self._listen(connection))
        except psycopg.Error as error:
            raise explained(error) from None

    def close(self) -> None:
        self._reading.close()
        self._writing.close()

    def _write_once(self, function: Callable[[Sql], T], queued_at: float) -> T:
        with self._writing.borrowed(queued_at) as connection:
            connection.hold_back("BEGIN ISOLATION LEVEL READ COMMITTED", {})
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

    async def _listen(self, connection: Pipeline) -> None:
        connection.hold_back("LISTEN mucki", {})
        await connection.send(_QUIET_SECONDS)
        self._hub.wake_all()  # For what happened while nobody listened.
        while self._hub.requests_wait.is_set():
            notices = await connection.notifications(_QUIET_SECONDS)
            for notice in notices:
                self._relay.hear(notice)
            if not notices:  # Only asking shows that a connection has died.
                connection.hold_back("SELECT", {})
                await connection.send(_QUIET_SECONDS)

    def _open_pipeline(self) -> Pipeline:
        try:
            return Pipeline(loop.wait(self._connect()))
        except psycopg.Error as error:
            raise explained(error) from None

    async def _connect(self) -> psycopg.AsyncConnection[Any]:
        arguments, options = _DIALECT.create_connect_args(self._url)
        connection = await psycopg.AsyncConnection.connect(*arguments, **options, autocommit=True)
        await connection.execute(POSTGRESQL_SESSION)
        return connection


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
