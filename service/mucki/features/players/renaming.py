"""A new name that leaves no trace of the old one, as a leader or the operator gives it."""

from sqlalchemy import func, or_, select, union_all, update

from mucki.base.context import Context
from mucki.base.jobs.stepwise import StepwiseJob
from mucki.features.accounts import decisions
from mucki.features.accounts import queries as account_queries
from mucki.features.blocks.tables import blocks
from mucki.features.games import of_account
from mucki.features.games import queries as game_queries
from mucki.features.games.tables import seats
from mucki.features.players import profile


def rename_everywhere(ctx: Context, account: str, name: str) -> None:
    """Also removes the nicknames that the account gave its seats."""
    RENAME_SEATS.begin(ctx, account)  # Before the rename's news, which leaves out seats that have a nickname.
    profile.change(ctx, account, {"name": name})
    ctx.db.execute(update(blocks).where(blocks.c.blocked_id == account, blocks.c.name.is_not(None)).values(name=name))
    decisions.note(ctx, "renamed", account)  # Also if only its seats have lost their names.


def _rename_some_seats(ctx: Context, account: str, _: str) -> str | None:
    if not (found := account_queries.by_id(ctx.db, account)):
        return None
    has_nickname = (seats.c.account_id == account) & seats.c.name.is_not(None)
    has_old_name = func.coalesce(seats.c.name, "") != found.name
    invitations = [(column == account) & has_old_name for column in seats.c["invited_id", "declined_id"]]
    to_rename = union_all(*(select(seats.c.game_id).where(each) for each in (has_nickname, *invitations)))
    game_ids = sorted(set(ctx.db.scalars(to_rename.limit(of_account.READ_AT_ONCE))))
    for game in game_queries.lock_many(ctx.db, game_ids):
        its_seats = update(seats).where(seats.c.game_id == game.id)
        ctx.db.execute(its_seats.where(has_nickname).values(name=None))
        ctx.db.execute(its_seats.where(or_(*invitations)).values(name=found.name))
        ctx.db.wake(game_queries.subject_of(game.id))
        ctx.db.wipe()
    return "" if game_ids else None


RENAME_SEATS = StepwiseJob("seat_renaming", _rename_some_seats)
