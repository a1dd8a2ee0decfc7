"""`ctx.db`: runs SQLAlchemy statements, and collects what has to happen when the transaction commits."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Executable, Insert, Result, ScalarResult, Update, UpdateBase, exists, select

from mucki.base import loop
from mucki.base.live.dependencies import Dependencies
from mucki.base.live.hub import Payload, WakeUps, gather
from mucki.base.subjects import Subject
from mucki.jsontext import Json
from mucki.pacing import paced

T = TypeVar("T")
Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None
# A backend's call of `Connection.execute`, which translates errors as `failures.py` says.
Execute = Callable[[Executable, Parameters], Result[Any]]

logger = logging.getLogger(__name__)

OUT_OF_ORDER = "A lock was taken out of order"


class NotWriting(Exception):
    """Only a function that is passed to `Context.write` may change the database."""


class Db:
    """`execute`, `scalar` and `scalars` work as on SQLAlchemy's `Connection`.

    This class only reads. Its subclass `Transaction` also writes.
    """

    writing = False
    # Whether an earlier attempt at this write has failed.
    is_retry = False

    def __init__(self, execute: Execute, dependencies: Dependencies | None = None) -> None:
        self._execute = execute
        self._dependencies = dependencies

    def execute(self, statement: Executable, parameters: Parameters = None) -> Result[Any]:
        """Give a query that could return many rows a limit. Read a transaction's results before it ends."""
        if isinstance(statement, UpdateBase):
            raise NotWriting
        loop.yield_if_slow()
        return loop.call(self._execute, statement, parameters)

    def scalar(self, statement: Executable, parameters: Parameters = None) -> Any:
        return self.execute(statement, parameters).scalar()

    def scalars(self, statement: Executable, parameters: Parameters = None) -> ScalarResult[Any]:
        return self.execute(statement, parameters).scalars()

    def exists(self, *where: ColumnElement[bool]) -> bool:
        return bool(self.scalar(select(exists().where(*where))))

    def all_as(self, kind: Callable[..., T], statement: Executable, parameters: Parameters = None) -> list[T]:
        """Makes a `kind`, usually a NamedTuple, from each row. The columns become keyword arguments."""
        result = self.execute(statement, parameters)
        names = list(result.keys())
        return [kind(**dict(zip(names, row, strict=True))) for row in paced(result.all())]

    def first_as(self, kind: Callable[..., T], statement: Executable, parameters: Parameters = None) -> T | None:
        row = self.execute(statement, parameters).first()
        return None if row is None else kind(**row._asdict())

    def depends_on(self, subjects: Iterable[Subject]) -> None:
        """Says that the response shows these subjects. A long poll for its next change then waits for their `wake`."""
        if self._dependencies:
            self._dependencies.subjects.update(subjects)

    def expires_at(self, time: int) -> None:
        """Says that the response will change at that time, even if nothing is written."""
        if self._dependencies:
            self._dependencies.expires_at = min(self._dependencies.expires_at, time)

    def lock(self, statement: Executable, parameters: Parameters = None) -> None:
        """Runs a SELECT ... FOR UPDATE on PostgreSQL. On SQLite a write has the whole database to itself anyway."""
        raise NotWriting

    def defer(self, statement: Insert | Update, parameters: Json) -> None:
        """`execute`, for one row of a move. On PostgreSQL it may wait until the next statement, or the commit.

        Build the statement once, at import. See `deferring.py`.
        """
        raise NotWriting

    def note_lock(self, rank: int, *key: Any) -> bool:
        """Checks that locks are taken in the order of their ranks and keys. Returns whether this lock is new."""
        raise NotWriting

    def after_commit(self, callback: Callable[[], None]) -> None:
        """`Context.write` runs the callback after the commit, before it returns. A crash loses it."""
        raise NotWriting

    def wake(self, subject: Subject, items: Sequence[Json] = (), source: Any = None) -> None:
        """After the commit, wakes the requests that wait for the subject, and hands them `items` and `source`."""
        raise NotWriting

    def wipe(self) -> None:
        """Says that this write erases a name or an address, so that its copies in SQLite's files are removed too."""
        raise NotWriting


class Transaction(Db):
    writing = True

    def __init__(self, execute: Execute, *, is_retry: bool = False) -> None:
        super().__init__(execute)
        self.is_retry = is_retry
        self._locks: set[tuple[Any, ...]] = set()
        self._last_lock: tuple[Any, ...] = ()
        self.wake_ups: WakeUps = {}
        self.erases = False
        self.callbacks: list[Callable[[], None]] = []

    def execute(self, statement: Executable, parameters: Parameters = None) -> Result[Any]:
        loop.yield_if_slow()
        return self._execute(statement, parameters)

    def lock(self, statement: Executable, parameters: Parameters = None) -> None:
        pass

    def defer(self, statement: Insert | Update, parameters: Json) -> None:
        self.execute(statement, parameters)

    def note_lock(self, rank: int, *key: Any) -> bool:
        lock = (rank, *key)
        if lock in self._locks:
            return False
        # Only logged: at worst it causes a deadlock, after which the write is retried. The tests fail on this line.
        if lock < self._last_lock:
            logger.error("%s: %s after %s", OUT_OF_ORDER, lock, self._last_lock, stack_info=True)
        self._locks.add(lock)
        self._last_lock = max(lock, self._last_lock)
        return True

    def after_commit(self, callback: Callable[[], None]) -> None:
        self.callbacks.append(callback)

    def wake(self, subject: Subject, items: Sequence[Json] = (), source: Any = None) -> None:
        gather(self.wake_ups, subject, Payload(items, source))

    def wipe(self) -> None:
        self.erases = True
