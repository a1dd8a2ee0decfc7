"""Making a move, and trying one out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mucki import engine
from mucki.match import playing
from mucki.match.model import Change, Game
from mucki.store.tokens import Caller
from mucki.store.transaction import Tx
from mucki.usecases import access
from mucki.usecases.changes import record
from mucki.usecases.idempotency import Key, once
from mucki.usecases.services import Services


class Move(NamedTuple):
    """Actions of one turn, and the version of the game that they were chosen for, if the player gave it."""

    actions: Sequence[engine.Action]
    version: int | None


def act(services: Services, identify: Callable[[Tx], Caller], key: Key | None, game_id: str, move: Move) -> Change:
    """The caller is looked up inside the move's own transaction, which spares every move a second one."""

    def write(tx: Tx) -> Change:
        account = identify(tx).id
        game = access.seated(tx, game_id, account, lock=True)
        seats = game.seats_of(account)
        playing.check_seats(seats, move.actions)
        now = services.now()
        return once(tx, account, key, now, lambda: make_move(services, tx, game, seats, move, now))

    return services.store.write(write)


def make_move(
    services: Services, tx: Tx, game: Game, seats: Sequence[int], move: Move, now: int, *, automatic: bool = False
) -> Change:
    """The one way in which a move enters a game, whoever makes it. The game must be locked."""
    return record(services, tx, game, playing.play(game, seats, *move, now, automatic=automatic), now)


def preview(services: Services, account: str, game_id: str, move: Move) -> tuple[Game, Change]:
    """The stored game, and what the move would make of it. The move must hold no roll or draw."""
    assert not any(action.type in engine.CHANCE_ACTIONS for action in move.actions)
    game = access.require(services, "seated", game_id, account)
    seats = game.seats_of(account)
    playing.check_seats(seats, move.actions)
    return game, playing.play(game, seats, *move, services.now())
