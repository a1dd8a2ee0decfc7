"""Limits the mails that anybody can have sent to an address, so that nobody can flood an inbox.

The count is by inbox, whoever asks and from wherever. A row holds only a hash of the address, and is kept for a day.
"""

from typing import NamedTuple

from sqlalchemy import insert, select

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.jobs.expiry import expire_rows
from mucki.features.mail.tables import inbox_mails
from mucki.match.times import DAY, HOUR

FORGET_MAILS = expire_rows(inbox_mails, inbox_mails.c.created_at, DAY)


class Limit(NamedTuple):
    """Each is counted by itself, so that confirmations cannot use up the sign-ins."""

    name: str
    an_hour: int
    a_day: int


SIGN_INS = Limit("sign-in", 5, 10)
CONFIRMATIONS = Limit("confirmation", 10, 20)


def admit(ctx: Context, limit: Limit, email: str) -> bool:
    """In a write. Counts one more mail, or returns False if the inbox has had enough.

    The sender of the request must not be told which, as that would show that others have used the address.
    """
    local, _, domain = email.lower().rpartition("@")
    # Most providers deliver ada+x@ to ada@, and some a.da@ too.
    inbox = codes.digest(f"{limit.name}|{local.partition('+')[0].replace('.', '')}@{domain}")
    now, sent = ctx.now(), inbox_mails.c.created_at
    times = ctx.db.scalars(select(sent).where(inbox_mails.c.inbox == inbox, sent > now - DAY)).all()
    if len(times) >= limit.a_day or sum(time > now - HOUR for time in times) >= limit.an_hour:
        return False
    ctx.db.execute(insert(inbox_mails).values(id=codes.new_id(), inbox=inbox, created_at=now))
    return True
