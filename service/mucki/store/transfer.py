"""Copies a whole database as it is at one moment, while servers go on writing to it."""

import os
import tempfile
from pathlib import Path

from sqlalchemy import Connection, MetaData, insert, select

from mucki.problems import OperatorError
from mucki.store import migrate
from mucki.store.database import Store

_ROWS_AT_ONCE = 2000


def backup(source: Store, path: Path) -> None:
    """Writes a SQLite file, whatever the source is. It gets its name only once it is whole and on disk."""
    if path.exists():
        raise OperatorError(f"{path} exists. Name a new file, so that no backup is overwritten.")
    migrate.revision_of(source)
    try:
        with tempfile.TemporaryDirectory(prefix=".mucki-backup-", dir=path.parent) as folder:
            partial = Path(folder, "backup.db")
            partial.touch(0o600)
            if source.is_sqlite:
                with migrate.as_operator_error(source), source.engine.connect() as connection:
                    connection.exec_driver_sql("VACUUM INTO :path", {"path": str(partial)})
            else:
                target = Store(f"sqlite:///{partial}")
                try:
                    copy(source, target)
                finally:
                    target.close()
            with partial.open("rb+") as file:
                os.fsync(file.fileno())
            partial.rename(path)
    except OSError as error:
        raise OperatorError(f"Cannot write {path}: {error.strerror}.") from None


def copy(source: Store, target: Store) -> dict[str, int]:
    """Copies all or nothing, in the source's own schema, into a database without rows. Gives the rows by table."""
    revision = migrate.revision_of(source)
    if migrate.upgrade(target, revision)[1] != revision:
        raise OperatorError(
            f"{target.location} has a newer schema than {source.location}. "
            "Copy into a new database, or run `mucki db upgrade` on the source first."
        )
    with migrate.as_operator_error(source), source.engine.connect() as reader:
        if source.is_sqlite:
            reader.detach()
            reader.exec_driver_sql("BEGIN")
        else:
            reader.execution_options(isolation_level="REPEATABLE READ")
        with migrate.as_operator_error(target), target.engine.connect() as writer:
            writer.detach()
            return _copy_rows(reader, writer, target)


def _copy_rows(reader: Connection, writer: Connection, target: Store) -> dict[str, int]:
    schema = MetaData()
    schema.reflect(writer, only=lambda name, _: name not in ("alembic_version", "notices"))
    writer.exec_driver_sql(target.begin_write)
    if any(writer.execute(select(table).limit(1)).first() for table in schema.sorted_tables):
        raise OperatorError(f"{target.location} already holds data. Copy into a new, empty database.")
    copied = {}
    for table in schema.sorted_tables:
        copied[table.name] = 0
        for rows in reader.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            writer.execute(insert(table), [dict(row) for row in rows])
            copied[table.name] += len(rows)
    writer.exec_driver_sql("COMMIT")
    return copied
