"""Makes two writes overlap in a known order, or cuts a long task short, in this process."""

import asyncio
import threading
from contextlib import contextmanager
from itertools import count
from unittest.mock import patch

from sqlalchemy import select

from mucki.base import loop
from mucki.base.db.connect import is_sqlite
from mucki.base.errors import Outage
from mucki.features.games.changes import GAME_EFFECT
from tests.support.backstage import sql
from tests.support.servers import eventually


@contextmanager
def held_before_its_commit(ctx, background, function):
    """Runs `function` until a write of its has changed a game, and holds that write for as long as the block lasts."""
    arrived, go_on = threading.Event(), asyncio.Event()

    def pause(ctx, *_):
        if not arrived.is_set():
            ctx.db.execute(select(1))  # So that the deferred statements have reached PostgreSQL.
            arrived.set()
            loop.wait(go_on.wait())

    ctx.hooked(GAME_EFFECT).append(pause)
    future = background(function)
    try:
        eventually(lambda: arrived.is_set() or future.done())
        assert arrived.is_set(), future.result()
        yield future
    finally:
        loop.call(go_on.set)


def begun(ctx, background, function):
    """Runs `function` until a write of its waits for another."""
    if not is_sqlite(ctx.database.url):
        future = background(function)
        waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
        eventually(lambda: future.done() or sql(ctx, waiting))
        return future
    with patch.object(ctx.database, "write", wraps=ctx.database.write) as write:
        future = background(function)
        eventually(lambda: future.done() or write.called)
    return future


def dying_after(ctx, steps):
    """While its block lasts, only so many steps of long tasks get to the database, as if their process then died."""
    numbers, write_step = count(), ctx.database._write_step

    def until_it_dies(*arguments):
        if next(numbers) >= steps:
            raise Outage("the process is gone")
        return write_step(*arguments)

    return patch.object(ctx.database, "_write_step", until_it_dies)
