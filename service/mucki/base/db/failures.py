"""Sorts database errors by their cause: an outage, a race with another write, or a bug."""

import sqlite3

from sqlalchemy.exc import DBAPIError, OperationalError

from mucki.base.errors import Outage

READ_ONLY = "25006"
_SQLITE_OUTAGES = ("BUSY", "LOCKED", "NOMEM", "READONLY", "CANTOPEN", "PROTOCOL")
# By the start of the SQLSTATE: the connection, signing in, a database that is not there, resources, a shutdown or
# cancellation, input and output, a read-only server, and a session that idled too long.
_POSTGRESQL_OUTAGES = ("08", "28", "3D", "53", "57", "58", READ_ONLY, "25P03")


class StorageFailure(Outage):
    """The disk is full or failing. Reads, and writes that need no new room, may still work."""


class ConnectionLost(Outage):
    """The connection broke during a statement, so nothing was committed. It may have died while idle in the pool."""


class UnsupportedText(Exception):
    """The database's encoding cannot hold a character that it was given."""


class Contention(Outage):
    """The database works, but other writes kept this write from going through."""


class Conflict(Contention):
    """Another write came first, so this one is rolled back and run again, a few times."""


class BrokenKey(Exception):
    """A unique or foreign key was violated. The write is retried, as another may have come first. Then it is a bug."""


class StatementFailed(Exception):
    """A bug, or a damaged database."""


# By SQLSTATE: a lock that never came, a serialization failure, a deadlock, a unique key and a foreign key; a full disk,
# an input or output error, and a character that the encoding lacks.
_BY_STATE = {"55P03": Contention, "40001": Conflict, "40P01": Conflict, "23505": BrokenKey, "23503": BrokenKey}
_BY_STATE |= {"53100": StorageFailure, "58030": StorageFailure, "22P05": UnsupportedText}


def first_line(error: BaseException) -> str:
    """The first line of the error's message. Later lines can quote a statement's values."""
    return " ".join(str(getattr(error, "orig", error)).strip().partition("\n")[0].split()) or type(error).__name__


def sqlite_error(error: BaseException) -> str:
    """SQLite's name for the error without its prefix, such as `BUSY_RECOVERY`. Empty for any other error."""
    return getattr(getattr(error, "orig", None), "sqlite_errorname", "").removeprefix("SQLITE_")


def translated(error: DBAPIError) -> Exception:
    """Our exception for a database error. Raise it `from None`, so that no stored value reaches the log."""
    if isinstance(error.orig, sqlite3.Error):
        if sqlite_error(error).startswith(("FULL", "IOERR")):
            return StorageFailure(first_line(error))
        if sqlite_error(error) == "CONSTRAINT_PRIMARYKEY":
            return BrokenKey(first_line(error))
        is_outage = sqlite_error(error).startswith(_SQLITE_OUTAGES)
    elif state := getattr(error.orig, "sqlstate", None):
        if kind := _BY_STATE.get(state):
            return kind(first_line(error))
        is_outage = state.startswith(_POSTGRESQL_OUTAGES)
    else:  # The server said nothing. Either it could not be reached, or the driver refused the statement.
        is_outage = isinstance(error, OperationalError)
    message = first_line(error)
    return Outage(message) if is_outage else StatementFailed(f"{type(error.orig).__name__}: {message}")
