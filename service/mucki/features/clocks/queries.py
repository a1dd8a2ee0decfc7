from sqlalchemy import delete, insert, select

from mucki.base.db.transaction import Db
from mucki.base.live.dependencies import account_subject
from mucki.features.clocks.tables import vacations


def away_until(db: Db, account: str, now: int) -> int | None:
    until: int | None = db.scalar(
        select(vacations.c.until).where(vacations.c.account_id == account, vacations.c.until > now)
    )
    if until:
        db.expires_at(until)
    return until


def set_away_until(db: Db, account: str, until: int | None) -> None:
    db.execute(delete(vacations).where(vacations.c.account_id == account))
    db.wake(account_subject(account))
    if until:
        db.execute(insert(vacations).values(account_id=account, until=until))
