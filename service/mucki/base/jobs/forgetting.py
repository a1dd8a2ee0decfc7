"""Removes rows that have served their purpose."""

from sqlalchemy import Column, ColumnElement, Table, bindparam, delete, select, tuple_

from mucki.base.context import Context
from mucki.base.jobs.worker import Chore

# Small transactions, so that no move waits behind one.
_ROWS_AT_ONCE = 500


def forgetting(table: Table, time: Column[int], kept: int, *where: ColumnElement[bool]) -> Chore:
    """A chore that deletes the rows whose `time` lies more than `kept` back."""
    key = table.primary_key.columns
    old = select(*key).where(time < bindparam("before"), *where).limit(_ROWS_AT_ONCE).with_for_update(skip_locked=True)
    statement = delete(table).where(tuple_(*key).in_(old)).returning(time)

    def forget(ctx: Context) -> None:
        while len(ctx.write(lambda ctx: ctx.db.rows(statement, before=ctx.now() - kept))) == _ROWS_AT_ONCE:
            pass

    return Chore(forget, every_seconds=600)
