"""Limits the mails that anybody can have sent to an address, so that nobody can flood an inbox.

The count is by inbox, whoever asks and from wherever. A row holds only a hash of the address, and is kept for a day.
"""

from collections.abc import Callable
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

    an_hour: int
    # Past this, one mail an hour still goes, so that a stranger's requests cannot lock the owner out for a day.
    a_day: int
    # Gives what is counted, for an address in lower case.
    inbox_of: Callable[[str], str]


def _any_spelling(email: str) -> str:
    """Most providers deliver ada+x@ to ada@, and some a.da@ too."""
    local, _, domain = email.rpartition("@")
    return f"confirmation {local.partition('+')[0].replace('.', '')}@{domain}"


# Only a confirmed address gets sign-in mails, so other spellings of it are no way round this limit.
SIGN_INS = Limit(5, 10, lambda email: f"sign-in {email}")
CONFIRMATIONS = Limit(10, 20, _any_spelling)


def admit(ctx: Context, limit: Limit, email: str) -> bool:
    """In a write. Counts one more mail, or returns False if the inbox has had enough.

    The sender of the request must not be told which, as that would show that others have used the address.
    """
    inbox = codes.digest(limit.inbox_of(email.lower()))
    now, sent = ctx.now(), inbox_mails.c.created_at
    times = ctx.db.scalars(select(sent).where(inbox_mails.c.inbox == inbox, sent > now - DAY)).all()
    if sum(time > now - HOUR for time in times) >= (limit.an_hour if len(times) < limit.a_day else 1):
        return False
    ctx.db.execute(insert(inbox_mails).values(id=codes.new_id(), inbox=inbox, created_at=now))
    return True
