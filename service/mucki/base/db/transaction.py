"""What queries are given. Build each statement once, at import, with a `bindparam` for each value."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from sqlalchemy import UpdateBase

from mucki.base import loop
from mucki.base.db.statements import Statement
from mucki.base.live.hub import WakeUps, gather
from mucki.base.subjects import Subject
from mucki.jsontext import Json

T = TypeVar("T")
Row = Sequence[Any]

logger = logging.getLogger(__name__)

OUT_OF_ORDER = "A lock was taken out of order"


class Sql(ABC):
    """Reads. Only a `Transaction` also writes."""

    @abstractmethod
    def rows(self, statement: Statement, /, **values: Any) -> Sequence[Row]:
        """All at once, so give a statement a limit. A change with RETURNING goes through here too."""

    def first(self, kind: Callable[..., T], statement: Statement, /, **values: Any) -> T | None:
        rows = self.rows(statement, **values)
        return kind(*rows[0]) if rows else None

    def value(self, statement: Statement, /, **values: Any) -> Any:
        rows = self.rows(statement, **values)
        return rows[0][0] if rows else None

    @property
    def writing(self) -> bool:
        return isinstance(self, Transaction)

    def run(self, statement: Statement, /, **values: Any) -> None:
        """A change whose result is not needed. It may travel with the next statement, and raise its error there."""
        raise NotWriting

    def lock(self, statement: Statement, /, **values: Any) -> None:
        """Runs a SELECT ... FOR UPDATE, likewise. Tell `note_lock` of it."""
        raise NotWriting

    def note_lock(self, rank: int, *key: Any) -> bool:
        """Checks that locks are taken in the order of their ranks and keys. Says whether this one is new."""
        raise NotWriting

    def after_commit(self, follow_up: Callable[[], None]) -> None:
        """The caller of `Context.write` runs it once the write is committed. It is lost in a crash."""
        raise NotWriting

    def wake(self, subject: Subject, items: Sequence[Json] = ()) -> None:
        """Wakes those who wait for the subject, after the commit. Its new items, if given, save them a look."""
        raise NotWriting

    def wipe(self) -> None:
        """Says that this write erases a name or an address, so that its copies in the database's files go too."""
        raise NotWriting


class NotWriting(Exception):
    """Only a function that is given to `Context.write` may do this."""


class Reader(Sql):
    """Holds no connection between statements, and each sees all that was committed before it."""

    def __init__(self, fetch: Callable[[Statement, Json], Sequence[Row]]) -> None:
        self._fetch = fetch

    def rows(self, statement: Statement, /, **values: Any) -> Sequence[Row]:
        if isinstance(statement, UpdateBase):
            raise NotWriting
        loop.yield_if_slow()
        return loop.call(self._fetch, statement, values)


class Transaction(Sql):
    def __init__(self) -> None:
        self.wake_ups: WakeUps = {}
        self.erases = False
        self._locks: set[tuple[Any, ...]] = set()
        self._last_lock: tuple[Any, ...] = ()
        self.follow_ups: list[Callable[[], None]] = []

    def after_commit(self, follow_up: Callable[[], None]) -> None:
        self.follow_ups.append(follow_up)

    def note_lock(self, rank: int, *key: Any) -> bool:
        lock = (rank, *key)
        if lock in self._locks:
            return False
        # Not raised: at worst it brings a deadlock, after which the write is run again. The tests fail on this line.
        if lock < self._last_lock:
            logger.error("%s: %s after %s", OUT_OF_ORDER, lock, self._last_lock, stack_info=True)
        self._locks.add(lock)
        self._last_lock = max(lock, self._last_lock)
        return True

    def wake(self, subject: Subject, items: Sequence[Json] = ()) -> None:
        gather(self.wake_ups, subject, items)

    def wipe(self) -> None:
        self.erases = True
