"""An outage is a 503 that mends itself. A bug is a 500 with a traceback."""

from contextlib import ExitStack, contextmanager
from functools import partial
from select import select

import pytest
from sqlalchemy import text

from mucki.base.db import postgresql, postgresql_engine, sqlite
from mucki.base.db.connect import LOCK_WAIT_SECONDS, begin_writing, direct_connection
from mucki.base.db.failures import Conflict
from mucki.base.db.transaction import NotWriting
from mucki.base.errors import Outage
from mucki.features.accounts import queries as accounts
from tests.support.backstage import everything_stored, sql
from tests.support.playing import table
from tests.support.streams import opened, stream

START = {"type": "choose_start", "at": "c1"}


@contextmanager
def locked_from_outside(ctx):
    with direct_connection(ctx.database.url) as outsider:
        begin_writing(outsider)
        outsider.exec_driver_sql("UPDATE games SET version = version")
        yield


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("ALTER TABLE events RENAME COLUMN body TO damaged", "body"),
        (
            "INSERT INTO events SELECT game_id, 4, type, turn, seat, created_at, body FROM events WHERE seq = 3",
            "constraint",
        ),
    ],
    ids=["a missing column", "a broken constraint"],
)
def test_a_bug_has_a_traceback_without_stored_values_and_changes_nothing(ctx, ada, bo, caplog, damage, cause):
    game = table([ada, bo])
    sql(ctx, damage)
    before = sql(ctx, "SELECT * FROM games")

    answer = bo.http.post(f"/v1/games/{game['id']}/actions", json=START, headers=bo.headers)

    assert (answer.status_code, answer.json()["code"]) == (500, "internal_error")
    assert "Traceback" in caplog.text
    assert cause in caplog.text.splitlines()[-1]
    assert game["id"] not in caplog.text
    assert sql(ctx, "SELECT * FROM games") == before


@pytest.fixture
def impatient(monkeypatch):
    wait_for_locks(monkeypatch, 0.5)


@pytest.mark.slow
def test_a_lock_from_outside_gives_every_write_a_503(impatient, ctx, ada, bo, background, caplog):
    game = table([ada, bo])
    with locked_from_outside(ctx):
        writes = [background(bo.refused, "POST", f"/v1/games/{game['id']}/actions", START) for _ in range(8)]
        assert {write.result()["code"] for write in writes} == {"unavailable"}
    assert "Traceback" not in caplog.text
    assert bo.act(game, START)["version"] == game["version"] + 1


@pytest.fixture
def patient(monkeypatch):
    wait_for_locks(monkeypatch, 300)


def test_writes_that_wait_for_a_lock_hold_up_no_read_or_stream(patient, ctx, backend, ada, bo):
    game = table([ada, bo])
    path = f"/v1/games/{game['id']}"
    with ExitStack() as stack:
        with locked_from_outside(ctx):
            # More than there are connections to PostgreSQL.
            react = partial(opened, bo, f"POST {path}/reactions", "Content-Length: 18", body='{"reaction":"wow"}')
            writes = [stack.enter_context(react()) for _ in range(20)]
            for _ in range(10):
                with stream(ada, f"{path}/stream") as events:
                    assert (next(events)["seq"], ada.game(game)) == (1, game)
            if backend == "postgresql":  # It locks only the game, so other writes go on too.
                assert ada.create()["status"] == "waiting"
            assert select(writes, [], [], 0)[0] == []
        assert {write.recv(12) for write in writes} == {b"HTTP/1.1 204"}


@pytest.mark.parametrize("backend", ["postgresql"])
def test_a_read_only_database_is_an_outage_and_no_session_of_that_time_is_kept(ctx, nobody, postgresql_databases):
    def read_only(state):
        postgresql_databases.run(
            f"ALTER DATABASE {ctx.database.url.database} SET default_transaction_read_only = {state}"
        )

    read_only("on")
    assert nobody.refused("POST", "/v1/accounts", {"name": "Ada"})["code"] == "unavailable"
    assert nobody.refused("GET", "/readyz")["code"] == "unavailable"
    read_only("off")
    assert nobody.sign_up().id
    assert nobody.get("/readyz") == {"status": "ok"}


@pytest.mark.parametrize("backend", ["sqlite"])
def test_nothing_is_changed_outside_a_write(ctx):
    with pytest.raises(NotWriting):
        accounts.add(ctx.db, accounts.Account("a", "Ada", 0, "hash"))
    assert everything_stored(ctx)["accounts"] == []


@pytest.mark.parametrize("backend", ["postgresql"])
def test_a_write_that_keeps_losing_races_gives_up_as_in_an_outage(ctx):
    attempts = []

    def lose(_):
        attempts.append(1)
        raise Conflict("another came first")

    with pytest.raises(Outage):
        ctx.write(lose)
    assert len(attempts) == 5


def wait_for_locks(monkeypatch, seconds):
    for backend in (sqlite, postgresql):
        monkeypatch.setattr(backend, "LOCK_WAIT_SECONDS", seconds)
    settings = postgresql.POSTGRESQL_SETTINGS.text.replace(f"'{LOCK_WAIT_SECONDS}s'", f"'{seconds}s'")
    monkeypatch.setattr(postgresql_engine, "POSTGRESQL_SETTINGS", text(settings))
