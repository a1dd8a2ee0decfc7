"""Removes the games that nobody can read any more, and searches for an opponent that came to nothing.

A game that was played stays for as long as one of its players has an account, or anybody else can read it.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from sqlalchemy import Column, delete, update

from mucki.base.context import Context, Hook
from mucki.base.db.batches import delete_batch
from mucki.base.db.schema import metadata
from mucki.base.jobs import queue
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.features.feed import service as feed
from mucki.features.games import news, queries
from mucki.features.games.tables import DISCARDED, games, memberships, seats
from mucki.match.model import Game
from mucki.match.times import DAY, HOUR

# Time enough for whoever waited at the table to learn what became of it.
_UNPLAYED_REMOVED_AFTER = 30 * DAY
# Time enough for the requests and jobs that were working on the game to end.
_UNREADABLE_REMOVED_AFTER = HOUR
_LOOK_AGAIN_AFTER = 7 * DAY

# Whether the game with that id can still be watched in a club or a tournament.
STILL_SHOWN: Hook[Callable[[Context, str], bool]] = Hook()


def plan(ctx: Context, game: Game) -> None:
    """Call it when a game has ended, and when it has lost an account. Hold its lock."""
    if (delay := _delay_for(game)) is not None:
        queue.schedule(ctx, DISCARD.name, game.id, "all", ctx.now() + delay)


def _delay_for(game: Game) -> int | None:
    """None if the game stays."""
    match = game.match
    if not match.is_over:
        return None
    if not game.insiders and match.setup.visibility == "private":
        return _UNREADABLE_REMOVED_AFTER
    return _UNPLAYED_REMOVED_AFTER if game.is_failed_search or (match.state is None and not game.insiders) else None


def _discard(ctx: Context, job: Job) -> int | None:
    """The first write takes the seats away, after which the game is not found. A long history needs more writes."""
    game_id = job.subject

    def write(ctx: Context) -> int | None:
        if game := queries.lock(ctx.db, game_id):
            if _delay_for(game) is None:
                return None
            if any(is_shown(ctx, game_id) for is_shown in ctx.hooked(STILL_SHOWN)):
                return ctx.now() + _LOOK_AGAIN_AFTER
            ctx.db.execute(update(games).where(games.c.id == game_id).values(status=DISCARDED, listed=False))
            for table in (seats, memberships):
                ctx.db.execute(delete(table).where(table.c.game_id == game_id))
            ctx.db.wake(queries.subject_of(game_id))
            feed.post(ctx, news.news_for(game.insiders, game, "changed"), ctx.now())
        if any(delete_batch(ctx.db, column.table, column == game_id) for column in _references()):
            return ctx.now()
        ctx.db.execute(delete(games).where(games.c.id == game_id))
        return None

    return ctx.write_step(write)


@cache
def _references() -> list[Column[Any]]:
    """Every column of any feature that refers to a game, so that a new table needs no clean-up of its own."""
    return [key.parent for table in metadata.sorted_tables for key in table.foreign_keys if key.column is games.c.id]


DISCARD = JobKind("discard", _discard, slots=lambda _: 1)
