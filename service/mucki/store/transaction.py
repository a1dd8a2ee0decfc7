"""Runs SQLAlchemy Core statements on a pooled connection's own cursor, each compiled only once."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from sqlalchemy import ClauseElement, Dialect
from sqlalchemy.engine.interfaces import DBAPICursor

from mucki.match.model import Json
from mucki.store.hub import News, gather

T = TypeVar("T")
Row = tuple[Any, ...]


class Statement:
    """Make it once, at import, with a `bindparam` for each value. One made for a single use may hold its values."""

    def __init__(self, clause: ClauseElement) -> None:
        self._clause = clause
        self.is_change = bool(getattr(clause, "is_dml", False))
        self._compiled: dict[str, tuple[str, dict[str, Any]]] = {}

    def compiled(self, dialect: Dialect) -> tuple[str, dict[str, Any]]:
        """The SQL, and the values that the statement itself holds."""
        if dialect.name not in self._compiled:
            compiled: Any = self._clause.compile(dialect=dialect)
            sql, values = str(compiled), compiled.params
            if compiled.post_compile_params:
                expanded = compiled.construct_expanded_state(values)
                sql, values = expanded.statement, expanded.parameters
            asked_for = {name for bind, name in compiled.bind_names.items() if bind.required}
            self._compiled[dialect.name] = sql, {key: value for key, value in values.items() if key not in asked_for}
        return self._compiled[dialect.name]


class Conflict(Exception):
    """Another transaction came first. The write is rolled back and run again."""


class Tx:
    """What a function that is given to `Store.read` or `Store.write` works with."""

    def __init__(self, cursor: DBAPICursor, dialect: Dialect) -> None:
        self._cursor = cursor
        self._dialect = dialect
        self.news: News = {}
        self.changes = 0

    def announce(self, topic: str, items: Sequence[Json] = ()) -> None:
        """Wakes those who wait for the topic, once this transaction has been committed."""
        gather(self.news, topic, items)

    def run(self, statement: Statement, /, **values: Any) -> int:
        """Gives the number of rows changed."""
        sql, own_values = statement.compiled(self._dialect)
        self.changes += statement.is_change
        self._cursor.execute(sql, own_values | values if own_values else values)
        return self._cursor.rowcount

    def rows(self, statement: Statement, /, **values: Any) -> list[Row]:
        self.run(statement, **values)
        return self._cursor.fetchall()  # type: ignore[return-value]

    def row(self, statement: Statement, /, **values: Any) -> Row | None:
        rows = self.rows(statement, **values)
        return rows[0] if rows else None

    def record(self, kind: Callable[..., T], statement: Statement, /, **values: Any) -> T | None:
        rows = self.rows(statement, **values)
        return kind(*rows[0]) if rows else None

    def value(self, statement: Statement, /, **values: Any) -> Any:
        rows = self.rows(statement, **values)
        return rows[0][0] if rows else None

    def lock(self, statement: Statement, /, **values: Any) -> None:
        """Runs a SELECT ... FOR UPDATE. On SQLite a write already has the whole database to itself."""
        if self._dialect.name != "sqlite":
            self.run(statement, **values)
