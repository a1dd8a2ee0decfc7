"""Tells the player on turn that their time is running out."""

from mucki.base.context import Context
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.features.feed import service as feed
from mucki.features.games import access, changes, news
from mucki.features.games.changes import Update
from mucki.features.games.queries import subject_of
from mucki.match import timing


def schedule(ctx: Context, update: Update) -> None:
    before, game, now = update.before, update.game, update.now
    if game.deadline == (before and before.deadline):
        return
    if (warn_at := timing.warning_time(game)) and warn_at > now:
        queue.schedule(ctx, WARNING.name, game.id, changes.lane_of(game, game.account_on_turn), warn_at)
    elif before and timing.warning_time(before):
        queue.cancel(ctx.db, WARNING.name, game.id)


def warn(ctx: Context, job: Job) -> None:
    def write(ctx: Context) -> None:
        game, now = access.existing(ctx.db, job.subject), ctx.now()
        if queue.take(ctx.db, job) and game.account_on_turn and game.deadline and game.deadline > now:
            details = {"seat": game.match.seat_on_turn, "deadline": news.deadline_of(game)}
            feed.post(ctx, news.news_for([game.account_on_turn], game, "deadline_warning", **details), now)
            ctx.db.wake(subject_of(game.id))  # So that a player who is looking at the clock is noted.

    ctx.write(write)


WARNING = JobKind("deadline_warning", warn, slots=lambda _: 2)
