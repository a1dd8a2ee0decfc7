"""Making a move, trying one out, and giving up on a game that the others have left."""

from collections.abc import Sequence
from typing import NamedTuple

from mucki import engine
from mucki.base.context import Context
from mucki.base.http.inputs import Key
from mucki.features.games import changes
from mucki.match import playing
from mucki.match.model import Change, Game
from mucki.match.refusal import Refused


class Move(NamedTuple):
    """Actions of one turn, and the version of the game that they were chosen for, if the player gave it."""

    actions: Sequence[engine.Action]
    version: int | None


def act(ctx: Context, account: str, key: Key | None, game: Game, move: Move) -> Change:
    seats = game.seats_of(account)
    playing.check_seats(seats, move.actions)
    repeat_raises = None if move.version is None else Refused  # The first request has moved the version on.
    return changes.once(ctx, account, key, lambda: make_move(ctx, game, seats, move), repeat_raises)


def make_move(ctx: Context, game: Game, seats: Sequence[int], move: Move, *, automatic: bool = False) -> Change:
    """The one way in which a move enters a game, whoever makes it. The game must be locked."""
    now = ctx.now()
    return changes.save(ctx, game, playing.play(game, seats, *move, now, automatic=automatic), now)


def preview(ctx: Context, account: str, game: Game, move: Move) -> Change:
    """What the move would make of the game. The move must hold no roll or draw."""
    assert not any(action.type in engine.CHANCE_ACTIONS for action in move.actions)
    seats = game.seats_of(account)
    playing.check_seats(seats, move.actions)
    return playing.play(game, seats, *move, ctx.now())


def abort_abandoned(ctx: Context, account: str, game: Game) -> Game:
    now = ctx.now()
    return changes.save(ctx, game, playing.abort_abandoned(game, account, now), now).game
