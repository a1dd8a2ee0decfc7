"""Removes rows that have served their purpose."""

from sqlalchemy import Column, ColumnElement, Table, bindparam

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.db.batches import Batch
from mucki.base.jobs.worker import PeriodicTask


def expire_rows(table: Table, time: Column[int], kept: int, *where: ColumnElement[bool]) -> PeriodicTask:
    """A chore that deletes the rows whose `time` lies more than `kept` back."""
    old = Batch(table, time < bindparam("before"), *where, skip_locked=True)

    def forget(ctx: Context) -> None:
        loop.name_operation(f"the clean-up of {table.name}")
        while ctx.write_step(lambda ctx: old.run(ctx.db, before=ctx.now() - kept)):
            pass

    return PeriodicTask(forget, every_seconds=600)
