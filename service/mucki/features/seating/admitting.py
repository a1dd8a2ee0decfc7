"""Who is kept from a table. It is hooked to every change of a game, so it holds on every way there."""

from sqlalchemy import delete, insert, select

from mucki.base.context import Context
from mucki.base.http.problems import ProblemType
from mucki.features.blocks import queries as blocks
from mucki.features.games.changes import Update
from mucki.features.games.problems import NOT_AVAILABLE, no_seat, not_available
from mucki.features.seating.tables import removals
from mucki.match.model import Game
from mucki.words import Words

LOBBY_CLOSED = ProblemType(403, "lobby_closed", Words("The public lobby is turned off"))


def check_newcomers(ctx: Context, update: Update) -> None:
    """Refuses a player who is blocked or was removed from the table, and a public game if the lobby is off."""
    before, game = update.before, update.game
    if not update.is_seating:
        return
    if not before and game.match.setup.visibility == "public":
        check_lobby(ctx)
    if game.tournament or not (newcomers := update.newcomers):  # A tournament has its own rule on blocks.
        return
    kept_out = removed_from(ctx, game) if before else set()
    if newcomers & kept_out.union(*blocks.pairs_among(ctx.db, game.insiders)):
        if not before and any(blocks.has(ctx.db, str(game.creator), each) for each in game.invited):
            raise NOT_AVAILABLE(Words("You have blocked that player. Unblock them first."))
        raise not_available() if newcomers & game.invited else no_seat()


def forget_removals(ctx: Context, update: Update) -> None:
    if update.before and update.is_seating and update.game.match.status != "waiting":
        ctx.db.execute(delete(removals).where(removals.c.game_id == update.game.id))


def removed_from(ctx: Context, game: Game) -> set[str]:
    return set(ctx.db.scalars(select(removals.c.account_id).where(removals.c.game_id == game.id)))


def keep_out(ctx: Context, game: Game, account: str) -> None:
    ctx.db.execute(insert(removals).values(game_id=game.id, account_id=account))


def check_lobby(ctx: Context) -> None:
    if not ctx.settings.lobby:
        raise LOBBY_CLOSED(Words("This server has no public games. Create a private one, and pass on its invite."))
