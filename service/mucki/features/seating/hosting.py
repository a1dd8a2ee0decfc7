"""At a table that waits: leaving, cancelling, a new invite, and giving a seat to a bot."""

from collections.abc import Callable

from mucki.base import codes
from mucki.base.context import Context
from mucki.features.games import changes
from mucki.match import playing, seating
from mucki.match.model import Change, Game, Seat


def leave(ctx: Context, account: str, game: Game) -> None:
    _while_waiting(ctx, game, lambda now: seating.leave(game, account, now))


def cancel(ctx: Context, game: Game) -> Game:
    return _while_waiting(ctx, game, lambda now: playing.abort(game, "cancelled", now))


def replace_invite(ctx: Context, game: Game) -> Game:
    return _while_waiting(ctx, game, lambda _: Change(game._replace(invite=codes.new_code(codes.INVITE_LENGTH)), []))


def seat_bot(ctx: Context, game: Game, bot: Seat, number: int | None) -> Game:
    return _while_waiting(ctx, game, lambda now: seating.seat_bot(game, bot, number, now))


def _while_waiting(ctx: Context, game: Game, change: Callable[[int], Change]) -> Game:
    seating.check_waiting(game)
    now = ctx.now()
    return changes.save(ctx, game, change(now), now).game
