"""Who may see a game and who may act in it, and the locks for changing it."""

from collections.abc import Callable

from mucki.match.model import Game
from mucki.problems import Problem
from mucki.store import accounts, games, listing
from mucki.store.accounts import Account
from mucki.store.transaction import Conflict, Tx
from mucki.usecases import codes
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
    if game.match.setup.visibility != "public" and account not in game.insiders:
        raise no_such_game()
    return game


def seated(tx: Tx, game_id: str, account: str | None, *, lock: bool = False) -> Game:
    return check_seated(visible(tx, game_id, account, lock=lock), account)


def check_seated(game: Game, account: str | None) -> Game:
    if not game.seats_of(account):
        raise Problem("not_a_player", "You have no seat in this game. Join it first, or send a player's token.")
    return game


def joinable(tx: Tx, game_id: str, account: str | None, invite: str | None = None, *, lock: bool = False) -> Game:
    game = existing(tx, game_id, lock=lock)
    if not (game.match.setup.visibility == "public" or account in game.insiders or codes.match(invite, game.invite)):
        raise Problem("bad_invite", 'This game is private. Ask its creator for the invite, and send it as "invite".')
    return game


LEVELS: dict[str, Callable[[Tx, str, str | None], Game]] = {
    "existing": existing,
    "joinable": joinable,
    "visible": visible,
    "seated": seated,
}


def require(services: Services, level: str, game_id: str, account: str | None) -> Game:
    return services.store.read(lambda tx: LEVELS[level](tx, game_id, account))


def still_there(account: Account | None) -> Account:
    if account is None:
        raise Problem("unauthenticated", "The account has been deleted. Sign up again.")
    return account


def lock_account(tx: Tx, account: str, *others: str) -> Account:
    """`others` are accounts that the transaction will go on to write to. All are locked in the one order."""
    locked = {each: accounts.lock(tx, each) for each in sorted({account, *others})}
    return still_there(locked[account])


def lock_with_games(tx: Tx, account: str) -> tuple[Account, list[Game]]:
    """The account, and all its unfinished games."""
    game_ids = listing.unfinished(tx, account)
    found = [existing(tx, game_id, lock=True) for game_id in game_ids]
    locked = lock_account(tx, account, *(member for game in found for member in game.insiders))
    if listing.unfinished(tx, account) != game_ids:
        raise Conflict
    return locked, found
