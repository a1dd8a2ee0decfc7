"""The workers' shared heartbeat, which shows since when the service has been up without a break."""

from sqlalchemy import bindparam, case, insert, select, update

from mucki.store.tables import heartbeat
from mucki.store.transaction import Statement, Tx

_NOW = bindparam("now", type_=heartbeat.c.beat_at.type)
_AFTER_A_GAP = heartbeat.c.beat_at < bindparam("gap_before")
_BEAT = Statement(
    update(heartbeat).values(
        up_since=case((_AFTER_A_GAP, _NOW), else_=heartbeat.c.up_since),
        beat_at=case((heartbeat.c.beat_at < _NOW, _NOW), else_=heartbeat.c.beat_at),
    )
)
_FIRST_BEAT = Statement(insert(heartbeat))
_READ = Statement(select(heartbeat.c.up_since))


def beat(tx: Tx, now: int, longest_gap: int) -> None:
    if not tx.run(_BEAT, now=now, gap_before=now - longest_gap):
        tx.run(_FIRST_BEAT, id=1, beat_at=now, up_since=now)


def up_since(tx: Tx) -> int | None:
    since: int | None = tx.value(_READ)
    return since
