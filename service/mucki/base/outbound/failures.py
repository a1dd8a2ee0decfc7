"""Counts the attempts to deliver that failed. It is stored, so that every server reports those of every worker."""

from sqlalchemy import BigInteger, Column, Text, bindparam, insert, select, update

from mucki.base.db.schema import table
from mucki.base.db.transaction import Sql

failed_deliveries = table(
    "failed_deliveries", Column("kind", Text, primary_key=True), Column("attempts", BigInteger, nullable=False)
)

_ONE_MORE = (
    update(failed_deliveries)
    .where(failed_deliveries.c.kind == bindparam("of_kind"))
    .values(attempts=failed_deliveries.c.attempts + 1)
    .returning(failed_deliveries.c.kind)
)
_ADD = insert(failed_deliveries)
_ALL = select(failed_deliveries)


def count(db: Sql, kind: str) -> None:
    """Call it last in its write, as it locks a row that many want."""
    if not db.rows(_ONE_MORE, of_kind=kind):
        db.run(_ADD, kind=kind, attempts=1)


def by_kind(db: Sql) -> dict[str, int]:
    return {kind: int(attempts) for kind, attempts in db.rows(_ALL)}
