"""Reads database URLs, and makes the blocking SQLAlchemy engine that the commands and SQLite use."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import orjson
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from mucki.base.db.failures import first_line, sqlite_error
from mucki.base.errors import OperatorError

# How long a request or a job waits for a lock, and how long an operator's command does.
LOCK_WAIT_SECONDS, _COMMAND_LOCK_WAIT_SECONDS = 5, 20
LOG_SIZE_LIMIT = 64 << 20
# A process that vanished with a game locked must not keep it, and no commit may be answered before it is on disk.
# With `local`, the settings last for one transaction, and otherwise for the session.
POSTGRESQL_SETTINGS = text(f"""
    SELECT set_config('lock_timeout', '{LOCK_WAIT_SECONDS}s', :local),
        set_config('idle_in_transaction_session_timeout', '60s', :local),
        CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', :local) END
""")
_POSTGRESQL_DEFAULTS = {"connect_timeout": "5", "keepalives_idle": "30", "tcp_user_timeout": "20000"}


def parse_url(written: str) -> URL:
    try:
        url = make_url(written)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        if "@" in (url.host or ""):  # The rest of the password would be shown as the host.
            raise OperatorError("In a database URL, write an @ in the password as %40.")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise OperatorError("A database URL looks like sqlite:///path/to/mucki.db or postgresql://user:pass@host/name.")
    if url.host or url.database in (None, "", ":memory:"):
        raise OperatorError("A SQLite URL must name a file, as in sqlite:///mucki.db or sqlite:////srv/mucki.db.")
    return URL.create("sqlite", database=str(Path(os.path.expanduser(str(url.database))).absolute()))


def parse_listen_url(written: str | None) -> URL | None:
    with suppress(OperatorError):
        if not (url := parse_url(written) if written else None) or not is_sqlite(url):
            return url
    raise OperatorError("MUCKI_LISTEN_DATABASE_URL must look like postgresql://user:pass@host/name.")


def is_sqlite(url: URL) -> bool:
    return url.drivername == "sqlite"


def describe(url: URL) -> str:
    """Where the data lives, without a password."""
    if is_sqlite(url):
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def create_file(url: URL) -> None:
    """Makes a SQLite file that only its owner can read, as it holds the secrets of running games."""
    if is_sqlite(url) and not (path := Path(str(url.database))).exists():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        except OSError as error:
            raise unusable(url, error) from None


def engine_options(url: URL) -> dict[str, Any]:
    """The arguments of `create_engine` that the server and the commands share."""
    options = {"hide_parameters": True, "json_serializer": _to_json, "json_deserializer": orjson.loads}
    if is_sqlite(url):
        return options
    # Behind a pooler such as PgBouncer, a prepared statement would stay in a session that others get.
    return {**options, "connect_args": {"prepare_threshold": None}, "use_native_hstore": False}


def _to_json(value: Any) -> str:
    return orjson.dumps(value).decode()


def blocking_engine(url: URL, sqlite_lock_wait: float) -> Engine:
    """Its connections are in autocommit mode, so that `begin_writing` can choose the kind of transaction."""
    options = {**engine_options(url), "isolation_level": "AUTOCOMMIT"}
    if not is_sqlite(url):
        return create_engine(with_postgresql_defaults(url), **options)
    engine = create_engine(url, connect_args={"timeout": sqlite_lock_wait}, max_overflow=-1, **options)
    event.listen(engine, "connect", lambda connection, _: set_up_sqlite(connection))
    return engine


@contextmanager
def direct_connection(url: URL) -> Iterator[Connection]:
    """A blocking connection of its own, for the operator's commands that work on a whole database."""
    try:
        engine = blocking_engine(url, _COMMAND_LOCK_WAIT_SECONDS)
    except ArgumentError as error:
        raise unusable(url, error) from None
    try:
        with engine.connect() as connection:
            yield connection
    except (SQLAlchemyError, OSError) as error:
        raise unusable(url, error) from None
    finally:
        engine.dispose()


class CorruptDatabase(OperatorError):
    """SQLite cannot make sense of the file."""


def unusable(url: URL, error: BaseException) -> OperatorError:
    kind = CorruptDatabase if sqlite_error(error).startswith(("CORRUPT", "NOTADB")) else OperatorError
    return kind(f"Cannot use the database {describe(url)}: {first_line(error)}")


def begin_writing(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
        connection.execute(POSTGRESQL_SETTINGS, {"local": True})


def with_postgresql_defaults(url: URL) -> URL:
    return url.set(query={**_POSTGRESQL_DEFAULTS, **url.query, "client_encoding": "utf8"})


def use_wal(connection: Connection) -> None:
    """Switches the file to write-ahead logging. SQLite does not wait for other processes here, so this retries."""
    give_up = time.monotonic() + _COMMAND_LOCK_WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
            return
        except DBAPIError as error:
            if not sqlite_error(error).startswith("BUSY") or time.monotonic() > give_up:
                raise
            time.sleep(0.05)


def leave_one_file(url: URL) -> None:
    """SQLite's last connection merges the log and removes it. Of several that close at once, none is the last."""
    if is_sqlite(url) and Path(f"{url.database}-wal").exists():
        with direct_connection(url) as connection:
            connection.exec_driver_sql("PRAGMA schema_version")


def set_up_sqlite(connection: sqlite3.Connection) -> None:
    # fullfsync is for macOS, whose plain fsync leaves data in the drive's cache. secure_delete zeroes deleted rows.
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
    connection.execute("PRAGMA wal_autocheckpoint = 0")  # See `Sqlite._merge_log`.
    connection.execute(f"PRAGMA journal_size_limit = {LOG_SIZE_LIMIT}")  # A log that has grown shrinks again.
