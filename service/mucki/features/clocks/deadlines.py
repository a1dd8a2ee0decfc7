"""Each turn's deadline, and the time-out when it passes."""

from mucki.base.context import Context
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import Chore, JobKind
from mucki.features.clocks import queries, vacations
from mucki.features.games import access, changes
from mucki.match import timing
from mucki.match.model import Change, Game
from mucki.match.times import MINUTE, SECOND

_LONGEST_GAP = 2 * SECOND


def start_clock(ctx: Context, before: Game | None, game: Game, now: int) -> Game:
    stint_before = before and before.match.stint
    if not game.match.setup.clock or game.match.stint == stint_before:
        return game
    if stint_before is None:
        game = vacations.with_those_running(ctx, game, now)
    return timing.with_fresh_deadline(game, now)


def schedule(ctx: Context, before: Game | None, game: Game, now: int) -> None:
    if game.deadline == (before and before.deadline):
        return
    if game.deadline is None:
        queue.cancel(ctx.db, DEADLINE.name, game.id)
    else:
        queue.schedule(ctx, DEADLINE.name, game.id, str(game.account_on_turn), game.deadline)


def beat(ctx: Context) -> None:
    """Only while a deadline is near, so that an idle server does not write to its disk."""
    if any(queue.survey(ctx.db, DEADLINE.name, ctx.now() + MINUTE)):
        ctx.write(lambda ctx: queries.beat(ctx.db, ctx.now(), _LONGEST_GAP))


def expire(ctx: Context, job: Job) -> int | None:
    """Under the game's lock, so a move that races its deadline comes wholly before the time-out or after it."""
    beat(ctx)

    def write(ctx: Context) -> int | None:
        game, now = access.existing(ctx.db, job.subject), ctx.now()
        if game.deadline is None or game.deadline > now:
            return game.deadline
        was_down = (queries.up_since(ctx.db) or now) > game.deadline
        change = Change(timing.with_fresh_deadline(game, now), []) if was_down else timing.time_out(game, now)
        changes.save(ctx, game, change, now)
        return None

    return ctx.write(write)


DEADLINE = JobKind("deadline", expire, slots=lambda _: 4)
HEARTBEAT = Chore(beat, every_seconds=0.5)
