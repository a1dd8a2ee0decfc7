"""The `Context` that every service function gets, and the hooks through which a feature calls higher features."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mucki.base.db.database import Database
from mucki.base.db.transaction import Db
from mucki.base.live.dependencies import Dependencies
from mucki.base.settings import Settings

T = TypeVar("T")
F = TypeVar("F")


class Hook(Generic[F]):
    """Names a list of functions of the type `F`. `Feature.hooks` fills it, and `Context.hooked` gives it."""

    def calls(self, function: F) -> "Hooked":
        return self, function


Hooked = tuple[Hook[Any], Any]


def system_clock() -> int:
    return time.time_ns() // 1000


@dataclass(frozen=True, slots=True)
class Context:
    settings: Settings
    now: Callable[[], int]
    database: Database
    # Inside `write`, this is the transaction. Outside it, it can only read.
    db: Db
    _hooks: dict[Hook[Any], list[Any]]

    @classmethod
    def open(cls, settings: Settings, hooks: Iterable[Hooked], now: Callable[[], int] = system_clock) -> "Context":
        """Connects on first use."""
        lists: dict[Hook[Any], list[Any]] = {}
        for hook, function in hooks:
            lists.setdefault(hook, []).append(function)
        database = Database(settings.database_url, settings.listen_database_url)
        return cls(settings, now, database, database.outside_transactions, lists)

    def hooked(self, hook: Hook[F]) -> list[F]:
        return self._hooks.get(hook, [])

    def write(self, function: Callable[["Context"], T], lock_key: str = "") -> T:
        """Runs the function in a transaction, and returns after the commit. An exception rolls it back.

        The function may be retried, so it must have no effect outside the database. `lock_key` is the id of what it
        will lock first, if that is known. Writes with the same key queue before they take a connection.
        """
        assert not self.db.writing, "this is a write already"
        return self.database.write(lambda tx: function(self._with(tx)), lock_key)

    def write_step(self, function: Callable[["Context"], T]) -> T:
        """`write`, for one of the many short writes of a long task. All such steps queue, with pauses between them."""
        assert not self.db.writing, "this is a write already"
        return self.database.write(lambda tx: function(self._with(tx)), "", is_step=True)

    def read_snapshot(self, function: Callable[["Context"], T]) -> T:
        """Runs the function on one snapshot of the database. Keep it short, as SQLite's log grows meanwhile."""
        return self.database.read_snapshot(lambda tx: function(self._with(tx)))

    @property
    def outside(self) -> "Context":
        """A context outside the transaction, for work that goes on after it."""
        return self._with(self.database.outside_transactions)

    def recording(self, dependencies: Dependencies) -> "Context":
        """A context outside any transaction, whose queries add to the dependencies."""
        return self._with(Db(self.database.backend.read, dependencies))

    def _with(self, db: Db) -> "Context":
        return Context(self.settings, self.now, self.database, db, self._hooks)
