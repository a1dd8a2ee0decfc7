"""A new name that leaves no trace of the old one, as a leader or the operator gives it."""

from sqlalchemy import bindparam, update

from mucki.base.context import Context
from mucki.features.accounts import decisions
from mucki.features.accounts import service as accounts
from mucki.features.blocks.tables import blocks
from mucki.features.games import of_account
from mucki.features.games.tables import seats
from mucki.match.model import STATUSES

_ACCOUNT = bindparam("account", type_=seats.c.account_id.type)
_NAME_ITS_SEATS = update(seats).where(seats.c.account_id == _ACCOUNT)
_NAME_ITS_INVITATIONS = update(seats).where((seats.c.invited_id == _ACCOUNT) | (seats.c.declined_id == _ACCOUNT))
_NAME_IT_IN_BLOCKS = update(blocks).where(blocks.c.blocked_id == _ACCOUNT, blocks.c.name.is_not(None))


def rename_everywhere(ctx: Context, account: str, name: str) -> None:
    """Its seats lose the names of their own."""
    of_account.lock_with_games(ctx, account, STATUSES)
    ctx.db.run(_NAME_ITS_SEATS, account=account, name=None)
    for statement in (_NAME_ITS_INVITATIONS, _NAME_IT_IN_BLOCKS):
        ctx.db.run(statement, account=account, name=name)
    accounts.change(ctx, account, {"name": name})
    decisions.note(ctx, "renamed", account)  # Also if only its seats have lost their names.
