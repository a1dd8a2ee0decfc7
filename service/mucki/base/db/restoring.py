"""Puts a backup in a database's place. What was there is set aside, and never deleted."""

import glob
import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, inspect, text

from mucki.base.db import backups, migrate, transfer
from mucki.base.db.connect import begin_writing, describe, direct_connection, is_sqlite
from mucki.base.errors import OperatorError
from mucki.progress import Progress

_SECONDS_TO_LET_GO = 1
_ASIDE = "before_restore_"
_OTHER_SESSIONS = text(
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND usename = current_user AND pid != pg_backend_pid()"
)


def restore(file: Path, target: URL, progress: Progress, amend: Callable[[Path], None] = lambda _: None) -> str | None:
    """Says where the old data is, if there was any.

    `amend` is given a copy of the backup to change, while the target is still in place and nobody uses it. So no crash
    can leave a backup in service that is only half amended.
    """
    backup = backups.url_of(file)
    if not file.is_file():
        raise OperatorError(f"There is no file {file}. Name one that `mucki db backup` wrote.")
    if fault := backups.fault_of(backup):
        raise OperatorError(f"{file} {fault}. Name a sound one that `mucki db backup` wrote; nothing was changed.")
    migrate.revision_of(backup)
    aside = f"{_ASIDE}{datetime.now(UTC):%Y%m%d_%H%M%S_%f}"
    path = Path(describe(target)).resolve() if is_sqlite(target) else None
    if path and path.exists() and path.samefile(file):
        raise OperatorError(f"{file} is the database itself. Name a backup.")
    try:
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".mucki-restore-", dir=path and path.parent) as folder:
            _check_unused(target)
            backups.write(backup, ready := Path(folder, "restored.db"))
            amend(ready)
            _check_unused(target)
            if path:
                return _replace_file(ready, path, path.with_name(f"{path.name}.{aside}"))
            return _replace_tables(backups.url_of(ready), target, aside, progress)
    except OSError as error:
        raise OperatorError(f"Cannot replace {describe(target)}: {error.strerror}.") from None


def set_aside(url: URL) -> list[str]:
    """The files or schemas that earlier restores have left."""
    if is_sqlite(url):
        path = Path(describe(url)).resolve()
        return sorted(map(str, path.parent.glob(f"{glob.escape(path.name)}.{_ASIDE}*[0-9]")))
    with direct_connection(url) as connection:
        return [f"the schema {name}" for name in inspect(connection).get_schema_names() if name.startswith(_ASIDE)]


def _replace_file(ready: Path, path: Path, aside: Path) -> str | None:
    backups.sync(ready)
    if existed := path.exists():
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


def _check_unused(target: URL) -> None:
    if not is_sqlite(target):
        with direct_connection(target) as connection:
            give_up = time.monotonic() + _SECONDS_TO_LET_GO
            while connection.scalar(_OTHER_SESSIONS):
                if time.monotonic() > give_up:
                    raise _in_use(describe(target))
                time.sleep(0.05)
    elif (path := Path(describe(target))).exists():
        _check_file_unused(path)


def _check_file_unused(path: Path) -> None:
    """This also merges the log that a crash has left. A database that is damaged is in nobody's use."""
    try:
        with closing(sqlite3.connect(path, timeout=_SECONDS_TO_LET_GO, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise _in_use(str(path)) from None


def _replace_tables(backup: URL, target: URL, aside: str, progress: Progress) -> str | None:
    """In one transaction."""
    revision = migrate.revision_of(backup)
    with direct_connection(backup) as reader, direct_connection(target) as writer:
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
        writer.commit()
    return f"the schema {aside}" if tables else None


def _in_use(location: str) -> OperatorError:
    return OperatorError(
        f"{location} is in use. Stop every server, worker and other client first, and connect past any pooler; "
        "nothing was changed."
    )
