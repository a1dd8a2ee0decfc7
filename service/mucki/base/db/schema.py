"""What each feature's `tables.py` builds on. Only the migrations create tables, and a test holds the two together.

A time is stored as a BigInteger: microseconds since 1970, as in `match.times`.
"""

from typing import Any

from sqlalchemy import BigInteger, Column, Index, Integer, MetaData, Table, Text, text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite's stand-in for NOTIFY. It stays empty on PostgreSQL.
notices = Table("notices", metadata, Column("id", Integer, primary_key=True), Column("body", Text, nullable=False))


def table(name: str, *parts: Any) -> Table:
    # Without a rowid, SQLite keeps rows in the primary key's tree and has one tree less to write.
    return Table(name, metadata, *parts, sqlite_with_rowid=False)


# One row at most: when `mucki db backup` last succeeded.
last_backup = table("last_backup", Column("taken_at", BigInteger, primary_key=True, autoincrement=False))


def index_where_set(column: str) -> Index:
    is_set = text(f"{column} IS NOT NULL")
    return Index(None, column, sqlite_where=is_set, postgresql_where=is_set)
