"""A backup is a SQLite file, whatever the database is. It gets its name only once it is on disk and found sound."""

import os
import re
import shutil
import tempfile
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, delete, insert, inspect
from sqlalchemy.exc import DBAPIError

from mucki.base.db import migrate, transfer
from mucki.base.db.connect import CorruptDatabase, begin_writing, describe, direct_connection, is_sqlite
from mucki.base.db.failures import first_line
from mucki.base.db.schema import last_backup
from mucki.base.errors import OperatorError
from mucki.progress import Progress, unseen

OWN_TABLES = {"alembic_version", "accounts", "games", "seats", "events"}
_DATED = re.compile(r"mucki-\d{8}-\d{6}-\d{3}\.db")
_UNFINISHED = ".mucki-backup-"
_ABANDONED_AFTER_SECONDS = 6 * 3600


def url_of(path: Path) -> URL:
    return URL.create("sqlite", database=str(path.absolute()))


def logs_of(path: Path) -> list[Path]:
    """SQLite replays these into whatever file has that name."""
    return [Path(f"{path}-{kind}") for kind in ("wal", "shm", "journal")]


def write(source: URL, path: Path, progress: Progress = unseen) -> None:
    if os.path.lexists(path):
        raise OperatorError(f"{path} exists. Name a new file, so that no backup is overwritten.")
    if leftover := next((log for log in logs_of(path) if os.path.exists(log)), None):
        raise OperatorError(f"{leftover} is left from another database, and would damage this one. Name a new file.")
    if path.resolve() in logs_of(Path(describe(source)).resolve()):
        raise OperatorError(f"SQLite takes {path} for the database's own log, and would delete it. Name another file.")
    migrate.revision_of(source)
    try:
        _remove_abandoned(path.parent)
        with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=path.parent) as folder:
            partial = Path(folder, "unfinished")
            partial.touch(0o600)
            if is_sqlite(source):
                _vacuum(source, partial, path)
            else:
                transfer.copy(source, url_of(partial), progress)
            sync(partial)
            if fault := fault_of(url_of(partial)):
                raise OperatorError(
                    f"The copy of {describe(source)} {fault}, so it was not kept. Run `mucki doctor`, and guard the "
                    "backups that you have."
                )
            partial.rename(path)
            sync(path.parent)
    except OSError as error:
        raise OperatorError(f"Cannot write {path}: {error.strerror}.") from None


def write_dated(source: URL, folder: Path, progress: Progress = unseen) -> Path:
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise OperatorError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    path = folder / f"mucki-{datetime.now(UTC).strftime('%Y%m%d-%H%M%S-%f')[:-3]}.db"
    write(source, path, progress)
    return path


def note_taken(source: URL, now: int) -> None:
    """For `mucki doctor`. The backup is good even if the database cannot be written, or is from an older release."""
    with suppress(OperatorError), direct_connection(source) as connection:
        begin_writing(connection)
        connection.execute(delete(last_backup))
        connection.execute(insert(last_backup).values(taken_at=now))
        connection.commit()


def keep_last(newest: Path, count: int, source: URL) -> list[Path]:
    """Gives those that it has removed. Only dated ones count, and `newest` stays even if the clock has gone back."""
    dated = (path for path in newest.parent.iterdir() if _DATED.fullmatch(path.name) and path.is_file())
    spared = (newest.resolve(), Path(describe(source)).resolve())
    old = sorted((path for path in dated if path.resolve() not in spared), reverse=True)[count - 1 :]
    for path in old:
        try:
            for part in (*logs_of(path), path):
                part.unlink(missing_ok=True)
        except OSError as error:
            raise OperatorError(f"{newest} is written, but {path} cannot be removed: {error.strerror}.") from None
    return old


def fault_of(backup: URL) -> str | None:
    """Reads all of it. The answer completes "The file ..."."""
    try:
        return _fault_in(backup)
    except CorruptDatabase as error:
        cause = str(error).rpartition(": ")[2]
        if "not a database" in cause:
            return "is not a database (if it is compressed or encrypted, unpack it first)"
        return f"is damaged ({cause})"


def _fault_in(backup: URL) -> str | None:
    with direct_connection(backup) as connection:
        if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
            return "is damaged"
        if not OWN_TABLES.issubset(inspect(connection).get_table_names()):
            return "is no backup of mucki"
        if broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            return f"is damaged (a row of {broken[0]} lacks its row of {broken[2]})"
    return None


def sync(path: Path) -> None:
    """A file's content, or the names in a folder. Windows cannot open a folder, and needs no such step."""
    if path.is_file() or os.name != "nt":
        descriptor = os.open(path, os.O_RDWR if path.is_file() else os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _vacuum(source: URL, partial: Path, path: Path) -> None:
    with direct_connection(source) as connection:
        try:
            connection.exec_driver_sql("VACUUM INTO ?", (str(partial.absolute()),))
        except DBAPIError as error:  # Either side may be at fault.
            raise OperatorError(f"Cannot write {path} from {describe(source)}: {first_line(error)}.") from None


def _remove_abandoned(folder: Path) -> None:
    """What a backup that was killed has left."""
    for unfinished in folder.glob(f"{_UNFINISHED}*"):
        with suppress(OSError):
            last_write = max(path.stat().st_mtime for path in (unfinished, *unfinished.iterdir()))
            if time.time() - last_write > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(unfinished)
