"""Every change to a game is stored here, with all that follows from it, in the caller's transaction."""

from mucki.match import timing
from mucki.match.model import Change, Game
from mucki.store import accounts, games, jobs
from mucki.store.transaction import Tx
from mucki.usecases import announcing
from mucki.usecases.services import Services

BOT_TURN, DEADLINE = "bot_turn", "deadline"


def record(services: Services, tx: Tx, before: Game | None, change: Change, now: int) -> Change:
    """`before` is None for a new game, and otherwise must have been loaded with its lock."""
    game = change.game
    if game.match.setup.clock and _turn(game) != _turn(before):
        if _turn(before) is None:
            game = _with_running_vacations(tx, game, now)
        game = timing.with_fresh_deadline(game, now)
        change = Change(game, change.events)
    games.save(tx, before, change)
    _schedule_bot(tx, before, game, now)
    if game.deadline != (before.deadline if before else None):
        _schedule_deadline(services, tx, game, now)
    announcing.announce_change(services, tx, before, game, now)
    return change


def _turn(game: Game | None) -> tuple[object, ...] | None:
    """Changes when the turn passes, and when a bot takes it over."""
    return (game.match.turn_key, game.match.stand_in) if game and game.match.status == "active" else None


def _with_running_vacations(tx: Tx, game: Game, now: int) -> Game:
    for account_id in game.members if timing.has_vacations(game) else ():
        if (account := accounts.by_id(tx, account_id)) and account.vacation_until:
            game = timing.with_vacation(game, account_id, account.vacation_until, now)
    return game


def _schedule_bot(tx: Tx, before: Game | None, game: Game, now: int) -> None:
    if not game.match.bot_on_turn:
        if before and before.match.bot_on_turn:
            jobs.cancel(tx, BOT_TURN, game.id)
    elif _turn(game) != _turn(before):
        # An account's games of only bots have a lane of their own, so that they do not hold up those that it plays in.
        watched = any(person.account for person in game.people)
        jobs.schedule(tx, BOT_TURN, game.id, f"{game.creator}{'' if watched else '/bots'}", now)


def _schedule_deadline(services: Services, tx: Tx, game: Game, now: int) -> None:
    if game.deadline is None:
        jobs.cancel(tx, DEADLINE, game.id)
        return
    account = str(game.account_on_turn)
    jobs.schedule(tx, DEADLINE, game.id, account, game.deadline)
    if services.settings.smtp_url and (warn_at := timing.warning_time(game)) and warn_at > now:
        announcing.schedule_mail(tx, "warning", account, game.id, warn_at)
