"""What the limits count. The processes of a server share it as a scratch SQLite file, which is never synced.

A statement takes microseconds, so it runs on the loop. A process that is killed leaves no lock behind.
"""

import logging
import os
import time
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import URL, Connection, Row, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

logger = logging.getLogger(__name__)

_LOCK_WAIT_SECONDS = 2
_SWEEP_SECONDS = 60
_SET_UP = """
    PRAGMA synchronous = OFF;
    PRAGMA journal_mode = PERSIST;
    CREATE TABLE IF NOT EXISTS rates (key TEXT PRIMARY KEY, amount INTEGER, ends_at REAL) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS waits (holder TEXT, process INTEGER);
    CREATE INDEX IF NOT EXISTS waits_by_holder ON waits (holder, process);
"""
_ADD = """
    INSERT INTO rates VALUES (:key, :amount, :now + :seconds) ON CONFLICT (key) DO UPDATE SET
        amount = iif(ends_at > :now, amount, 0) + :amount, ends_at = iif(ends_at > :now, ends_at, :now + :seconds)
    RETURNING amount, ends_at - :now AS seconds_left
"""
_READ = "SELECT amount, ends_at - :now AS seconds_left FROM rates WHERE key = :key AND ends_at > :now"
_SUBTRACT = "UPDATE rates SET amount = max(amount - :amount, 0) WHERE key = :key"
_SWEEP = "DELETE FROM rates WHERE ends_at <= :now"
_HOLD = """
    INSERT INTO waits SELECT :holder, :process WHERE (SELECT count(*) FROM waits WHERE holder = :holder) < :most
    RETURNING holder
"""
_RELEASE = "DELETE FROM waits WHERE rowid = (SELECT rowid FROM waits WHERE holder = :holder AND process = :process)"
_RELEASE_ALL = "DELETE FROM waits WHERE process = :process"


class Window(NamedTuple):
    """It begins with the first thing that is counted."""

    amount: int = 0
    seconds_left: float = 0


class Counts:
    def __init__(self, shared_folder: str | None) -> None:
        """Without a folder, they are this process's alone."""
        self._place = Path(shared_folder, "limits.sqlite") if shared_folder else None
        self._swept_at = time.monotonic()
        # How many waiting requests each holder has. A single process counts them here, which is faster than in SQLite.
        self._held: dict[str, int] = {}

    def add(self, key: str, amount: int, seconds: int) -> Window:
        if (now := time.monotonic()) > self._swept_at + _SWEEP_SECONDS:
            self._swept_at = now
            self._run(_SWEEP, now=now)
        return Window(**self._run(_ADD, key=key, amount=amount, seconds=seconds, now=now)[0]._asdict())

    def read(self, key: str) -> Window:
        rows = self._run(_READ, key=key, now=time.monotonic())
        return Window(**rows[0]._asdict()) if rows else Window()

    def subtract(self, key: str, amount: int) -> None:
        self._run(_SUBTRACT, key=key, amount=amount)

    def hold(self, holder: str, most: int) -> bool:
        """Counts one more waiting request of the holder's, unless there are so many already."""
        if self._place:
            return bool(self._run(_HOLD, holder=holder, process=os.getpid(), most=most))
        if has_room := self._held.get(holder, 0) < most:
            self._held[holder] = self._held.get(holder, 0) + 1
        return has_room

    def release(self, holder: str) -> None:
        if self._place:
            self._run(_RELEASE, holder=holder, process=os.getpid())
        elif (left := self._held.pop(holder, 0) - 1) > 0:
            self._held[holder] = left

    def release_all_of(self, process: int) -> None:
        self._run(_RELEASE_ALL, process=process)

    def close(self) -> None:
        if connection := vars(self).pop("_connection", None):
            connection.close()
            connection.engine.dispose()

    @cached_property
    def _connection(self) -> Connection:
        engine = create_engine(
            URL.create("sqlite", database=str(self._place or ":memory:")),
            connect_args={"timeout": _LOCK_WAIT_SECONDS, "check_same_thread": False},
            isolation_level="AUTOCOMMIT",
            poolclass=StaticPool,
        )
        connection = engine.connect()
        for statement in _SET_UP.split(";"):
            connection.exec_driver_sql(statement).close()
        return connection

    def _run(self, statement: str, **values: Any) -> Sequence[Row[Any]]:
        try:
            result = self._connection.exec_driver_sql(statement, values)
            return result.all() if result.returns_rows else []
        except DBAPIError as error:
            if not self._place:
                raise
            logger.error("This process counts the limits alone until a restart: %s: %s", self._place, error.orig)
            self.close()
            self._place = None
            return self._run(statement, **values)
