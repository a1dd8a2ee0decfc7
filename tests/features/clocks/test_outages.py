"""`clock.advance` is time in which the service is down, and `let_pass` time in which it is up."""

import os
import signal
import time
from dataclasses import replace

import pytest

from mucki.app import create_worker, open_context, working
from mucki.base import loop
from mucki.base.db import database
from mucki.features.clocks import deadlines
from mucki.match.times import DAY, HOUR, MINUTE, SECOND, from_rfc3339
from tests.support.backstage import sql
from tests.support.playing import lose, table
from tests.support.servers import eventually

pytestmark = pytest.mark.usefixtures("every_game_replays")


@pytest.fixture
def timed(ada, bo, drain):
    def start(seconds):
        game = table([ada, bo], clock={"seconds_per_turn": seconds, "on_timeout": "resign"})
        drain()
        return game

    return start


@pytest.fixture
def down_for(clock, drain):
    def outage(duration):
        clock.advance(duration)
        drain()

    return outage


@pytest.fixture
def given_back(ada):
    return lambda game: round((from_rfc3339(ada.game(game)["deadline"]) - from_rfc3339(game["deadline"])) / SECOND)


@pytest.mark.slow
def test_an_outage_that_ends_just_before_the_deadline_is_given_back_once(
    timed, down_for, given_back, let_pass, ada, bo
):
    game = timed(600)
    down_for(599 * SECOND)
    assert given_back(game) == 599
    told = ("deadline_moved", 1, ada.game(game)["deadline"], "outage")
    assert [caller.news("seat", "deadline", "cause")[-1] for caller in (ada, bo)] == [told, told]
    let_pass(598 * SECOND)
    assert ada.game(game)["status"] == "active"
    let_pass(3 * SECOND)
    assert ada.game(game)["abort_reason"] == "no_show"


@pytest.mark.slow
def test_only_a_turn_that_lost_over_a_tenth_gets_it_back(timed, down_for, given_back, let_pass):
    games = [timed(seconds) for seconds in (3 * 86400, 36_600, 35_400)]
    let_pass(HOUR)
    down_for(HOUR)
    assert list(map(given_back, games)) == [0, 0, 3600]


@pytest.mark.slow
def test_short_outages_add_up(timed, down_for, given_back, let_pass):
    game = timed(600)
    for _ in range(2):
        down_for(40 * SECOND)
        let_pass(10 * SECOND)
    let_pass(501 * SECOND)
    assert given_back(game) == 80


@pytest.mark.slow
def test_a_turn_gets_nothing_for_an_outage_before_it_began(timed, down_for, let_pass, ada, bo):
    game = timed(600)
    down_for(500 * SECOND)
    bo.act(game, {"type": "choose_start", "at": "c1"})
    let_pass(601 * SECOND)
    assert ada.game(game)["abort_reason"] == "no_show"


@pytest.mark.slow
@pytest.mark.parametrize("returns", [True, False], ids=["returns", "runs out"])
def test_a_vacation_loses_nothing_to_an_outage_and_gains_nothing(timed, down_for, let_pass, ada, bo, returns):
    game = timed(86400)
    bo.call("PUT", "/v1/me/vacation")
    down_for(3 * DAY)
    bo.call("DELETE", "/v1/me/vacation") if returns else let_pass(11 * DAY)
    let_pass(DAY + MINUTE)
    assert (ada.game(game)["abort_reason"], ("deadline_moved",) in ada.news()) == ("no_show", False)


def test_an_outage_across_the_deadline_starts_the_turn_anew(clock, timed, down_for, let_pass, ada):
    game = timed(600)
    let_pass(590 * SECOND)
    down_for(20 * SECOND)
    after = ada.game(game)
    assert (after["version"], round((from_rfc3339(after["deadline"]) - clock.time) / SECOND)) == (game["version"], 600)
    assert ada.news("deadline")[-1] == ("deadline_moved", after["deadline"])


@pytest.mark.slow
def test_after_the_system_clock_goes_back_old_and_new_games_time_out(clock, timed, drain, let_pass, ada):
    slow, fast = timed(3 * 86400), timed(3)
    clock.advance(-HOUR)
    drain()
    new = timed(3)
    for _ in range(5):
        clock.advance(SECOND)
        drain()
    assert [ada.game(game)["abort_reason"] for game in (fast, new)] == ["no_show"] * 2
    assert [item for item in ada.news("game", "cause") if item[0] == "deadline_moved"] == [
        ("deadline_moved", fast["id"], "clock")
    ]
    assert ada.game(slow)["deadline"] == slow["deadline"]


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_so_does_a_game_after_the_clock_went_back_while_the_server_was_stopped(ctx, clock, timed, drain, ada, bo):
    lose(ada, timed(3))
    clock.advance(-HOUR)
    with open_context(ctx.settings, clock) as restarted:
        game = table([ada, bo], clock={"seconds_per_turn": 3, "on_timeout": "resign"})
        for _ in range(5):
            clock.advance(SECOND)
            deadlines.beat(restarted)
            loop.call(create_worker(restarted).drain)
    assert (ada.game(game)["abort_reason"], ("deadline_moved",) in ada.news()) == ("no_show", False)


@pytest.mark.parametrize("backend", ["postgresql"])
def test_moves_that_fail_stop_the_clocks_although_the_heartbeat_could_be_stored(
    ctx, clock, timed, drain, given_back, monkeypatch, nobody, ada, bo
):
    """As on a full disk, where a table cannot grow, but a row can still be changed."""
    game = timed(60)
    full = "BEGIN RAISE disk_full; END"
    sql(ctx, f"CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS '{full}'")
    sql(ctx, "CREATE TRIGGER no_room BEFORE INSERT ON events EXECUTE FUNCTION refuse()")
    for _ in range(9):
        assert (
            bo.refused("POST", f"/v1/games/{game['id']}/actions", {"type": "choose_start", "at": "c1"})["status"] == 503
        )
        clock.advance(2 * SECOND)
        drain()
    assert nobody.refused("GET", "/readyz")["status"] == 503
    sql(ctx, "DROP TRIGGER no_room ON events")
    monkeypatch.setattr(database, "_SECONDS_TO_TRUST_STORAGE", 0)
    clock.advance(4 * SECOND)
    drain()
    assert (given_back(game), nobody.get("/readyz")) == (22, {"status": "ok"})


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_worker_that_runs_on_while_every_server_is_down_times_nobody_out(ctx, clock, timed, drain, ada):
    game = timed(10)
    with open_context(replace(ctx.settings, serves=False), clock) as alone:
        for _ in range(20):
            clock.advance(SECOND)
            loop.call(create_worker(alone).drain)
    clock.advance(SECOND)
    drain()
    assert (ada.game(game)["status"], ada.news("cause")[-1]) == ("active", ("deadline_moved", "outage"))


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_server_without_a_worker_stores_the_heartbeat_for_the_worker_beside_it(ctx, serve):
    server = serve(run_worker="off")
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    game = table([ada, bo], clock={"seconds_per_turn": 2, "on_timeout": "resign"})
    with open_context(replace(ctx.settings, serves=False)) as alone, working(alone):
        eventually(lambda: ada.game(game)["abort_reason"] == "no_show")


def test_the_14_days_before_an_abort_are_calendar_time(down_for, ada, bo):
    game = table([ada, bo])
    down_for(14 * DAY + MINUTE)
    assert ada.game(game)["can_abort"]


@pytest.mark.slow
def test_the_heartbeat_is_slow_for_slow_games_and_a_fast_game_hastens_it(ctx, clock, timed, given_back, drain, ada, bo):
    timed(86400)
    before, beats = sql(ctx, "SELECT * FROM outages"), set()
    for _ in range(100):
        clock.advance(SECOND)
        deadlines.beat(ctx)
        beats.add(sql(ctx, "SELECT beat_at FROM heartbeat")[0][0])
    assert (len(beats), sql(ctx, "SELECT * FROM outages")) == (4, before)

    fast = table([ada, bo], clock={"seconds_per_turn": 12})
    clock.advance(10 * SECOND)
    drain()
    assert given_back(fast) == 10


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_real_server_that_is_frozen_gives_the_time_back(server):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    game = table([ada, bo], clock={"seconds_per_turn": 25})
    os.killpg(server.process.pid, signal.SIGSTOP)
    time.sleep(3.5)
    os.killpg(server.process.pid, signal.SIGCONT)
    eventually(lambda: ("deadline_moved",) in ada.news())
    assert from_rfc3339(ada.game(game)["deadline"]) >= from_rfc3339(game["deadline"]) + 3 * SECOND
