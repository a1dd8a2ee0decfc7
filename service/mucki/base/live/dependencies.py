"""What a response was made from, so that a long poll knows when to make it again."""

import math
from dataclasses import dataclass, field

from mucki.base.subjects import Subject


def account_subject(account: str) -> Subject:
    """Woken when the account changes, or anything that is its own: its tokens, or its lists of games and clubs."""
    return Subject("account", account)


@dataclass(slots=True)
class Dependencies:
    """A query adds to them with `Db.depends_on`. The writes to the same rows call `Db.wake` with the same subject."""

    # The hub's clock before the first query.
    since: int
    subjects: set[Subject] = field(default_factory=set)
    # When the response changes without any write, by `Context.now`.
    expires_at: float = math.inf
    # The bytes in the response's body. For a 304, those in the body that was not sent.
    size: int = 0
