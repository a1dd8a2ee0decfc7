"""From a database URL to a SQLAlchemy engine whose connections are set up for durable writes."""

import os
import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from mucki.problems import OperatorError

LOCK_WAIT_SECONDS = 20
_POOL = {"pool_size": 16, "max_overflow": 0, "pool_timeout": 10, "pool_use_lifo": True, "pool_reset_on_return": None}
_POSTGRESQL_DEFAULTS = {"connect_timeout": "5", "keepalives_idle": "30", "tcp_user_timeout": "20000"}


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise OperatorError("A database URL looks like sqlite:///path/to/mucki.db or postgresql://user:pass@host/name.")
    if url.host or url.database in (None, "", ":memory:"):
        raise OperatorError("A SQLite URL must name a file, as in sqlite:///mucki.db or sqlite:////srv/mucki.db.")
    return URL.create("sqlite", database=str(Path(str(url.database)).expanduser().absolute()))


def describe(url: URL) -> str:
    """Where the data lives, without a password."""
    if url.drivername == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def create_file(url: URL) -> None:
    """Makes a SQLite file that only its owner can read, as it holds the secrets of running games."""
    if url.drivername == "sqlite" and not (path := Path(str(url.database))).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))


def make_engine(url: URL) -> Engine:
    """Connections are in autocommit mode: whoever wants a transaction says BEGIN, and so chooses its kind."""
    if url.drivername == "sqlite":
        arguments = {"timeout": LOCK_WAIT_SECONDS, "check_same_thread": False}
        engine = create_engine(url, isolation_level="AUTOCOMMIT", paramstyle="named", connect_args=arguments, **_POOL)
        event.listen(engine, "connect", _set_up_sqlite)
    else:
        url = url.set(query={**_POSTGRESQL_DEFAULTS, **url.query, "client_encoding": "utf8"})
        engine = create_engine(url, isolation_level="AUTOCOMMIT", **_POOL)
        event.listen(engine, "connect", _set_up_postgresql)
    return engine


def use_wal(connection: Any) -> None:
    """The mode stays with the file. Changing it does not wait for other processes, so this does."""
    give_up = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.05)


def _set_up_sqlite(connection: Any, _: object) -> None:
    # fullfsync is for macOS, whose plain fsync leaves data in the drive's cache. secure_delete wipes erased ages.
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = FAST"):
        connection.execute(f"PRAGMA {pragma}")


def _set_up_postgresql(connection: Any, _: object) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
    # A process that vanished with a game locked must not keep it.
    connection.execute("SET idle_in_transaction_session_timeout = '60s'")
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
    )
