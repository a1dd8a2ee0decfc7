"""`clock.advance` is time in which the service is down, and `let_pass` time in which it is up."""

import os
import signal
import time

import pytest

from mucki.features.clocks import deadlines
from mucki.match.times import DAY, HOUR, MINUTE, SECOND, from_rfc3339
from tests.support.backstage import sql
from tests.support.playing import table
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


def test_only_a_turn_that_lost_over_a_tenth_gets_it_back(timed, down_for, given_back, let_pass):
    games = [timed(seconds) for seconds in (3 * 86400, 36_600, 35_400)]
    let_pass(HOUR)
    down_for(HOUR)
    assert list(map(given_back, games)) == [0, 0, 3600]


def test_short_outages_add_up(timed, down_for, given_back, let_pass):
    game = timed(600)
    for _ in range(2):
        down_for(40 * SECOND)
        let_pass(10 * SECOND)
    let_pass(501 * SECOND)
    assert given_back(game) == 80


def test_a_turn_gets_nothing_for_an_outage_before_it_began(timed, down_for, let_pass, ada, bo):
    game = timed(600)
    down_for(500 * SECOND)
    bo.act(game, {"type": "choose_start", "at": "c1"})
    let_pass(601 * SECOND)
    assert ada.game(game)["abort_reason"] == "no_show"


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


def test_the_14_days_before_an_abort_are_calendar_time(down_for, ada, bo):
    game = table([ada, bo])
    down_for(14 * DAY + MINUTE)
    assert ada.game(game)["can_abort"]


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
