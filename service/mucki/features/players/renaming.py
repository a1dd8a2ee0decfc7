"""A new name that leaves no trace of the old one, as a leader or the operator gives it."""

from sqlalchemy import Text, bindparam, func, or_, select, union_all, update

from mucki.base.context import Context
from mucki.base.jobs.stepwise import StepwiseJob
from mucki.features.accounts import decisions
from mucki.features.accounts import queries as account_queries
from mucki.features.blocks.tables import blocks
from mucki.features.games import of_account
from mucki.features.games import queries as game_queries
from mucki.features.games.tables import seats
from mucki.features.players import profile

_ACCOUNT, _NAME = bindparam("account", type_=Text), bindparam("new_name", type_=Text)
_ITS_NAMED_SEAT = (seats.c.account_id == _ACCOUNT) & seats.c.name.is_not(None)
_ITS_INVITATIONS = [
    (column == _ACCOUNT) & (func.coalesce(seats.c.name, "") != _NAME) for column in seats.c["invited_id", "declined_id"]
]
_GAMES_WITH_OLD_NAMES = union_all(
    *(select(seats.c.game_id).where(where) for where in (_ITS_NAMED_SEAT, *_ITS_INVITATIONS))
).limit(of_account.READ_AT_ONCE)
_NAME_SEATS = update(seats).where(seats.c.game_id == bindparam("game"))
_NAME_ITS_SEATS, _NAME_ITS_INVITATIONS = _NAME_SEATS.where(_ITS_NAMED_SEAT), _NAME_SEATS.where(or_(*_ITS_INVITATIONS))
_NAME_IT_IN_BLOCKS = update(blocks).where(blocks.c.blocked_id == _ACCOUNT, blocks.c.name.is_not(None))


def rename_everywhere(ctx: Context, account: str, name: str) -> None:
    """Also removes the nicknames that the account gave its seats."""
    RENAME_SEATS.begin(ctx, account)  # Before the rename's news, which leaves out seats that have a nickname.
    profile.change(ctx, account, {"name": name})
    ctx.db.run(_NAME_IT_IN_BLOCKS, account=account, name=name)
    decisions.note(ctx, "renamed", account)  # Also if only its seats have lost their names.


def _rename_some_seats(ctx: Context, account: str, _: str) -> str | None:
    if not (found := account_queries.by_id(ctx.db, account)):
        return None
    its = {"account": account, "new_name": found.name}
    game_ids = sorted({game_id for (game_id,) in ctx.db.rows(_GAMES_WITH_OLD_NAMES, **its)})
    for game in game_queries.lock_many(ctx.db, game_ids):
        ctx.db.run(_NAME_ITS_SEATS, game=game.id, **its, name=None)
        ctx.db.run(_NAME_ITS_INVITATIONS, game=game.id, **its, name=found.name)
        ctx.db.wipe()
    return "" if game_ids else None


RENAME_SEATS = StepwiseJob("seat_renaming", _rename_some_seats)
