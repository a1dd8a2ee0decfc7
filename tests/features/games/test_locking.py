"""A write that had to wait for a game's lock sees the game's seats as the write before it left them."""

import pytest

from mucki.base import codes
from mucki.features.games import queries
from mucki.features.games.changes import GAME_EFFECT
from tests.support.backstage import sql
from tests.support.overlapping import held_before_its_commit
from tests.support.servers import eventually

pytestmark = pytest.mark.parametrize("backend", ["postgresql"])

WAITING = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"


def locked_after(ctx, background, other_write, lock):
    with held_before_its_commit(ctx, background, other_write):
        waiting = background(ctx.write, lock)
        eventually(lambda: sql(ctx, WAITING))
    return waiting.result()


def test_seats_that_were_replaced(ctx, background, ada, bo):
    game = ada.create()

    def lock(ctx):
        assert queries.lock_with_caller(ctx.db, game["id"], codes.digest(ada.token)) is None
        return queries.lock(ctx.db, game["id"])

    seen = locked_after(ctx, background, lambda: bo.join(game), lock)
    assert (seen.match.status, seen.members) == ("active", {ada.id, bo.id})


def test_seats_that_were_updated(ctx, background, ada, bo):
    game = bo.join(ada.create())

    def forget_bo(ctx):
        queries.lock(ctx.db, game["id"])
        queries.forget_account(ctx.db, game["id"], bo.id)
        ctx.hooked(GAME_EFFECT)[-1](ctx)  # It holds this write.

    seen = locked_after(ctx, background, lambda: ctx.write(forget_bo), lambda ctx: queries.lock(ctx.db, game["id"]))
    assert [(person.account, person.account_name) for person in seen.people] == [(ada.id, "Ada"), (None, None)]
