import random
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice

import pytest

from mucki.base.http.limits import WAITS_PER_ACCOUNT
from tests.support.databases import Cluster
from tests.support.playing import play, table
from tests.support.servers import Server, eventually
from tests.support.streams import stream, waiting_requests

START = {"type": "choose_start", "at": "c1"}
RESIGN = {"type": "resign"}


@pytest.fixture
def background():
    with ThreadPoolExecutor(4) as pool:
        yield pool.submit


def test_a_stream_on_another_server_cut_at_random_points_has_every_event_once(serve, background):
    first, second = serve(), serve()
    ada, bo = first.sign_up("Ada"), first.sign_up("Bo")
    game, rng, seen = table([ada, bo]), random.Random(1), []
    path = f"/v1/games/{game['id']}/stream"
    playing = background(play, [ada, bo], game)

    while not seen or seen[-1]["type"] != "ended":
        resume = rng.choice([(f"{path}?after={len(seen)}", {}), (f"{path}?after=0", {"Last-Event-ID": str(len(seen))})])
        with stream(ada.at(second), *resume) as events:
            seen += islice(events, rng.randint(1, 7))

    assert playing.result()["version"] == len(seen)
    assert seen == ada.events(game)
    with stream(ada, path) as events:
        assert list(events) == seen


def test_long_polls_and_the_feed_are_woken_by_a_move_on_another_server(serve, background):
    first, second = serve(), serve()
    ada, bo = first.sign_up("Ada"), first.sign_up("Bo")
    game = table([ada, bo])
    far, path, feed_seq = ada.at(second), f"/v1/games/{game['id']}", ada.get("/v1/me/games")["feed_seq"]
    polls = [
        background(far.get, path, wait=50),
        background(far.get, f"{path}/events", after=game["version"], wait=50),
        background(far.get, "/v1/me/events", after=feed_seq, wait=50),
    ]
    with stream(far, f"/v1/me/stream?after={feed_seq}") as feed:
        eventually(lambda: waiting_requests(second) == 4)
        bo.act(game, START)
        item = next(feed)

    assert (item["type"], item["seq"], item["game"], item["seat"]) == ("your_turn", feed_seq + 1, game["id"], 0)
    shown, events, items = (poll.result(20) for poll in polls)
    assert shown["my_turn"]
    assert [event["action"] for event in events["items"]] == [START]
    assert items["items"] == [item]


def test_a_long_poll_with_no_news_answers_when_its_time_is_up(ada, bo):
    game = table([ada, bo])
    assert ada.game(game, wait=1) == game
    assert bo.game(game, wait=300)["my_turn"]


def test_more_streams_than_database_connections_are_refused_past_the_limit_while_moves_go_on(serve):
    server = serve(max_streams=WAITS_PER_ACCOUNT + 2, rate_limits="on")
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    game = table([ada, bo])
    path = f"/v1/games/{game['id']}/stream?after={game['version']}"
    with ExitStack() as stack:
        streams = [stack.enter_context(stream(ada, path)) for _ in range(WAITS_PER_ACCOUNT)]
        assert ada.refused("GET", path)["code"] == "rate_limited"
        streams += [stack.enter_context(stream(bo, path)) for _ in range(2)]
        assert bo.refused("GET", "/v1/me/events?after=99&wait=9")["code"] == "unavailable"
        bo.act(game, START)
        assert {next(events)["action"]["at"] for events in streams} == {"c1"}

    eventually(lambda: waiting_requests(server) == 0, message="vanished clients kept their places")


@pytest.mark.parametrize("backend", ["sqlite"])
def test_streams_that_open_in_bursts_all_begin_although_they_outnumber_the_servers_pool(server):
    ada = server.sign_up()
    request = f"GET /v1/me/stream HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ada.token}\r\n\r\n".encode()
    with ExitStack() as stack:
        for _ in range(40):
            burst = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 20)) for _ in range(16)]
            for connection in burst:
                connection.sendall(request)
            assert {connection.recv(12) for connection in burst} == {b"HTTP/1.1 200"}
        assert waiting_requests(server) == 640


def test_a_stream_ends_when_its_token_is_revoked_or_its_player_leaves(serve):
    first, second = serve(), serve()
    ada, bo = first.sign_up("Ada"), first.sign_up("Bo")
    game = bo.join(ada.create(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]))
    token = ada.post("/v1/me/tokens", {"scope": "read"})
    path = f"/v1/games/{game['id']}/stream?after=2"
    with (
        stream(ada.with_token(token["token"]).at(second), "/v1/me/stream") as feed,
        stream(bo.at(second), path) as events,
    ):
        ada.call("DELETE", f"/v1/me/tokens/{token['id']}")
        bo.post(f"/v1/games/{game['id']}/leave")
        assert list(feed) == []
        assert [event["type"] for event in events] == []


def test_a_stream_ends_when_a_kept_seat_is_given_away_or_the_game_ends_before_its_place(server):
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    game = ada.post(f"/v1/games/{ada.act(table([ada, bo]), RESIGN)['id']}/rematch")
    path = f"/v1/games/{game['id']}"
    with stream(bo, f"{path}/stream") as invited, stream(ada, f"{path}/stream?after=500") as ahead:
        assert next(invited)["type"] == "created"
        ada.act(ada.post(f"{path}/bots"), RESIGN)
        assert list(invited) == list(ahead) == []


@pytest.mark.parametrize("backend", ["sqlite"])
def test_sigterm_ends_streams_and_answers_long_polls(server, background):
    ada = server.sign_up()
    poll = background(ada.get, "/v1/me/events", wait=300)
    with stream(ada, "/v1/me/stream") as feed:
        eventually(lambda: waiting_requests(server) == 2)
        assert server.stop() == 0
        assert list(feed) == []
    assert poll.result() == {"items": [], "next": None}


def test_servers_hear_each_other_again_after_postgresql_restarts():
    with Cluster(fsync=False) as cluster, Server(cluster.url) as first, Server(cluster.url) as second:
        ada, bo = first.sign_up("Ada"), first.sign_up("Bo")
        game = table([ada, bo])
        with stream(ada.at(second), f"/v1/games/{game['id']}/stream?after=2") as events:
            assert next(events)["type"] == "started"
            cluster.stop_hard()
            cluster.start()
            bo.act(game, START)
            assert next(events)["action"] == START
