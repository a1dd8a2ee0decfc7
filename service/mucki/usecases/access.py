"""Who may see a game, and who may act in it."""

from mucki.match.model import Game
from mucki.problems import Problem
from mucki.store import games
from mucki.store.transaction import Tx
from mucki.usecases.services import Services


def no_such_game() -> Problem:
    return Problem("not_found", "There is no such game, or it is private. Check the id, and send a player's token.")


def existing(tx: Tx, game_id: str, account: str | None = None, *, lock: bool = False) -> Game:
    game = games.load(tx, game_id, lock=lock)
    if game is None:
        raise no_such_game()
    return game


def visible(tx: Tx, game_id: str, account: str | None, *, lock: bool = False) -> Game:
    game = existing(tx, game_id, lock=lock)
    if game.match.setup.visibility != "public" and account not in game.members:
        raise no_such_game()
    return game


def seated(tx: Tx, game_id: str, account: str | None, *, lock: bool = False) -> Game:
    game = visible(tx, game_id, account, lock=lock)
    if not game.seats_of(account):
        raise Problem("not_a_player", "You have no seat in this game. Join it first, or send a player's token.")
    return game


LEVELS = {"existing": existing, "visible": visible, "seated": seated}


def require(services: Services, level: str, game_id: str, account: str | None) -> Game:
    return services.store.read(lambda tx: LEVELS[level](tx, game_id, account))
