"""A job goes through the unfinished games. Whoever moved after the backup is on turn again, and must hear of that."""

from sqlalchemy import select

from mucki.base.context import Context
from mucki.base.db import restores
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.features.feed import service as feed
from mucki.features.games import access, news
from mucki.features.games.tables import games
from mucki.match.model import UNFINISHED
from mucki.match.times import SECOND

# A client is sent back only while its number is past the feed's end, so it gets this long to return before that grows.
PAUSE = 10 * SECOND
# A job's subject is this, or else the id after which it goes on.
_NOT_BEGUN = "start"


def note_restore(ctx: Context) -> None:
    restores.note(ctx.db, ctx.now())
    queue.schedule(ctx, TELLING.name, _NOT_BEGUN, "all", ctx.now())


def _tell_next_game(ctx: Context, job: Job) -> None:
    later = select(games.c.id).where(games.c.id > job.subject, games.c.status.in_(UNFINISHED))
    game_id = None if job.subject == _NOT_BEGUN else ctx.db.scalar(later.order_by(games.c.id).limit(1))

    def write(ctx: Context) -> None:
        game, now = access.existing(ctx.db, game_id) if game_id else None, ctx.now()
        if not queue.take(ctx.db, job):
            return
        if job.subject == _NOT_BEGUN:
            queue.schedule(ctx, job.kind, "", job.lane, now + PAUSE)
        elif game:
            if not game.match.is_over:
                feed.post(ctx, [*news.news_for(game.audience, game, "restored"), *news.call_to_turn(game)], now)
            queue.schedule(ctx, job.kind, game.id, job.lane, now)

    ctx.write(write)


TELLING = JobKind("restore_news", _tell_next_game, slots=lambda _: 1)
