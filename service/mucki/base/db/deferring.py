"""Sends a transaction's last few writes to PostgreSQL as one statement, since each round trip is costly in Python.

A move ends with an UPDATE of its game, an INSERT each for its event and its idempotency key, and a NOTIFY. Together:

    WITH new_games_0 AS (UPDATE games ...), new_events_1 AS (INSERT INTO events ...), ... SELECT pg_notify(...)
"""

from functools import lru_cache
from typing import Any

from sqlalchemy import Executable, Insert, Result, Update, bindparam, func, select

from mucki.base.db.transaction import Execute, Parameters, Transaction
from mucki.jsontext import Json

# Each combination of parts is a statement that has to be compiled and prepared, so there must be only a few.
_MOST_ROWS_FOR_A_TABLE = 2


class DeferringTransaction(Transaction):
    def __init__(self, execute: Execute, *, is_retry: bool) -> None:
        super().__init__(execute, is_retry=is_retry)
        self._deferred: list[tuple[Insert | Update, Json]] = []

    def execute(self, statement: Executable, parameters: Parameters = None) -> Result[Any]:
        self.flush()
        return super().execute(statement, parameters)

    def lock(self, statement: Executable, parameters: Parameters = None) -> None:
        self.execute(statement, parameters)

    def defer(self, statement: Insert | Update, parameters: Json) -> None:
        """The parts of one statement cannot see each other's changes. So only INSERTs may share a table."""
        of_its_table = [earlier for earlier, _ in self._deferred if earlier.table is statement.table]
        are_inserts = all(each.is_insert for each in (statement, *of_its_table))
        if len(of_its_table) >= (_MOST_ROWS_FOR_A_TABLE if are_inserts else 1):
            self.flush()
        self._deferred.append((statement, parameters))

    def flush(self, notice: str = "") -> None:
        """Runs the deferred statements, and notifies other processes if there is a notice."""
        if self._deferred or notice:
            parts, self._deferred = self._deferred, []
            combined, names = _combined(
                tuple([(statement, tuple(values)) for statement, values in parts]), bool(notice)
            )
            all_values = [value for _, values in parts for value in values.values()]
            self._execute(combined, dict(zip(names, all_values, strict=True), notice=notice))


@lru_cache(maxsize=200)
def _combined(
    parts: tuple[tuple[Insert | Update, tuple[str, ...]], ...], notifies: bool
) -> tuple[Executable, list[str]]:
    """Each part is a statement and the names of its parameters. Also returns the names that those have in the whole."""
    combined, new_names = select(func.pg_notify("mucki", bindparam("notice"))) if notifies else select(1), []
    for number, (statement, names) in enumerate(parts):
        table, columns = f"{statement.table.description}_{number}", statement.table.c
        new_names += [f"{table}_{name}" if name in columns else name for name in names]
        values = {name: bindparam(f"{table}_{name}", type_=columns[name].type) for name in names if name in columns}
        combined = combined.add_cte(statement.values(values).cte(f"new_{table}"))
    return combined, new_names
