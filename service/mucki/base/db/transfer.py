"""Copies a whole database as it is at one moment, while servers go on writing to it."""

import os
import tempfile
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, insert, select

from mucki.base.db import migrate
from mucki.base.db.connect import begin_writing, describe, direct_connection, is_sqlite, parse_url
from mucki.base.errors import OperatorError

_ROWS_AT_ONCE = 2000


def logs_of(path: Path) -> list[Path]:
    """SQLite replays these into whatever file has that name."""
    return [Path(f"{path}-{kind}") for kind in ("wal", "shm", "journal")]


def backup(source: URL, path: Path) -> None:
    """Writes a SQLite file, whatever the source is. It gets its name only once it is whole and on disk."""
    if path.exists():
        raise OperatorError(f"{path} exists. Name a new file, so that no backup is overwritten.")
    if leftover := next((log for log in logs_of(path) if log.exists()), None):
        raise OperatorError(f"{leftover} is left from another database, and would damage this one. Name a new file.")
    migrate.revision_of(source)
    try:
        with tempfile.TemporaryDirectory(prefix=".mucki-backup-", dir=path.parent) as folder:
            partial = Path(folder, "backup.db")
            partial.touch(0o600)
            if is_sqlite(source):
                with direct_connection(source) as connection:
                    connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
            else:
                copy(source, parse_url(f"sqlite:///{partial}"))
            sync(partial)
            partial.rename(path)
            sync(path.parent)
    except OSError as error:
        raise OperatorError(f"Cannot write {path}: {error.strerror}.") from None


def sync(path: Path) -> None:
    """A file's content, or the names in a folder. Windows cannot open a folder, and needs no such step."""
    if path.is_file() or os.name != "nt":
        descriptor = os.open(path, os.O_RDWR if path.is_file() else os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def copy(source: URL, target: URL) -> dict[str, int]:
    """Copies all or nothing, in the source's own schema, into a database without rows. Gives the rows by table."""
    revision = migrate.revision_of(source)
    if migrate.upgrade(target, revision)[1] != revision:
        raise OperatorError(
            f"{describe(target)} has a newer schema than {describe(source)}. "
            "Copy into a new database, or run `mucki db upgrade` on the source first."
        )
    with direct_connection(source) as reader, direct_connection(target) as writer:
        begin_writing(writer)
        copied = copy_rows(reader, writer, target)
        writer.exec_driver_sql("COMMIT")
    return copied


def copy_rows(reader: Connection, writer: Connection, target: URL) -> dict[str, int]:
    """In the writer's transaction."""
    if reader.dialect.name == "sqlite":
        reader.exec_driver_sql("BEGIN")
    else:
        reader.execution_options(isolation_level="REPEATABLE READ")
    schema = MetaData()
    schema.reflect(writer, only=lambda name, _: name not in ("alembic_version", "notices"))
    if any(writer.execute(select(table).limit(1)).first() for table in schema.sorted_tables):
        raise OperatorError(f"{describe(target)} already holds data. Copy into a new, empty database.")
    copied = {}
    for table in schema.sorted_tables:
        copied[table.name] = 0
        for rows in reader.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            writer.execute(insert(table), [dict(row) for row in rows])
            copied[table.name] += len(rows)
    return copied
