"""PostgreSQL on the event loop. A write makes one round trip for each result that it needs, and one to commit."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import psycopg
from sqlalchemy import URL, Executable
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from mucki.base import loop
from mucki.base.db.connect import ENGINE_OPTIONS, POSTGRESQL_SESSION, with_postgresql_defaults
from mucki.base.db.failures import Conflict, explained
from mucki.base.db.pipeline import PipelinedConnection
from mucki.base.db.relay import Relay
from mucki.base.db.transaction import Reader, Row, Sql, Transaction
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub
from mucki.jsontext import Json

T = TypeVar("T")

logger = logging.getLogger(__name__)

_ATTEMPTS = 5
# Two pools, so that writes which wait for a lock leave reads their connections.
_READING_CONNECTIONS, _WRITING_CONNECTIONS = 4, 12
_QUIET_SECONDS = 5


class _Transaction(Transaction):
    def __init__(self, connection: AsyncConnection, driver: PipelinedConnection) -> None:
        super().__init__()
        self._connection = connection
        self._driver = driver

    def rows(self, statement: Executable, /, **values: Any) -> Sequence[Row]:
        return _fetch(self._connection, statement, values)

    def run(self, statement: Executable, /, **values: Any) -> None:
        loop.give_way(holding_locks=True)
        self._driver.holding_back = True
        try:
            loop.wait(self._connection.execute(statement, values))
        finally:
            self._driver.holding_back = False

    lock = run


class _ConnectionLost(Outage):
    """Before any commit was sent, so nothing was stored. An idle connection may have died long ago."""


class Postgresql:
    def __init__(self, url: URL, hub: Hub) -> None:
        self._url = with_postgresql_defaults(url)
        self._hub = hub
        self._relay = Relay(hub)
        self._reading = self._engine(_READING_CONNECTIONS)
        self._writing = self._engine(_WRITING_CONNECTIONS)

    def fetch(self, statement: Executable, values: Json) -> Sequence[Row]:
        def attempt() -> Sequence[Row]:
            with _borrowed(self._reading) as connection:
                return _fetch(connection, statement, values)

        return _retried(attempt)

    def at_one_moment(self, function: Callable[[Sql], T]) -> T:
        with _borrowed(self._reading) as connection:
            loop.wait(connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"))
            return function(Reader(partial(_fetch, connection)))

    def write(self, function: Callable[[Sql], T]) -> T:
        return _retried(partial(self._write_once, function))

    def relay_wake_ups(self) -> None:
        with _explaining():
            loop.wait(self._listen())

    def close(self) -> None:
        for engine in (self._reading, self._writing):
            loop.wait(engine.dispose())

    def _write_once(self, function: Callable[[Sql], T]) -> T:
        with _borrowed(self._writing) as connection:
            driver: Any = loop.wait(connection.get_raw_connection()).driver_connection
            driver.held_back = [("BEGIN ISOLATION LEVEL READ COMMITTED", None)]
            transaction, notice = _Transaction(connection, driver), ""
            result = function(transaction)
            if transaction.wake_ups:
                notice = self._relay.notice_of(transaction.wake_ups)
                driver.held_back.append(("SELECT pg_notify('mucki', %s)", [notice]))
            try:
                loop.wait(driver.execute("COMMIT"))
            except psycopg.Error as error:
                if not driver.broken:
                    self._relay.rolled_back(notice)
                raise explained(error, psycopg) from None
            self._relay.committed(notice, transaction.wake_ups)
            return result

    async def _listen(self) -> None:
        async with await self._connect() as connection:
            await connection.execute("LISTEN mucki")
            self._hub.wake_all()  # For what happened while nobody listened.
            while True:
                async for notification in connection.notifies(timeout=_QUIET_SECONDS):
                    self._relay.hear(notification.payload)
                await connection.execute("SELECT")  # Only sending shows that a connection has died.

    def _engine(self, size: int) -> AsyncEngine:
        return create_async_engine(
            self._url, async_creator=self._connect, pool_size=size, max_overflow=0, pool_timeout=10, **ENGINE_OPTIONS
        )

    async def _connect(self) -> PipelinedConnection:
        arguments, options = self._writing.dialect.create_connect_args(self._url)
        connection = await PipelinedConnection.connect(*arguments, **options, autocommit=True)
        await connection.execute(POSTGRESQL_SESSION)
        return connection


def _retried(attempt: Callable[[], T]) -> T:
    for _ in range(_ATTEMPTS - 1):
        try:
            return attempt()
        except (Conflict, _ConnectionLost) as error:
            logger.debug("Trying again: %s", error)
    return attempt()


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, PoolTimeout, psycopg.Error) as error:
        failure = explained(error, psycopg)
        raise (_ConnectionLost(failure) if getattr(error, "connection_invalidated", False) else failure) from None


@contextmanager
def _borrowed(engine: AsyncEngine) -> Iterator[AsyncConnection]:
    """Giving it back rolls back whatever was not committed."""
    with _explaining():
        connection = loop.wait(engine.connect())
        try:
            yield connection
        except Outage:
            loop.wait(connection.invalidate())  # It may be dead, or stay read-only after a failover.
            raise
        finally:
            loop.wait(connection.close())


def _fetch(connection: AsyncConnection, statement: Executable, values: Json) -> Sequence[Row]:
    with _explaining():
        return loop.wait(connection.execute(statement, values)).all()
