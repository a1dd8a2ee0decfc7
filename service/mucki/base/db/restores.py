"""When the database went back to a backup, and where a client that has seen more than is left must go on."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from sqlalchemy import BigInteger, Column, func, insert, select

from mucki.base.db.schema import table
from mucki.base.db.transaction import Db
from mucki.jsontext import Json
from mucki.match.times import rfc3339

# `read(db, subject's id, after, limit)` gives items of a list that is numbered by `seq`, each with its `time`.
Read = Callable[[Db, str, int, int], Sequence[Json]]

restores = table("restores", Column("restored_at", BigInteger, primary_key=True, autoincrement=False))


def note(db: Db, now: int) -> None:
    db.execute(insert(restores).values(restored_at=now))


def resume_after(db: Db, read: Read, subject_id: str, after: int) -> int:
    """`after` itself, unless a restore has taken that item away.

    Then the last item that is left comes again, so that the client has something to notice.
    """
    if (
        not after
        or (restored_at := db.scalar(select(func.max(restores.c.restored_at)))) is None
        or read(db, subject_id, after - 1, 1)
    ):
        return after

    def is_from_later(seq: int) -> bool:
        return all(item["time"] >= rfc3339(restored_at) for item in read(db, subject_id, seq - 1, 1))

    kept = bisect_left(range(1, after), True, key=is_from_later)
    return max(kept - 1, 0)
