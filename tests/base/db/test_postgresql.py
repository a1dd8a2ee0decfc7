import httpx
import pytest
from sqlalchemy import literal, select

from mucki.app import build_app, open_context
from mucki.base.db import listening, postgresql_engine
from mucki.base.db.failures import StatementFailed
from tests.support.backstage import sql
from tests.support.callers import Caller
from tests.support.playing import play, table
from tests.support.postgresql_proxy import PostgresqlProxy
from tests.support.servers import eventually
from tests.support.streams import stream

pytestmark = pytest.mark.slow

START = {"type": "choose_start", "at": "c1"}
_LISTENING = "SELECT 1 FROM pg_stat_activity WHERE query IN ('LISTEN mucki', 'SELECT') AND datname = current_database()"


@pytest.fixture
def proxy(new_database):
    with PostgresqlProxy(new_database("postgresql")) as proxy:
        yield proxy


@pytest.fixture
def database_url(proxy):
    return proxy.url


def test_a_stream_hears_of_a_commit_whose_answer_was_lost(ctx, proxy, ada, bo):
    game = table([ada, bo])
    path = f"/v1/games/{game['id']}"
    with stream(ada, f"{path}/stream?after=2") as events:
        assert next(events)["type"] == "started"
        eventually(lambda: sql(ctx, _LISTENING))
        proxy.lose_next_commit = True
        assert bo.refused("POST", f"{path}/actions", START, key="k")["code"] == "unavailable"
        assert next(events)["action"] == START
    assert bo.request("POST", f"{path}/actions", START, key="k").headers["Idempotent-Replayed"] == "true"


def test_connections_that_die_in_silence_are_noticed_and_replaced(ctx, proxy, monkeypatch, caplog, ada, bo):
    monkeypatch.setattr(listening, "_QUIET_SECONDS", 1)
    game = table([ada, bo])
    with stream(ada, f"/v1/games/{game['id']}/stream?after=2") as events:
        assert next(events)["type"] == "started"
        eventually(lambda: sql(ctx, _LISTENING))
        monkeypatch.setattr(postgresql_engine, "SILENCE_SECONDS", 3)
        proxy.fall_silent()
        with open_context(ctx.settings) as another_process:
            Caller(
                httpx.Client(transport=httpx.WSGITransport(build_app(another_process)), base_url="http://mucki.test"),
                bo.account,
            ).act(game, START)
        assert next(events)["action"] == START
    assert "no answer in time" in caplog.text


def test_text_with_a_nul_is_never_cut_short(ctx):
    with pytest.raises(StatementFailed, match="NUL"):
        ctx.db.scalar(select(literal("a\0b")))


def test_a_move_takes_few_statements(proxy, ada, bo):
    game = table([ada, bo])
    proxy.statements.clear()
    game = bo.act(game, {**START, "version": game["version"]}, key="with a key")
    assert proxy.statements == [3]  # It passes the turn on, which takes one for the feed.
    assert play([ada, bo], game)["status"] == "finished"
    assert set(proxy.statements[1:-1]) == {2, 3}
