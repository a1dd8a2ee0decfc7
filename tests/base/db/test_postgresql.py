import httpx
import pytest
from sqlalchemy import bindparam, select

from mucki.app import create_app, open_context
from mucki.base.db import listening, pipeline
from mucki.base.db.failures import StatementFailed
from mucki.features.accounts import queries as accounts
from tests.support.backstage import sql
from tests.support.callers import Caller
from tests.support.playing import play, table
from tests.support.postgresql_proxy import PostgresqlProxy
from tests.support.servers import eventually
from tests.support.streams import stream

START = {"type": "choose_start", "at": "c1"}
_LISTENING = "SELECT 1 FROM pg_stat_activity WHERE query IN ('LISTEN mucki', 'SELECT') AND datname = current_database()"


@pytest.fixture
def proxy(new_database):
    with PostgresqlProxy(new_database("postgresql")) as proxy:
        yield proxy


@pytest.fixture
def database_url(proxy):
    return proxy.url


def test_no_move_of_a_game_with_a_clock_takes_over_five_round_trips(proxy, ada, bo):
    game = table([ada, bo], clock={"seconds_per_turn": 3600})
    proxy.round_trips.clear()
    game = bo.act(game, START, key="with a key")
    assert proxy.round_trips == [5]
    assert play([ada, bo], game)["status"] == "finished"
    assert set(proxy.round_trips[1:]) == {3, 4}  # Without a key, one less.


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
        monkeypatch.setattr(pipeline, "SILENCE_SECONDS", 3)
        proxy.fall_silent()
        with open_context(ctx.settings) as another_process:
            Caller(
                httpx.Client(transport=httpx.WSGITransport(create_app(another_process)), base_url="http://mucki.test"),
                bo.account,
            ).act(game, START)
        assert next(events)["action"] == START
    assert "Cannot hear other processes: no answer" in caplog.text


def test_more_than_a_socket_holds_goes_in_one_round_trip(ctx, proxy):
    def add_many(ctx):
        for number in range(3000):
            accounts.add(ctx.db, accounts.Account(str(number), "Zoë 100% $1 %(x)s " * 200, 2**62, str(number)))

    ctx.write(add_many)
    assert proxy.round_trips == [1]
    assert accounts.by_id(ctx.db, "2999")[:3] == ("2999", "Zoë 100% $1 %(x)s " * 200, 2**62)


def test_a_statement_that_was_skipped_after_an_error_works_the_next_time(ctx):
    def add_and_rename(ctx, account):
        accounts.add(ctx.db, accounts.Account(account, None if account == "bad" else "Ada", 0, account))
        accounts.change(ctx.db, account, name="Adele")

    with pytest.raises(StatementFailed, match="NotNullViolation"):
        ctx.write(lambda ctx: add_and_rename(ctx, "bad"))
    ctx.write(lambda ctx: add_and_rename(ctx, "good"))
    assert sql(ctx, "SELECT id, name FROM accounts") == [("good", "Adele")]


def test_text_with_a_nul_is_never_cut_short(ctx):
    with pytest.raises(Exception, match="NUL"):
        ctx.db.rows(select(bindparam("text")), text="a\0b")
