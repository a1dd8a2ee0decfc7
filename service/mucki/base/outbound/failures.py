"""Counts the attempts to deliver that failed. It is stored, so that every server reports those of every worker."""

from sqlalchemy import BigInteger, Column, Text, insert, select, update

from mucki.base.db.schema import table
from mucki.base.db.transaction import Db

failed_deliveries = table(
    "failed_deliveries", Column("kind", Text, primary_key=True), Column("attempts", BigInteger, nullable=False)
)


def count(db: Db, kind: str) -> None:
    """Call it last in its write, as it locks a row that many want."""
    counter = update(failed_deliveries).where(failed_deliveries.c.kind == kind)
    if not db.scalar(counter.values(attempts=failed_deliveries.c.attempts + 1).returning(failed_deliveries.c.attempts)):
        db.execute(insert(failed_deliveries).values(kind=kind, attempts=1))


def by_kind(db: Db) -> dict[str, int]:
    return {row.kind: row.attempts for row in db.execute(select(failed_deliveries))}
