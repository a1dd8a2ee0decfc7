"""Brings a database to this release's schema with Alembic."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import SQLAlchemyError

from mucki.problems import OperatorError
from mucki.store.connect import create_file, use_wal
from mucki.store.database import Store, first_line

_MIGRATION_LOCK = int.from_bytes(b"mucki")


def alembic_config(connection: Connection | None = None) -> Any:
    from alembic.config import Config  # Imported late, as serving has no use for Alembic.

    package = Path(__file__).resolve().parents[1]
    in_wheel, in_checkout = package / "migrations", package.parents[1] / "migrations"
    config = Config()
    config.set_main_option("script_location", str(in_wheel if in_wheel.is_dir() else in_checkout).replace("%", "%%"))
    # Alembic gets a connection and no URL, because a % in a password would break its configuration parser.
    config.attributes["connection"] = connection
    return config


def upgrade(store: Store, revision: str = "head") -> tuple[str | None, str | None]:
    """Migrates in one transaction, under a lock that lets one process at a time in. Gives the old and new revision."""
    from alembic import command

    with as_operator_error(store):
        create_file(store.url)
        with store.engine.connect() as connection:
            connection.detach()  # Its settings are changed here, so it must not go back to the pool.
            _known_revision(store, connection)
            if store.is_sqlite:
                use_wal(connection.connection.dbapi_connection)
                # Altering a table drops it and makes it anew, which must not touch the rows that refer to it.
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
                connection.exec_driver_sql(store.begin_write)
            else:
                connection.exec_driver_sql("SET lock_timeout = 0")
                connection.exec_driver_sql(store.begin_write)
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            before = _known_revision(store, connection)
            if before is None or revision == "head" or before < revision:
                command.upgrade(alembic_config(connection), revision)
            after = _known_revision(store, connection)
            connection.exec_driver_sql("COMMIT")
    return before, after


def revision_of(store: Store) -> str:
    """Of a database that must exist already."""
    revision = None
    if not store.is_sqlite or Path(store.location).exists():
        with as_operator_error(store), store.engine.connect() as connection:
            revision = _known_revision(store, connection)
    if revision is None:
        raise OperatorError(f"There is no mucki database at {store.location}. Name yours with --database.")
    return revision


def require_current(store: Store) -> None:
    if revision_of(store) != _revisions()[0]:
        raise OperatorError(f"{store.location} is from an older release. Run `mucki db upgrade` first.")


@contextmanager
def as_operator_error(store: Store) -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, OSError, store.engine.dialect.loaded_dbapi.Error) as error:
        raise OperatorError(f"Cannot use the database {store.location}: {first_line(error)}") from None


def _revisions() -> list[str]:
    """Newest first."""
    from alembic.script import ScriptDirectory

    return [script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()]


def _known_revision(store: Store, connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    known = _revisions()
    if revision not in (None, *known):
        raise OperatorError(
            f"The database {store.location} is from a newer release of mucki (schema {revision}, and this release "
            f"knows up to {known[0]}). It was left untouched. Upgrade mucki to use it."
        )
    return revision
