"""SQLAlchemy's asyncio engine for PostgreSQL, for use from the greenlets of the event loop."""

import asyncio
import logging
import math
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

import psycopg
from sqlalchemy import URL, Connection, Engine, Executable, Result, event, exc, func, select
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from mucki.base import loop
from mucki.base.db.connect import POSTGRESQL_SETTINGS, engine_options, with_postgresql_defaults
from mucki.base.db.failures import READ_ONLY, ConnectionLost, first_line, translated
from mucki.base.db.transaction import Parameters
from mucki.base.errors import Outage

T = TypeVar("T")

logger = logging.getLogger(__name__)

# How long PostgreSQL may take to answer a statement, and to answer those that set up a new connection.
SILENCE_SECONDS, SET_UP_SECONDS = 19, 5
_CHECK_SECONDS = 1
_PREPARED_STATEMENTS = 500


class _Watchdog:
    """Cuts a connection that does not answer in time, so that its statement fails.

    TCP's keep-alive does not notice a dead server behind a proxy or a pooler that is itself alive. And with
    `asyncio.timeout`, psycopg would wait ten more seconds for the dead server to cancel the statement.
    """

    def __init__(self, driver: psycopg.AsyncConnection[Any]) -> None:
        self.driver, self.has_fired = driver, False
        # When the running statement must have been answered, by `time.monotonic`.
        self.deadline = time.monotonic() + SET_UP_SECONDS
        self._check()

    def _check(self) -> None:
        if self.driver.closed:
            return
        if time.monotonic() < self.deadline:
            asyncio.get_running_loop().call_later(_CHECK_SECONDS, self._check)
            return
        self.has_fired = True
        logger.warning("PostgreSQL gave no answer in time, so the connection is closed")
        with suppress(OSError, psycopg.Error), socket.socket(fileno=socket.dup(self.driver.fileno())) as copy:
            copy.shutdown(socket.SHUT_RDWR)


class _Cursor(psycopg.AsyncCursor[Any]):
    @property
    def description(self) -> Any:
        """Only each column's name and type. psycopg's full description would cost a tenth of a move's time."""
        if not ((result := self.pgresult) and result.nfields):
            return None
        return [((result.fname(i) or b"").decode(), result.ftype(i), *[None] * 5) for i in range(result.nfields)]


def create_engine(url: URL, **options: Any) -> Engine:
    """It has the usual blocking interface, but while it waits for PostgreSQL the event loop runs other greenlets."""
    engine = create_async_engine(with_postgresql_defaults(url), **engine_options(url), **options).sync_engine
    event.listen(engine, "connect", _on_connect, insert=True)  # Before SQLAlchemy's own first statements.
    event.listen(engine, "handle_error", _reconnect_if_read_only)
    return engine


def _on_connect(_: object, entry: ConnectionPoolEntry) -> None:
    assert entry.driver_connection
    entry.driver_connection.cursor_factory = _Cursor
    entry.info["watchdog"] = _Watchdog(entry.driver_connection)


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    """After a failover, the pool's connections may lead to a standby. This makes SQLAlchemy replace them all."""
    if getattr(context.original_exception, "sqlstate", None) == READ_ONLY:
        context.is_disconnect = True


class WatchedConnection:
    """A `Connection` whose calls have a time limit, and raise the errors of `failures.py`."""

    def __init__(self, connection: Connection, silence_seconds: float) -> None:
        self._connection, self._silence_seconds = connection, silence_seconds
        self._info = connection.info  # It stays with the pooled connection.
        self._watchdog: _Watchdog = self._info["watchdog"]
        self.driver = self._watchdog.driver

    @property
    def is_behind_pooler(self) -> bool:
        return bool(self._info["is_behind_pooler"])

    def set_up(self) -> None:
        """Sets up the session of a new connection, unless a pooler such as PgBouncer may lend it to other clients."""
        if "is_behind_pooler" in self._info:
            return
        usual, self._silence_seconds = self._silence_seconds, SET_UP_SECONDS
        # A pooler reports a process id of its own making when a client connects.
        is_behind_pooler = self.server_process() != self.driver.info.backend_pid
        if not is_behind_pooler:
            self.execute(POSTGRESQL_SETTINGS, {"local": False})
            self.driver.prepare_threshold, self.driver.prepared_max = 1, _PREPARED_STATEMENTS
        self.commit()
        self._info["is_behind_pooler"], self._silence_seconds = is_behind_pooler, usual

    def execute(self, statement: Executable, parameters: Parameters = None) -> Result[Any]:
        return self._call(ConnectionLost, self._connection.execute, statement, parameters)

    def commit(self) -> None:
        """If the connection breaks now, the commit may have happened. So that is no `ConnectionLost`."""
        self._call(Outage, self._connection.commit)

    def set_options(self, **options: Any) -> None:
        self._call(ConnectionLost, partial(self._connection.execution_options, **options))

    def server_process(self) -> int:
        return int(self.execute(select(func.pg_backend_pid())).scalar_one())

    def close(self) -> None:
        """Rolls back whatever was not committed, and returns the connection to the pool."""
        with suppress(Outage):
            if self._connection.in_transaction():
                self._call(Outage, self._connection.rollback)
        loop.untimed(self._connection.close)

    def _call(self, if_lost: type[Outage], method: Callable[..., T], *arguments: Any) -> T:
        self._watchdog.deadline = time.monotonic() + self._silence_seconds
        try:
            return loop.untimed(method, *arguments)
        except exc.DBAPIError as error:
            if not error.connection_invalidated:
                raise translated(error) from None
            raise (Outage if self._watchdog.has_fired else if_lost)(first_line(error)) from None
        finally:
            self._watchdog.deadline = math.inf


@contextmanager
def connect(engine: Engine, silence_seconds: float | None = None) -> Iterator[WatchedConnection]:
    try:
        connection = WatchedConnection(loop.untimed(engine.connect), silence_seconds or SILENCE_SECONDS)
    except exc.TimeoutError:
        raise Outage("every connection stayed busy") from None
    except exc.DBAPIError as error:
        raise translated(error) from None
    try:
        connection.set_up()
        yield connection
    finally:
        connection.close()
