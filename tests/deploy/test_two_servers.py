"""Two servers behind nginx on one PostgreSQL, restarted in turn while the Python client plays and follows."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from mucki.app import open_context
from mucki.base.db import postgresql_engine
from mucki.base.errors import Outage
from mucki.base.settings import Settings
from mucki.client import Client
from mucki.features.operating.service import check_ready
from tests.support.fronts import Nginx, PgBouncer
from tests.support.load import assert_sound, moves_among
from tests.support.playing import table
from tests.support.servers import Server, eventually, mucki
from tests.support.streams import stream

pytestmark = pytest.mark.parametrize("backend", ["postgresql"])
PAIRS = 4


class Pair:
    """Each game has a new guest, so writes without a key are under way too. The host also follows the stream."""

    def __init__(self, url, pool):
        self.url, self.pool, self.moves, self.games = url, pool, 0, 0

    def play(self, finish):
        with Client(self.url) as host, Client(self.url) as guest:
            host.sign_up("Host")
            while not finish.is_set():
                guest.sign_up("Guest")
                game = host.create_game(options={"max_turns": 10})
                guest.join(game["id"], invite=game["invite"])
                streamed = self.pool.submit(list, host.stream(game["id"]))
                guests = self.pool.submit(self._take_turns, guest, game["id"])
                answered = sorted(self._take_turns(host, game["id"]) + guests.result(), key=lambda move: move["seq"])
                stored = host.events(game["id"])
                assert (moves_among(stored), stored) == (answered, streamed.result())
                self.games += 1

    def _take_turns(self, client, game_id):
        answered = []
        while (game := client.wait_for_turn(game_id))["my_turn"]:
            answered += moves_among(client.act(game_id, random.choice(game["legal_actions"]))["events"])
            self.moves += 1
        return answered


@pytest.mark.parametrize(
    ("way", "rounds"),
    [
        ("transactions", 1),
        *(pytest.param(way, 5, marks=pytest.mark.long) for way in ("direct", "sessions", "transactions")),
    ],
)
def test_restarts_in_turn_lose_no_move_and_show_no_error(database_url, monkeypatch, way, rounds):
    with ExitStack() as stack:
        url, settings = database_url, {}
        if way != "direct":
            pooler = stack.enter_context(PgBouncer(database_url))
            url = pooler.url if way == "transactions" else pooler.listen_url
            settings = {"listen_database_url": pooler.listen_url}
        servers = [stack.enter_context(Server(url, **settings)) for _ in range(2)]
        front = stack.enter_context(Nginx(*(server.port for server in servers)))
        monkeypatch.setenv("SSL_CERT_FILE", str(front.authority))
        pool, finish = stack.enter_context(ThreadPoolExecutor(3 * PAIRS)), threading.Event()
        stack.callback(finish.set)
        pairs = [Pair(front.url, pool) for _ in range(PAIRS)]
        runs = [pool.submit(pair.play, finish) for pair in pairs]

        def let_all_move():
            goals = [pair.moves + 10 for pair in pairs]
            eventually(
                lambda: (
                    any(run.done() and run.result() for run in runs)
                    or all(pair.moves >= goal for pair, goal in zip(pairs, goals, strict=True))
                ),
                90,
            )

        for server in servers * rounds:
            let_all_move()
            assert server.stop() == 0
            server.start()
        let_all_move()
        finish.set()
        for run in runs:
            run.result()
        assert all("/actions status=200" in server.log and " status=5" not in server.log for server in servers)
        assert [line for server in servers for line in server.log.splitlines() if "Z ERROR" in line] == []
        assert_sound(url, sum(pair.games for pair in pairs))
    print(f"\n{2 * rounds} restarts, {way}: {sum(pair.moves for pair in pairs)} moves")


def test_a_pooler_with_no_session_to_spare_gives_a_503_and_no_endless_wait(database_url, monkeypatch, caplog):
    monkeypatch.setattr(postgresql_engine, "SET_UP_SECONDS", 0.2)
    with PgBouncer(database_url) as pooler, ExitStack() as taken:
        for _ in range(20):
            taken.enter_context(psycopg.connect(pooler.url)).execute("SELECT")
        with open_context(Settings(database_url=pooler.url)) as ctx, pytest.raises(Outage):
            check_ready(ctx)
    assert "no answer in time" in caplog.text


@pytest.mark.long
def test_behind_a_pooler_of_transactions_alone_all_works_and_the_operator_is_told(new_database, backend, tmp_path):
    with PgBouncer(new_database(backend, empty=True)) as pooler, Server(pooler.url) as one, Server(pooler.url) as other:
        ada, bo = one.sign_up("Ada"), other.sign_up("Bo")
        game = table([ada, bo])
        with stream(ada, f"/v1/games/{game['id']}/stream?after=2") as events:
            assert next(events)["type"] == "started"
            eventually(lambda: "Set MUCKI_LISTEN_DATABASE_URL" in one.log)
            bo.act(game, {"type": "resign"})
            assert [event["type"] for event in events] == ["action", "ended"]
        assert "Set MUCKI_LISTEN_DATABASE_URL" in mucki("doctor", database_url=pooler.url).stdout
        run = mucki("doctor", database_url=pooler.url, listen_database_url=pooler.listen_url)
        assert (run.returncode, "MUCKI_LISTEN_DATABASE_URL" in run.stdout) == (0, False)
        assert mucki("db", "backup", tmp_path / "backup.db", database_url=pooler.url).returncode == 0
        assert_sound(f"sqlite:///{tmp_path}/backup.db", 1)
