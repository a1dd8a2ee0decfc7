"""Puts a backup in a database's place. What was there is set aside, and never deleted."""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, inspect, text

from mucki.base.db import backups, migrate, transfer
from mucki.base.db.connect import begin_writing, describe, direct_connection, is_sqlite
from mucki.base.errors import OperatorError
from mucki.progress import Progress

_SECONDS_TO_LET_GO = 1
_OTHER_SESSIONS = text(
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND usename = current_user AND pid != pg_backend_pid()"
)


def restore(file: Path, target: URL, progress: Progress) -> str | None:
    """The backup keeps its schema, so that its own release can serve it. Says where the old data is, if any."""
    backup = backups.url_of(file)
    if not file.is_file():
        raise OperatorError(f"There is no file {file}. Name one that `mucki db backup` wrote.")
    if fault := backups.fault_of(backup):
        raise OperatorError(f"{file} {fault}. Name a sound one that `mucki db backup` wrote; nothing was changed.")
    revision = migrate.revision_of(backup)
    aside = f"before_restore_{datetime.now(UTC):%Y%m%d_%H%M%S_%f}"
    if not is_sqlite(target):
        return _replace_tables(backup, revision, target, aside, progress)
    path = Path(describe(target)).resolve()
    if path.exists() and path.samefile(file):
        raise OperatorError(f"{file} is the database itself. Name a backup.")
    try:
        return _replace_file(backup, path, path.with_name(f"{path.name}.{aside}"))
    except OSError as error:
        raise OperatorError(f"Cannot replace {path}: {error.strerror}.") from None


def _replace_file(backup: URL, path: Path, aside: Path) -> str | None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".mucki-restore-", dir=path.parent) as folder:
        ready = Path(folder, "restored.db")
        backups.write(backup, ready)
        if existed := path.exists():
            _check_unused(path)
            with suppress(AttributeError, PermissionError):  # Root may be restoring for the server's user.
                os.chown(ready, path.stat().st_uid, path.stat().st_gid)
        # The logs go first, as the new file must never meet them.
        for old, new in zip(backups.logs_of(path), backups.logs_of(aside), strict=True):
            with suppress(FileNotFoundError):
                old.rename(new)
        if existed:
            _keep_as(path, aside)
        backups.sync(path.parent)
        ready.replace(path)
        backups.sync(path.parent)
    return str(aside) if existed else None


def _keep_as(path: Path, aside: Path) -> None:
    """It keeps its own name too until it is replaced, or a crash just now would let a server begin with nothing."""
    try:
        aside.hardlink_to(path)
    except OSError:
        shutil.copy2(path, aside)
        backups.sync(aside)


def _check_unused(path: Path) -> None:
    """This also merges the log that a crash has left. A database that is damaged is in nobody's use."""
    try:
        with closing(sqlite3.connect(path, timeout=_SECONDS_TO_LET_GO, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise _in_use(str(path)) from None


def _replace_tables(backup: URL, revision: str, target: URL, aside: str, progress: Progress) -> str | None:
    """In one transaction."""
    with direct_connection(backup) as reader, direct_connection(target) as writer:
        give_up = time.monotonic() + _SECONDS_TO_LET_GO
        while writer.scalar(_OTHER_SESSIONS):
            if time.monotonic() > give_up:
                raise _in_use(describe(target))
            time.sleep(0.05)
        begin_writing(writer)
        tables = inspect(writer).get_table_names()
        if tables and not backups.OWN_TABLES.issubset(tables):
            raise OperatorError(f"{describe(target)} holds another program's tables. Name mucki's with --database.")
        if tables:
            writer.exec_driver_sql(f"CREATE SCHEMA {aside}")
        for name in tables:
            writer.exec_driver_sql(f"ALTER TABLE {writer.dialect.identifier_preparer.quote(name)} SET SCHEMA {aside}")
        migrate.upgrade_in(writer, target, revision)
        transfer.copy_rows(reader, writer, target, progress)
        writer.exec_driver_sql("COMMIT")
    return f"the schema {aside}" if tables else None


def _in_use(location: str) -> OperatorError:
    return OperatorError(
        f"{location} is in use. Stop every server, worker and other client first, and connect past any pooler; "
        "nothing was changed."
    )
