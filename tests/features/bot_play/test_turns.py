import os
import signal
import subprocess

import psutil
import pytest

from mucki.base import process_pool as pool
from mucki.base.jobs import queue
from mucki.features.bot_play import service
from mucki.match.times import SECOND
from tests.support.backstage import everything_stored, sql
from tests.support.servers import MUCKI, environment, eventually, mucki

ME = {"kind": "me", "seen_mole": True}
EASY = {"kind": "bot", "level": "easy"}

with_one_process = pytest.mark.parametrize("settings", [{"bot_processes": 1}])


def actions_of(seat, events):
    return [event for event in events if event["type"] == "action" and event["seat"] == seat]


def test_a_bot_answers_with_nobody_polling(server, ctx):
    ada = server.sign_up()
    game = ada.create(seats=[ME, {"kind": "bot"}])
    assert [game["players"][1][key] for key in ("kind", "level", "account")] == ["bot", "normal", None]

    eventually(lambda: not everything_stored(ctx)["jobs"])

    game = ada.game(game)
    assert game["my_turn"]
    assert game["players"][1]["mole"] in ("a1", "c1", "e1", "g1")


@pytest.mark.long_on("sqlite")
def test_a_turn_that_was_claimed_when_the_server_was_killed_is_played_after_the_restart_once(serve, ctx, database_url):
    first = serve(run_worker="off")
    ada = first.sign_up()
    game = ada.create(seats=[ME, EASY])
    [lane] = queue.ready_lanes(ctx.db, "bot_turn", can_wait=False, after="", most=1)
    job = queue.first_in_lane(ctx.db, "bot_turn", lane, can_wait=False)
    assert ctx.write(lambda ctx: queue.claim(ctx.db, job, "a worker that died", job.due_at + SECOND))
    first.kill()

    second, _ = serve(), serve()

    ada = ada.at(second)
    eventually(lambda: ada.game(game)["my_turn"])
    assert len(actions_of(1, ada.events(game))) == 1
    assert mucki("db", "check", database_url=database_url).returncode == 0


@pytest.mark.long_on("postgresql")
def test_games_of_only_bots_play_themselves_out_across_a_kill_with_a_worker_alone(serve, database_url):
    server = serve()
    ada = server.sign_up()
    games = [ada.create(seats=[EASY, {"kind": "bot"}, EASY]) for _ in range(3)]
    eventually(lambda: ada.game(games[0])["version"] > 10)
    children = psutil.Process(server.process.pid).children(recursive=True)
    server.process.kill()
    eventually(lambda: not any(p.is_running() and p.status() != psutil.STATUS_ZOMBIE for p in children))
    ada = ada.at(serve(run_worker="off"))

    with subprocess.Popen(
        [*MUCKI, "worker"], env=environment(database_url=database_url), stderr=subprocess.PIPE
    ) as worker:
        try:
            eventually(lambda: all(ada.game(game)["end_reason"] == "arrival" for game in games), 120)
        finally:
            worker.terminate()
        assert (worker.communicate()[1], worker.returncode) == (b"", 0)
    assert mucki("db", "check", database_url=database_url).stdout == "Checked 3 games: all are sound.\n"


@pytest.mark.slow
def test_a_failing_game_does_not_hold_up_the_others_and_is_tried_again(ctx, drain, clock, ada, caplog):
    broken, sound = ada.create(seats=[ME, EASY]), ada.create(seats=[ME, EASY])

    def rewrite(old, new):
        sql(ctx, f"UPDATE games SET setup = replace(setup, '{old}', '{new}') WHERE id = '{broken['id']}'")

    rewrite("garden", "swamp")
    drain()
    assert ada.game(sound)["my_turn"]
    assert f"job for {broken['id']} failed (failure 1)" in caplog.text

    rewrite("swamp", "garden")
    drain()
    assert not ada.game(broken)["my_turn"]
    clock.advance(2 * SECOND)
    drain()
    assert ada.game(broken)["my_turn"]


@pytest.mark.slow
@with_one_process
def test_an_account_with_many_bot_games_does_not_starve_the_rest(drain, ada, bo):
    flood = [ada.create(seats=[ME, EASY]) for _ in range(8)]
    late = bo.create(seats=[ME, EASY])
    drain()
    times = [actions_of(1, ada.events(game))[0]["time"] for game in flood]
    assert sum(time < actions_of(1, bo.events(late))[0]["time"] for time in times) == (
        ada.id < bo.id
    )  # Lanes take turns by name.


def test_a_resignation_calls_a_bots_turn_off(ctx, ada):
    game = ada.create(seats=[ME, EASY])
    assert ada.act(game, {"type": "resign"})["status"] == "aborted"
    assert everything_stored(ctx)["jobs"] == []


@pytest.mark.slow
@with_one_process
def test_a_bot_that_a_person_waits_for_comes_before_games_of_only_bots(drain, ada, bo):
    among_themselves = [caller.create(seats=[EASY, EASY], options={"max_turns": 10}) for caller in (ada, bo)]
    game = bo.create(seats=[ME, EASY])
    drain()
    first_moves = [ada.events(among_themselves[0])[2], bo.events(among_themselves[1])[2], bo.events(game)[2]]
    assert min(first_moves, key=lambda event: event["time"]) is first_moves[-1]


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
@with_one_process
def test_a_bot_whose_process_hangs_is_logged_and_then_plays(ctx, drain, clock, monkeypatch, caplog, ada):
    ada.create(seats=[ME, EASY])
    drain()
    for process in service.pool_for(ctx)._processes._pool._pool_manager.worker_manager.workers:
        os.kill(process, signal.SIGSTOP)
    game = ada.create(seats=[ME, EASY])
    with monkeypatch.context() as patch:
        patch.setattr(pool, "TIME_LIMIT_SECONDS", 0.1)
        patch.setattr(pool, "_QUEUE_SECONDS", 0.1)
        drain()
    assert f"job for {game['id']} failed" in caplog.text
    clock.advance(2 * SECOND)
    drain()
    assert ada.game(game)["my_turn"]
