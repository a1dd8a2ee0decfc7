"""SQLAlchemy's asyncio engine for PostgreSQL, for use from the greenlets of the event loop."""

import asyncio
import socket
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import psycopg
from sqlalchemy import URL, Executable, Result, event, exc, func, select
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from mucki.base import loop
from mucki.base.db.connect import POSTGRESQL_SETTINGS, engine_options, with_postgresql_defaults
from mucki.base.db.failures import READ_ONLY, first_line, translated
from mucki.base.db.transaction import Parameters
from mucki.base.errors import Outage

T = TypeVar("T")

# A connection that does not answer for this long is closed. TCP's keep-alive does not notice a dead server behind a
# proxy or a firewall that still acknowledges packets.
SILENCE_SECONDS = 20
_PREPARED_STATEMENTS = 500


class ConnectionLost(Outage):
    """The connection broke during a statement, so nothing was committed. It may have died while idle in the pool."""


def create_engine(url: URL, **options: Any) -> AsyncEngine:
    engine = create_async_engine(with_postgresql_defaults(url), **engine_options(url), **options)
    event.listen(engine.sync_engine, "handle_error", _reconnect_if_read_only)
    return engine


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    """After a failover, the pool's connections may lead to a standby. This makes SQLAlchemy replace them all."""
    if getattr(context.original_exception, "sqlstate", None) == READ_ONLY:
        context.is_disconnect = True


class BlockingConnection:
    """An `AsyncConnection` whose methods wait in the calling greenlet, with a time limit."""

    def __init__(self, connection: AsyncConnection, silence_seconds: float) -> None:
        self._connection, self._silence_seconds = connection, silence_seconds
        self._fell_silent = False
        self._info = connection.info  # It stays with the pooled connection, until that is invalidated.
        self.driver: psycopg.AsyncConnection[Any] = self._info.get("driver") or self._find_driver()

    @property
    def is_behind_pooler(self) -> bool:
        return bool(self._info["is_behind_pooler"])

    def execute(self, statement: Executable, parameters: Parameters = None) -> Result[Any]:
        return self._wait(self._connection.execute(statement, parameters), ConnectionLost)

    def commit(self) -> None:
        """If the connection breaks now, the commit may have happened. So that is no `ConnectionLost`."""
        self._wait(self._connection.commit(), Outage)

    def set_options(self, **options: Any) -> None:
        self._wait(self._connection.execution_options(**options), ConnectionLost)

    def server_process(self) -> int:
        return int(self.execute(select(func.pg_backend_pid())).scalar_one())

    def set_up(self) -> None:
        """Sets up the session of a new connection, unless a pooler such as PgBouncer may lend it to other clients."""
        if "is_behind_pooler" in self._info:
            return
        # A pooler reports a process id of its own making when a client connects.
        is_behind_pooler = self.server_process() != self.driver.info.backend_pid
        if not is_behind_pooler:
            self.execute(POSTGRESQL_SETTINGS, {"local": False})
            self.driver.prepare_threshold, self.driver.prepared_max = 1, _PREPARED_STATEMENTS
        self.commit()
        self._info["is_behind_pooler"] = is_behind_pooler

    def _find_driver(self) -> Any:
        return self._info.setdefault("driver", loop.wait(self._connection.get_raw_connection()).driver_connection)

    def _wait(self, operation: Awaitable[T], if_lost: type[Outage]) -> T:
        timer = asyncio.get_running_loop().call_later(self._silence_seconds, self._hang_up)
        try:
            return loop.wait(operation)
        except exc.DBAPIError as error:
            if not error.connection_invalidated:
                raise translated(error) from None
            if self._fell_silent:
                raise Outage(f"no answer for {self._silence_seconds:g} seconds") from None
            raise if_lost(first_line(error)) from None
        finally:
            timer.cancel()

    def close(self) -> None:
        """Rolls back whatever was not committed, and returns the connection to the pool."""
        with suppress(Outage):
            self._wait(self._connection.close(), Outage)

    def _hang_up(self) -> None:
        """Fails the statement at once. With `asyncio.timeout`, psycopg would first ask the dead server to cancel it."""
        self._fell_silent = True
        with suppress(OSError, psycopg.Error), socket.socket(fileno=socket.dup(self.driver.fileno())) as copy:
            copy.shutdown(socket.SHUT_RDWR)


@contextmanager
def connect(engine: AsyncEngine, silence_seconds: float | None = None) -> Iterator[BlockingConnection]:
    try:
        checked_out = loop.wait(engine.connect().start())
    except exc.TimeoutError:
        raise Outage("every connection stayed busy") from None
    except exc.DBAPIError as error:
        raise translated(error) from None
    connection = BlockingConnection(checked_out, silence_seconds or SILENCE_SECONDS)
    try:
        connection.set_up()
        yield connection
    finally:
        connection.close()
