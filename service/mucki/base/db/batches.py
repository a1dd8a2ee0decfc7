"""Changes to any number of rows, a batch at a time, so that no write keeps the others waiting for long."""

from typing import Any

from sqlalchemy import ColumnElement, Table, delete, select, tuple_, update

from mucki.base.db.transaction import Sql

ROWS_AT_ONCE = 200


class Batch:
    """Deletes some of the rows that match. With `setting`, it updates them instead, after which they must not match."""

    def __init__(
        self,
        table: Table,
        *where: ColumnElement[bool],
        setting: dict[str, Any] | None = None,
        skip_locked: bool = False,
    ) -> None:
        key, self._setting = table.primary_key.columns, setting or {}
        some = select(*key).where(*where).limit(ROWS_AT_ONCE).correlate(None)
        chosen = tuple_(*key).in_(some.with_for_update(skip_locked=True) if skip_locked else some)
        self._statement = (update(table) if setting else delete(table)).where(chosen).returning(key[0])

    def run(self, db: Sql, **values: Any) -> bool:
        """True if more rows may be left for another write."""
        return len(db.rows(self._statement, **values, **self._setting)) == ROWS_AT_ONCE
