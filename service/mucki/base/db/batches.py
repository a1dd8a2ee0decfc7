"""Deletes or updates any number of rows a batch at a time, so that no write keeps the others waiting for long."""

from typing import Any

from sqlalchemy import ColumnElement, Table, delete, select, tuple_, update

from mucki.base.db.transaction import Db

ROWS_AT_ONCE = 200


def delete_batch(db: Db, table: Table, *where: ColumnElement[bool], skip_locked: bool = False) -> bool:
    """Deletes some of the rows that match. Returns True if more may be left for another write."""
    statement = delete(table).where(_some_rows(table, where, skip_locked))
    return len(db.execute(statement.returning(*table.primary_key)).all()) == ROWS_AT_ONCE


def update_batch(db: Db, table: Table, *where: ColumnElement[bool], **values: Any) -> bool:
    """Like `delete_batch`. The rows must no longer match once they have the new values."""
    statement = update(table).where(_some_rows(table, where, skip_locked=False)).values(values)
    return len(db.execute(statement.returning(*table.primary_key)).all()) == ROWS_AT_ONCE


def _some_rows(table: Table, where: tuple[ColumnElement[bool], ...], skip_locked: bool) -> ColumnElement[bool]:
    some = select(*table.primary_key).where(*where).limit(ROWS_AT_ONCE).correlate(None)
    return tuple_(*table.primary_key).in_(some.with_for_update(skip_locked=True) if skip_locked else some)
