"""Whatever dies during play, every answered move is stored once. scripts/crash-test runs these for longer."""

import os

from tests.support.databases import Cluster
from tests.support.load import Load
from tests.support.servers import Server

CRASHES = int(os.environ.get("MUCKI_TEST_CRASHES", "2"))


def test_killing_the_server_loses_no_move_and_repeats_none(serve, database_url, backend):
    server = serve(processes=2)
    with Load(server) as load:
        for _ in range(CRASHES):
            load.wait_for_each("moves", 5)
            server.kill()
            load.wait_for_each("unanswered", 1)
            server.start()
        load.wait_for_each("moves", 5)
    load.assert_stored_exactly_once(server, database_url)
    print(f"\n{CRASHES} kills of the server on {backend}: {load}")


def test_the_service_outlives_crashes_of_postgresql():
    with Cluster() as cluster, Server(cluster.url, processes=2) as server:
        with Load(server) as load:
            for _ in range(CRASHES):
                load.wait_for_each("moves", 5)
                cluster.stop_hard()
                load.wait_for_each("unavailable", 1)
                readiness = server.nobody.request("GET", "/readyz")
                assert readiness.status_code == 503
                assert int(readiness.headers["Retry-After"]) > 0
                assert server.http.get("/healthz").status_code == 200
                cluster.start()
            load.wait_for_each("moves", 5)
        assert server.http.get("/readyz").status_code == 200
        assert load.total("unanswered") == 0
        load.assert_stored_exactly_once(server, cluster.url)
    print(f"\n{CRASHES} crashes of PostgreSQL: {load}")
