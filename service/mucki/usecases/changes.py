"""Every change to a game is stored here, with all that follows from it, in the caller's transaction."""

from mucki.match.model import Change, Game
from mucki.store import games
from mucki.store.transaction import Tx


def record(tx: Tx, before: Game | None, change: Change, now: int) -> Change:
    games.save(tx, before, change)
    return change
