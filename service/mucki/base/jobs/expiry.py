"""Deletes rows once they are old enough."""

from sqlalchemy import Column, ColumnElement, Table

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.db.batches import delete_batch
from mucki.base.jobs.worker import PeriodicTask


def expire_rows(table: Table, time: Column[int], kept: int, *where: ColumnElement[bool]) -> PeriodicTask:
    """A periodic task that deletes the rows whose `time` is more than `kept` ago."""

    def delete_some(ctx: Context) -> bool:
        return delete_batch(ctx.db, table, time < ctx.now() - kept, *where, skip_locked=True)

    def expire(ctx: Context) -> None:
        loop.name_operation(f"the clean-up of {table.name}")
        while ctx.write_step(delete_some):
            pass

    return PeriodicTask(expire, every_seconds=600)
