"""Copies a whole database as it is at one moment, while servers go on writing to it."""

from sqlalchemy import URL, Connection, MetaData, func, insert, select

from mucki.base.db import migrate
from mucki.base.db.connect import begin_writing, describe, direct_connection
from mucki.base.errors import OperatorError
from mucki.progress import Progress, unseen

_ROWS_AT_ONCE = 2000


def copy(source: URL, target: URL, progress: Progress = unseen) -> dict[str, int]:
    """Copies all or nothing, in the source's own schema, into a database without rows. Gives the rows by table."""
    revision = migrate.revision_of(source)
    if migrate.upgrade(target, revision)[1] != revision:
        raise OperatorError(
            f"{describe(target)} has a newer schema than {describe(source)}. "
            "Copy into a new database, or run `mucki db upgrade` on the source first."
        )
    with direct_connection(source) as reader, direct_connection(target) as writer:
        begin_writing(writer)
        copied = copy_rows(reader, writer, target, progress)
        writer.commit()
    return copied


def copy_rows(reader: Connection, writer: Connection, target: URL, progress: Progress) -> dict[str, int]:
    """In the writer's transaction."""
    if reader.dialect.name == "sqlite":
        reader.exec_driver_sql("BEGIN")
    else:
        reader.execution_options(isolation_level="REPEATABLE READ")
    if writer.dialect.name != "sqlite":  # It waits while the rows are counted.
        writer.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    schema = MetaData()
    schema.reflect(writer, only=lambda name, _: name not in ("alembic_version", "notices"))
    if any(writer.execute(select(table).limit(1)).first() for table in schema.sorted_tables):
        raise OperatorError(f"{describe(target)} already holds data. Copy into a new, empty database.")
    total = sum(reader.scalar(select(func.count()).select_from(table)) or 0 for table in schema.sorted_tables)
    copied = {}
    for table in schema.sorted_tables:
        copied[table.name] = 0
        for rows in reader.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            writer.execute(insert(table), [dict(row) for row in rows])
            copied[table.name] += len(rows)
            progress("Copying rows", sum(copied.values()), total)
    return copied
