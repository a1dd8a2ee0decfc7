"""Brings a database to this release's schema with Alembic."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, inspect, text

from mucki.base.db.connect import begin_writing, create_file, describe, direct_connection, is_sqlite, use_wal
from mucki.base.errors import OperatorError

_MIGRATION_LOCK = int.from_bytes(b"mucki")
# A SQLite file with an older schema still holds deleted text on its free pages.
_WIPES_SINCE = "0013"


class NewerSchema(OperatorError):
    pass


def upgrade(url: URL, revision: str = "head") -> tuple[str | None, str | None]:
    """Returns the old and the new revision."""
    with transaction(url, may_vacuum=revision == "head") as connection:
        return upgrade_in(connection, url, revision)


@contextmanager
def transaction(url: URL, *, may_vacuum: bool = True) -> Iterator[Connection]:
    """The one transaction in which all pending migrations run. A lock lets only one process at a time have it."""
    create_file(url)
    with direct_connection(url) as connection, ExitStack() as afterwards:
        found = _known_revision(url, connection)
        if is_sqlite(url):
            use_wal(connection)
            if found and found < _revisions()[0]:
                afterwards.enter_context(_temporary_files_in(Path(describe(url)).resolve().parent, connection))
            if found and found < _WIPES_SINCE and may_vacuum:
                connection.exec_driver_sql("VACUUM")  # Before the migration, so that a crash in between cannot skip it.
            # Altering a table drops it and makes it anew, which must not touch the rows that refer to it.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            begin_writing(connection)
        else:
            begin_writing(connection)
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        yield connection
        connection.commit()


@contextmanager
def _temporary_files_in(folder: Path, connection: Connection) -> Iterator[None]:
    """SQLite's temporary files can be as large as the database, and the usual folder for them is often small."""
    quoted = str(folder).replace("'", "''")
    connection.exec_driver_sql(f"PRAGMA temp_store_directory = '{quoted}'")
    try:
        yield
    finally:
        connection.rollback()
        connection.exec_driver_sql("PRAGMA temp_store_directory = ''")


@contextmanager
def read_only_connection(url: URL) -> Iterator[Connection]:
    """A connection for Alembic's commands that only read. It takes no lock."""
    create_file(url)
    with direct_connection(url) as connection:
        _known_revision(url, connection)
        yield connection


def _alembic_config(connection: Connection) -> Any:
    from alembic.config import Config  # Imported late, as serving has no use for Alembic.

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_folder()).replace("%", "%%"))
    return config


def upgrade_in(connection: Connection, url: URL, revision: str) -> tuple[str | None, str | None]:
    """Migrates in the connection's open transaction."""
    before = _known_revision(url, connection)
    if before is None or before < (_revisions()[0] if revision == "head" else revision):
        from alembic import command

        command.upgrade(_alembic_config(connection), revision)
    return before, _known_revision(url, connection)


def revision_of(url: URL) -> str:
    """Of a database that must exist already."""
    revision = None
    if not is_sqlite(url) or Path(describe(url)).exists():
        with direct_connection(url) as connection:
            revision = _known_revision(url, connection)
    if revision is None:
        raise OperatorError(f"There is no mucki database at {describe(url)}. Name yours with --database.")
    return revision


def is_current(url: URL) -> bool:
    return revision_of(url) == _revisions()[0]


def require_current(url: URL) -> None:
    if not is_current(url):
        raise OperatorError(f"{describe(url)} is from an older release. Run `mucki db upgrade` first.")


def _revisions() -> list[str]:
    """Newest first. They are read from the files' names, as loading Alembic would slow every start."""
    return sorted((file.name.partition("_")[0] for file in (_folder() / "versions").glob("[0-9]*.py")), reverse=True)


def _folder() -> Path:
    package = Path(__file__).resolve().parents[2]
    in_wheel = package / "migrations"
    return in_wheel if in_wheel.is_dir() else package.parents[1] / "migrations"


def _known_revision(url: URL, connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    known = _revisions()
    if revision not in (None, *known):
        raise NewerSchema(
            f"The database {describe(url)} is from a newer release of mucki (schema {revision}, and this release "
            f"knows up to {known[0]}). It was left untouched. Upgrade mucki to use it."
        )
    return revision
