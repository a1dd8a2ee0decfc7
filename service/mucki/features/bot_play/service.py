"""A bot's turn, and its advice to a person. It thinks outside any transaction, and then moves as a person does."""

import logging
from functools import partial

from mucki import engine
from mucki.base import loop
from mucki.base.context import Context
from mucki.base.http.problems import UNAVAILABLE, ProblemType, invalid
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.base.process_pool import PoolBusy, ProcessPool
from mucki.base.processes import ProcessFailed
from mucki.bots import Plan
from mucki.bots.motives import WHY
from mucki.features.bot_play import bot_process
from mucki.features.games import access, changes, reading
from mucki.features.games.changes import Update
from mucki.features.games.moves import Move, make_move
from mucki.jsontext import Json
from mucki.match import playing
from mucki.match.model import Game, Match
from mucki.words import Translator, Words

logger = logging.getLogger(__name__)

HINTS_OFF = ProblemType(403, "hints_off", Words("The game has no hints"))

# By its size, which is a setting.
_pools: dict[int, ProcessPool] = {}


def schedule(ctx: Context, update: Update) -> None:
    before, game, now = update.before, update.game, update.now
    if not game.match.bot_on_turn:
        if before and before.match.bot_on_turn:
            queue.cancel(ctx.db, BOT_TURN.name, game.id)
    elif game.match.stint != (before and before.match.stint):
        only_bots = not any(game.people[seat].account for seat in game.match.position.racing)
        queue.schedule(ctx, BOT_TURN.name, game.id, changes.lane_of(game, game.creator), now, can_wait=only_bots)


def play_turn(ctx: Context, job: Job) -> None:
    """Plays the turn to its end. Storing its last move schedules the next bot's turn, which queues anew."""
    game = access.existing(ctx.db, job.subject)
    turn = game.match.turn_key
    while (level := game.match.bot_on_turn) and game.match.turn_key == turn:
        must_roll = game.match.position.phase == "roll"
        actions = (engine.ROLL,) if must_roll else _plan(ctx, game.id, game, level).actions
        game = ctx.write(partial(_move, game.id, Move(actions, game.match.version)))


def moment_to_hint_at(ctx: Context, account: str, game: Game, version: int | None) -> Match:
    if version is not None and (game.match.is_over or version != game.match.version):
        access.check_finished(game)
        match = reading.at_version(ctx, game, version)
        if match.status != "active":
            raise invalid({"version": [Words("Nobody was on turn then. Give a version from the middle of the game.")]})
        return match
    if not game.match.setup.hints:
        raise HINTS_OFF(Words("This game was created without hints. See its legal actions instead."))
    playing.check_active(game.match)
    playing.check_turn(game.match, game.seats_of(account))
    return game.match


def hint(ctx: Context, account: str, game: Game, level: str, translator: Translator) -> Json:
    try:
        plan = _plan(ctx, account, game, level)
    except PoolBusy:
        raise UNAVAILABLE(Words("The bots are busy. Try again in a moment."), retry_after=1) from None
    except ProcessFailed as failure:
        logger.error("No hint for game %s: %s", game.id, failure)
        raise UNAVAILABLE(Words("The bot failed. Try again in a moment."), retry_after=1) from None
    actions = [action.to_json() for action in plan.actions]
    return {
        "version": game.match.version,
        "actions": actions,
        "why": translator.translate(WHY[plan.motive]),
        "motive": plan.motive,
    }


def end_processes() -> None:
    while _pools:
        loop.call(_pools.popitem()[1].close)


def pool_for(ctx: Context) -> ProcessPool:
    """Games of only bots can fill `bot_processes` job slots. One more process is there for the people who wait."""
    size = ctx.settings.bot_processes + 1
    return _pools.get(size) or _pools.setdefault(size, ProcessPool(size, niceness=5))


def _plan(ctx: Context, asker: str, game: Game, level: str) -> Plan:
    seed = f"{game.id}|{game.match.version}"
    return pool_for(ctx).run(asker, bot_process.plan, game.match.position, level, seed)


def _move(game_id: str, move: Move, ctx: Context) -> Game:
    game = access.existing(ctx.db, game_id)
    if game.match.version != move.version:  # Somebody resigned, or another worker moved, while the bot thought.
        return game
    return make_move(ctx, game, [game.match.position.seat], move, automatic=game.match.stand_in).game


BOT_TURN = JobKind("bot_turn", play_turn, slots=lambda settings: settings.bot_processes)
