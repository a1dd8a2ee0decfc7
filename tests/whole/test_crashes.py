"""Whatever dies during play, every answered move is stored once."""

import os
import signal
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import pytest

from tests.support.databases import Cluster
from tests.support.load import Load
from tests.support.playing import table, under_way
from tests.support.servers import Server, eventually, mucki


@pytest.fixture
def crashes(request):
    return 20 if request.config.getoption("--long") else 2


@pytest.mark.long_on("postgresql")
def test_killing_the_server_loses_no_move_and_repeats_none(serve, database_url, backend, crashes):
    server = serve(processes=2)
    with Load(server) as load:
        for _ in range(crashes):
            load.wait_for_each("moves", 5)
            server.kill()
            load.wait_for_each("unanswered", 1)
            server.start()
        load.wait_for_each("moves", 5)
    load.assert_stored_exactly_once(server, database_url)
    print(f"\n{crashes} kills of the server on {backend}: {load}")


def test_the_service_outlives_crashes_of_postgresql(crashes):
    with Cluster() as cluster, Server(cluster.url, processes=2) as server:
        with Load(server) as load:
            for _ in range(crashes):
                load.wait_for_each("moves", 5)
                cluster.stop_hard()
                load.wait_for_each("unavailable", 1)
                readiness = server.nobody.request("GET", "/readyz")
                assert readiness.status_code == 503
                assert int(readiness.headers["Retry-After"]) > 0
                assert server.http.get("/healthz").status_code == 200
                assert "\nmucki_database_up 0.0" in server.http.get("/metrics").text
                cluster.start()
            load.wait_for_each("moves", 5)
        assert server.http.get("/readyz").status_code == 200
        assert load.total("unanswered") == 0
        load.assert_stored_exactly_once(server, cluster.url)
    print(f"\n{crashes} crashes of PostgreSQL: {load}")


def test_rated_games_that_end_as_their_server_is_killed_change_each_rating_once(server, database_url):
    ada, others = server.sign_up(), [server.sign_up("Guest") for _ in range(12)]
    games = [under_way([ada, other], table([ada, other], rated=True)) for other in others]

    def resign(other, game):
        return other.act(game, {"type": "resign"}, key="once")

    # Stopped, it takes all the requests at once. They queue for Ada's lock, so the kill finds them at every stage.
    os.killpg(server.process.pid, signal.SIGSTOP)
    with ThreadPoolExecutor(len(games)) as pool:
        sent = [pool.submit(resign, *each) for each in zip(others, games, strict=True)]
        eventually(lambda: all(each.running() for each in sent))
        os.killpg(server.process.pid, signal.SIGCONT)
        wait(sent, return_when=FIRST_COMPLETED)
        server.kill()
    server.start()

    changes = [[each["rating_change"] for each in game["players"]] for game in map(resign, others, games)]
    gains, losses = zip(*changes, strict=True)
    ratings = [caller.get("/v1/me")["rating"] for caller in (ada, *others)]
    expected = [(1500 + sum(gains), len(games)), *((1500 + loss, 1) for loss in losses)]
    assert [(each["value"], each["games"]) for each in ratings] == expected
    assert mucki("db", "check", database_url=database_url).returncode == 0
    print(f"\n{sum(each.exception() is not None for each in sent)} of {len(sent)} had no answer")
