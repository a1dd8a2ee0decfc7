"""Removes the copies of erased text that SQLite keeps in spite of `secure_delete`.

There are two kinds. The write-ahead log has older versions of each page. And when SQLite moves rows from one page to
another, it can leave their bytes behind in the unused middle of the first page. About one row in a thousand has such a
copy, and deleting the row does not reach it.

These functions block, and no other write of this process may run meanwhile.
"""

import os

from sqlalchemy import Connection, text

from mucki.base.db.connect import LOG_SIZE_LIMIT
from mucki.base.db.schema import metadata

# Every write waits while the tables are rewritten. Three of this size take about a fifth of a second.
LARGEST_TABLE_TO_REWRITE = 10_000
_PERSONAL_COLUMNS = {"name", "email"}


def rewrite_personal_tables(connection: Connection) -> None:
    """Empties each table that holds names, which zeroes all its pages, and puts its rows back."""
    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    connection.exec_driver_sql("PRAGMA temp_store = MEMORY")
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        for name in (table.name for table in metadata.tables.values() if _PERSONAL_COLUMNS & set(table.c.keys())):
            if not connection.scalar(text(f"SELECT 1 FROM {name} LIMIT 1 OFFSET {LARGEST_TABLE_TO_REWRITE}")):
                connection.exec_driver_sql(f"CREATE TEMP TABLE kept AS SELECT * FROM {name}")
                connection.exec_driver_sql(f"DELETE FROM {name}")
                connection.exec_driver_sql(f"INSERT INTO {name} SELECT * FROM kept")
                connection.exec_driver_sql("DROP TABLE kept")
        connection.commit()
    finally:
        connection.rollback()
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")


def cut_log(connection: Connection, path: str) -> bool:
    """Cuts a log that has just been merged down to one page. False if a reader or another writer was in the way.

    A TRUNCATE checkpoint would do this too. But it goes on without the write lock if it cannot get it, which is when
    SQLite's WAL-reset bug can strike. Instead, the first commit after a merge starts the log anew, and cuts it.
    """
    connection.exec_driver_sql("PRAGMA journal_size_limit = 0").close()
    try:
        connection.exec_driver_sql("PRAGMA user_version = 0")  # A commit that changes nothing.
    finally:
        connection.exec_driver_sql(f"PRAGMA journal_size_limit = {LOG_SIZE_LIMIT}").close()
    page_size = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
    return bool(os.path.getsize(f"{path}-wal") < 2 * page_size)
