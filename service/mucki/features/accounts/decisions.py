"""A log of the decisions that protect a person, such as deleting an account or revoking a token.

A restore carries over the decisions that the replaced database has logged and the backup has not. Comparing the two
databases alone would not do: an account that only the backup has may have been deleted, or the backup may be the newer
of the two. An entry holds only a hash of the decision's kind and ids, so it names nobody and outlasts an account.
"""

from typing import Literal

from sqlalchemy import insert

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.jobs.expiry import expire_rows
from mucki.features.accounts.tables import decisions
from mucki.match.times import DAY

KEPT = 400 * DAY
FORGET_DECISIONS = expire_rows(decisions, decisions.c.created_at, KEPT)

# The ids are those of an account, club, tournament, game, token, share or receiver. `removed`, `kept out` and `role`
# have two: the club, tournament or game, and the account. `blocked` has only the account that made the block.
Kind = Literal[
    "deleted",
    "revoked",
    "renamed",
    "new code",
    "unlisted",
    "suspended",
    "email",
    "blocked",
    "removed",
    "kept out",
    "role",
]
_ERASING: tuple[Kind, ...] = ("deleted", "renamed", "email")


def note(ctx: Context, kind: Kind, *ids: str) -> None:
    """Call it in the write that carries the decision out. `restoring/carrying.py` must know how to repeat it."""
    ctx.db.execute(insert(decisions).values(id=codes.new_id(), subject=subject_of(kind, *ids), created_at=ctx.now()))
    if kind in _ERASING:
        ctx.db.wipe()


def subject_of(kind: Kind, *ids: str) -> str:
    return codes.digest("|".join([kind, *ids]))[:32]
