"""A game that waits for players in vain is aborted as `lapsed`, so that nobody joins a table that its host has left."""

from mucki.base.context import Context
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.features.games import changes, queries
from mucki.features.games.changes import Update
from mucki.match import playing
from mucki.match.model import Change, Game
from mucki.match.times import DAY

LAPSES_AFTER = 14 * DAY


def set_time(ctx: Context, update: Update) -> Game:
    """Any change gives a waiting game 14 days again. But while an invitation is open, only a new invitation does."""
    before, game = update.before, update.game
    if game.match.status != "waiting":
        return game if game.lapses_at is None else game._replace(lapses_at=None)
    keeps_its_time = game.lapses_at and before and game.invited and game.invited <= before.invited
    return game if keeps_its_time else game._replace(lapses_at=update.now + LAPSES_AFTER)


def schedule(ctx: Context, update: Update) -> None:
    game = update.game
    if game.lapses_at:
        queue.schedule(ctx, LAPSE.name, game.id, changes.lane_of(game, game.creator), game.lapses_at)
    elif update.before and update.before.lapses_at:
        queue.cancel(ctx.db, LAPSE.name, game.id)


def postpone(ctx: Context, game: Game) -> Game:
    """Gives the game 14 days again, for a player who shows that they are still waiting. Hold the game's lock."""
    return changes.save(ctx, game, Change(game, []), ctx.now()).game


def _lapse(ctx: Context, job: Job) -> None:
    def write(ctx: Context) -> None:
        game, now = queries.lock(ctx.db, job.subject), ctx.now()
        if queue.take(ctx.db, job) and game and game.match.status == "waiting":
            changes.save(ctx, game, playing.abort(game, "lapsed", now), now)

    ctx.write(write)


LAPSE = JobKind("lapse", _lapse, slots=lambda _: 2)
