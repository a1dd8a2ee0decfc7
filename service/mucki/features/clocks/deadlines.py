"""Each turn's deadline, and the time-out when it passes."""

from functools import partial

from mucki.base.context import Context
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind, PeriodicTask
from mucki.features.clocks import outages, vacations
from mucki.features.games import access, changes, news
from mucki.features.games.changes import Update
from mucki.match import timing
from mucki.match.model import Change, Game
from mucki.match.times import SECOND


def start_clock(ctx: Context, update: Update) -> Game:
    before, game, now = update.before, update.game, update.now
    if not game.match.setup.clock:
        return game
    if game.match.stint and not (before and before.match.stint):
        game = vacations.with_those_running(ctx, game, now)
    return timing.after_change(before, game, now)


def schedule(ctx: Context, update: Update) -> None:
    before, game, now = update.before, update.game, update.now
    if game.deadline == (before and before.deadline):
        return
    if game.deadline is None:
        queue.cancel(ctx.db, DEADLINE.name, game.id)
    else:
        queue.schedule(ctx, DEADLINE.name, game.id, changes.lane_of(game, game.account_on_turn), game.deadline)
        outages.hasten(ctx.db, game.deadline, now)


def beat(ctx: Context) -> None:
    """After an outage, the turns that are short enough to be owed its time are looked at now."""
    if step := outages.clock_step_back(ctx):
        ctx.write(partial(_follow_clock_back, step))
    outages.mark_time(ctx)
    outages.note_failed_writes(ctx)
    if (nearest := queue.next_due(ctx.db, DEADLINE.name)) is None or not outages.is_beat_due(ctx):
        return

    def write(ctx: Context) -> None:
        if length := outages.beat(ctx, nearest):
            now = ctx.now()
            queue.bring_forward(ctx.db, DEADLINE.name, now + length * timing.PARTS_OF_A_TURN, now)

    ctx.write(write)


def _follow_clock_back(step: int, ctx: Context) -> None:
    """The turns that the step would lengthen by over a tenth are looked at now."""
    outages.follow_clock_back(ctx, step)
    now = ctx.now()
    queue.bring_forward(ctx.db, DEADLINE.name, now + step * (1 + timing.PARTS_OF_A_TURN), now)


def expire(ctx: Context, job: Job) -> int | None:
    """Under the game's lock, so a move that races its deadline comes wholly before the time-out or after it."""
    if ctx.settings.serves:
        beat(ctx)

    def write(ctx: Context) -> int | None:
        game, now = access.existing(ctx.db, job.subject), ctx.now()
        if game.deadline is None:
            return None
        if not outages.is_up(ctx.db, now):
            return now + SECOND
        if timing.began_in_the_future(game, now):
            later, cause = timing.with_fresh_deadline(game, now), "clock"
        else:
            missed = outages.ended_after(ctx.db, timing.clock_runs_since(game))
            later, cause = timing.after_outages(game, missed, now), "outage"
        if later.deadline != game.deadline:
            details = {"seat": game.match.seat_on_turn, "deadline": news.deadline_of(later), "cause": cause}
            # First, so that the accounts are locked before the heartbeat, as in a move.
            news.tell_table(ctx, later, "deadline_moved", now, **details)
            changes.save(ctx, game, Change(later, []), now)
        elif game.deadline > now:
            return game.deadline
        else:
            changes.save(ctx, game, timing.time_out(game, now), now)
        return None

    return ctx.write(write)


DEADLINE = JobKind("deadline", expire, slots=lambda _: 4)
HEARTBEAT = PeriodicTask(beat, every_seconds=outages.SHORTEST_PAUSE / SECOND)
