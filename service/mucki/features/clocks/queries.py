from sqlalchemy import bindparam, delete, insert, select

from mucki.base.db.transaction import Sql
from mucki.features.clocks.tables import vacations

_ITS_VACATION = vacations.c.account_id == bindparam("account")
_RUNNING_VACATION = select(vacations.c.until).where(_ITS_VACATION, vacations.c.until > bindparam("now"))
_ADD_VACATION = insert(vacations)
_REMOVE_VACATION = delete(vacations).where(_ITS_VACATION)


def away_until(db: Sql, account: str, now: int) -> int | None:
    until: int | None = db.value(_RUNNING_VACATION, account=account, now=now)
    return until


def set_away_until(db: Sql, account: str, until: int | None) -> None:
    db.run(_REMOVE_VACATION, account=account)
    if until:
        db.run(_ADD_VACATION, account_id=account, until=until)
