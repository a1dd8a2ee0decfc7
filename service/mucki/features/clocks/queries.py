from sqlalchemy import bindparam, case, delete, insert, select, update

from mucki.base.db.transaction import Sql
from mucki.features.clocks.tables import heartbeat, vacations

_NOW = bindparam("now", type_=heartbeat.c.beat_at.type)
_AFTER_A_GAP = heartbeat.c.beat_at < bindparam("gap_before")
_BEAT = (
    update(heartbeat)
    .values(
        up_since=case((_AFTER_A_GAP, _NOW), else_=heartbeat.c.up_since),
        beat_at=case((heartbeat.c.beat_at < _NOW, _NOW), else_=heartbeat.c.beat_at),
    )
    .returning(heartbeat.c.id)
)
_FIRST_BEAT = insert(heartbeat)
_UP_SINCE = select(heartbeat.c.up_since)

_ITS_VACATION = vacations.c.account_id == bindparam("account")
_RUNNING_VACATION = select(vacations.c.until).where(_ITS_VACATION, vacations.c.until > bindparam("now"))
_ADD_VACATION = insert(vacations)
_REMOVE_VACATION = delete(vacations).where(_ITS_VACATION)


def beat(db: Sql, now: int, longest_gap: int) -> None:
    if not db.rows(_BEAT, now=now, gap_before=now - longest_gap):
        db.run(_FIRST_BEAT, id=1, beat_at=now, up_since=now)


def up_since(db: Sql) -> int | None:
    since: int | None = db.value(_UP_SINCE)
    return since


def away_until(db: Sql, account: str, now: int) -> int | None:
    until: int | None = db.value(_RUNNING_VACATION, account=account, now=now)
    return until


def set_away_until(db: Sql, account: str, until: int | None) -> None:
    db.run(_REMOVE_VACATION, account=account)
    if until:
        db.run(_ADD_VACATION, account_id=account, until=until)
