"""Locks are taken in one order. Every test that has a server fails if one was not."""

import pytest

from mucki.base.db.connect import begin_writing, direct_connection
from mucki.base.db.transaction import OUT_OF_ORDER
from mucki.features.accounts import queries as accounts
from mucki.features.games import queries as games
from tests.support.backstage import rigged, sql
from tests.support.overlapping import begun, held_before_its_commit

RESIGN = {"type": "resign"}


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_lock_out_of_order_is_logged(ctx, ada, bo, caplog):
    older, newer = (ada.create()["id"] for _ in range(2))
    first, second = sorted([ada.id, bo.id])

    def is_logged(*locks):
        ctx.write(lambda ctx: [kind.lock(ctx.db, key) for kind, key in locks])
        logged = OUT_OF_ORDER in caplog.text
        caplog.clear()
        return logged

    assert not is_logged((games, older), (games, newer), (accounts, first), (accounts, second), (games, older))
    assert is_logged((games, newer), (games, older))
    assert is_logged((accounts, second), (accounts, first))
    assert is_logged((accounts, first), (games, older))


@pytest.mark.parametrize("backend", ["postgresql"])
def test_deleting_an_account_waits_for_a_finished_game_before_it_locks_the_account(ctx, background, ada, bo):
    over = bo.act(rigged(ctx, [ada, bo], dice=()), RESIGN)
    with direct_connection(ctx.database.url) as rival:
        begin_writing(rival)
        rival.exec_driver_sql(f"SELECT 1 FROM games WHERE id = '{over['id']}' FOR NO KEY UPDATE")
        deletion = begun(ctx, background, lambda: ada.call("DELETE", "/v1/me"))
        # As a reaction or a rematch would go on. NOWAIT raises where that would be a deadlock.
        rival.exec_driver_sql("SELECT 1 FROM accounts FOR NO KEY UPDATE NOWAIT")
        assert not deletion.done()
    deletion.result()


@pytest.mark.slow
def test_an_account_that_is_deleted_while_it_is_invited_leaves_no_seat_kept(ctx, background, ada, bo):
    over = bo.act(rigged(ctx, [ada, bo], dice=()), RESIGN)
    with held_before_its_commit(ctx, background, lambda: bo.post(f"/v1/games/{over['id']}/rematch")) as rematch:
        deletion = begun(ctx, background, lambda: ada.call("DELETE", "/v1/me"))
    deletion.result()
    assert [player["invited"] for player in bo.game(rematch.result())["players"]] == [None, None]
    assert sql(ctx, "SELECT DISTINCT account_id FROM memberships") == [(bo.id,)]
