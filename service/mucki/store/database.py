"""The one way into the database: `Store.read` and `Store.write` own the connection, the lock and the retry."""

from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Engine
from sqlalchemy.exc import TimeoutError as PoolTimeout

from mucki.problems import Problem
from mucki.store.committer import Committer
from mucki.store.connect import describe, make_engine, parse_url
from mucki.store.hub import Hub
from mucki.store.relay import Relay
from mucki.store.transaction import Conflict, Tx

T = TypeVar("T")

_ATTEMPTS = 5
# PostgreSQL's serialization failure and deadlock. Like a broken constraint, they mean that another write came first.
_LOST_A_RACE = ("40001", "40P01")


def first_line(error: BaseException) -> str:
    """The lines after it can quote a statement's values."""
    return " ".join(str(getattr(error, "orig", error)).strip().partition("\n")[0].split()) or type(error).__name__


class Unavailable(Problem):
    def __init__(self, cause: BaseException) -> None:
        detail = "The database cannot be used just now. Wait, then repeat the request with the same Idempotency-Key."
        super().__init__("unavailable", detail, retry_after=1)
        self.cause = first_line(cause)


class Store:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.location = describe(self.url)
        self.engine = make_engine(self.url)
        self.is_sqlite = self.url.drivername == "sqlite"
        self.begin_write = "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN ISOLATION LEVEL READ COMMITTED"
        self.hub = Hub()
        self.relay = Relay(self.engine, self.hub)
        self._driver: Any = self.engine.dialect.loaded_dbapi
        # A pool of its own gives the committer the same connection every time, whose page cache then stays valid.
        self._writing_engine = make_engine(self.url) if self.is_sqlite else self.engine
        self._committer = Committer(self._transact) if self.is_sqlite else None

    def read(self, fn: Callable[[Tx], T]) -> T:
        """Each statement of `fn` sees all that was committed before that statement."""
        return self._run(self.engine, fn, begin=None)

    def read_at_one_moment(self, fn: Callable[[Tx], T]) -> T:
        return self._run(
            self.engine, fn, "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        )

    def write(self, fn: Callable[[Tx], T]) -> T:
        """Returns once all that `fn` did is on disk, and stores none of it if `fn` raises.

        `fn` is run again after a certain rollback, so it must have no effect outside the database. On SQLite it
        runs in the committer's thread, so it cannot use the caller's request or start another write.
        """
        result: T = self._committer.write(fn) if self._committer else self._transact(fn)
        return result

    def close(self) -> None:
        self.engine.dispose()
        self._writing_engine.dispose()

    def _transact(self, fn: Callable[[Tx], T]) -> T:
        return self._run(self._writing_engine, fn, self.begin_write)

    def _run(self, engine: Engine, fn: Callable[[Tx], T], begin: str | None) -> T:
        for attempts_left in reversed(range(_ATTEMPTS)):
            try:
                connection = engine.raw_connection()
            except (self._driver.Error, PoolTimeout) as error:
                raise Unavailable(error) from error
            committing = False
            try:
                cursor = connection.cursor()
                if begin:
                    cursor.execute(begin)
                tx = Tx(cursor, engine.dialect)
                result = fn(tx)
                if begin:
                    if tx.news:
                        self.relay.send(tx)
                    committing = True
                    cursor.execute("COMMIT")
                    self.hub.publish(tx.news)
                return result
            except BaseException as error:
                lost_connection = self._roll_back(connection)
                if self._lost_a_race(error) or (lost_connection and not committing):
                    if attempts_left:
                        continue
                elif not self._is_outage(error):
                    raise
                raise Unavailable(error) from error
            finally:
                connection.close()
        raise AssertionError("the last attempt returns or raises")

    def _roll_back(self, connection: Any) -> bool:
        """Says whether the connection turned out to be dead. The idle ones are then dropped too."""
        try:
            connection.rollback()
        except self._driver.Error:
            connection.invalidate()
            self.engine.dispose()
            return True
        return False

    def _lost_a_race(self, error: BaseException) -> bool:
        return (
            isinstance(error, Conflict | self._driver.IntegrityError) or getattr(error, "sqlstate", "") in _LOST_A_RACE
        )

    def _is_outage(self, error: BaseException) -> bool:
        """A full disk, a lock that never came, a server that is down or read-only: not a fault in a statement."""
        return isinstance(error, self._driver.OperationalError | self._driver.InternalError)
