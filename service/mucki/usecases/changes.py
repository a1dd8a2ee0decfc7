"""Every change to a game is stored here, with all that follows from it, in the caller's transaction."""

from mucki.match.model import Change, Game
from mucki.store import games, jobs
from mucki.store.transaction import Tx

BOT_TURN = "bot_turn"


def record(tx: Tx, before: Game | None, change: Change, now: int) -> Change:
    games.save(tx, before, change)
    _schedule_bot(tx, before, change.game, now)
    return change


def _bot_turn(game: Game | None) -> tuple[int, int] | None:
    return game.match.turn_key if game and game.match.bot_on_turn else None


def _schedule_bot(tx: Tx, before: Game | None, game: Game, now: int) -> None:
    turn = _bot_turn(game)
    if turn == _bot_turn(before):
        return
    if turn is None:
        jobs.cancel(tx, BOT_TURN, game.id)
        return
    # An account's games of only bots have a lane of their own, so that they do not hold up those that it plays in.
    watched = any(person.account for person in game.people)
    jobs.schedule(tx, BOT_TURN, game.id, f"{game.creator}{'' if watched else '/bots'}", now)
