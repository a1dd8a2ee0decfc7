import random
import time
from contextlib import ExitStack
from itertools import islice

import psutil
import pytest

from mucki.base.http import waits
from mucki.base.http.limits import WAITS_PER_ACCOUNT
from mucki.base.live import heartbeats, waiting
from mucki.features.games.queries import subject_of
from tests.support.databases import Cluster
from tests.support.playing import HOT_SEAT, play, table
from tests.support.servers import Server, eventually
from tests.support.streams import opened, read_answer, stream, waiting_requests

START = {"type": "choose_start", "at": "c1"}
RESIGN = {"type": "resign"}


@pytest.mark.long_on("sqlite")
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


@pytest.mark.long_on("postgresql")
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


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_a_long_poll_is_held_through_changes_that_are_not_enough_until_its_time_is_up(ctx, ada, bo, background):
    game, began = table([ada, bo]), time.monotonic()
    poll = background(ada.game, game, wait=2)
    eventually(lambda: ctx.database.hub.requests_wait.is_set() or poll.done())
    ctx.write(lambda ctx: ctx.db.wake(subject_of(game["id"])))
    assert poll.result() == game
    assert time.monotonic() - began > 1.99  # A lower bound, which no slow machine breaks.


def test_a_long_poll_whose_answer_is_ready_is_not_held(ada, bo):
    assert bo.game(table([ada, bo]), wait=300)["my_turn"]  # The client gives up long before.


def test_a_long_poll_is_refused_once_its_token_is_revoked(ctx, ada, background):
    token = ada.post("/v1/me/tokens")
    poll = background(ada.with_token(token["token"]).refused, "GET", "/v1/me/events?wait=300")
    eventually(ctx.database.hub.requests_wait.is_set)
    ada.call("DELETE", f"/v1/me/tokens/{token['id']}")
    assert poll.result()["code"] == "unauthenticated"


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize("settings", [{"max_streams": 1}])
@pytest.mark.parametrize("path", ["/v1/me/events?wait=300", "/v1/me/stream"])
def test_a_client_that_vanishes_frees_its_place_with_no_heartbeat_or_timeout(ctx, ada, monkeypatch, path):
    monkeypatch.setattr(heartbeats, "HEARTBEAT_SECONDS", 3600)
    with opened(ada, f"GET {path}"):
        eventually(ctx.database.hub.requests_wait.is_set)
        assert ada.refused("GET", "/v1/me/events?wait=1")["code"] == "unavailable"
    eventually(lambda: not ctx.database.hub.requests_wait.is_set())
    assert ctx.database.hub.subscriptions == {}
    with stream(ada, "/v1/me/stream"):
        pass


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_quiet_stream_has_heartbeats(ada, monkeypatch):
    monkeypatch.setattr(heartbeats, "HEARTBEAT_SECONDS", 0.05)
    with ada.http.stream("GET", "/v1/me/stream", headers=ada.headers) as response:
        assert list(islice(response.iter_lines(), 6)) == [": connected", "", ":", "", ":", ""]


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_streams_that_catch_up_on_more_than_a_batch_get_every_event_once(ctx, ada, monkeypatch):
    monkeypatch.setattr(waiting, "BATCH_SIZE", 7)
    monkeypatch.setattr(waits, "BATCH_SIZE", 7)
    game = play([ada, ada], ada.create(seats=HOT_SEAT))
    with ExitStack() as stack:
        streams = [stack.enter_context(stream(ada, f"/v1/games/{game['id']}/stream")) for _ in range(40)]
        assert [list(events) for events in streams] == [ada.events(game)] * 40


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
def test_waiting_takes_no_thread(server):
    ada = server.sign_up()
    (process,) = psutil.Process(server.process.pid).children()
    threads = process.num_threads()
    with ExitStack() as stack:
        for _ in range(300):
            stack.enter_context(opened(ada, "GET /v1/me/events?wait=300"))
            assert stack.enter_context(opened(ada, "GET /v1/me/stream")).recv(12) == b"HTTP/1.1 200"
        eventually(lambda: waiting_requests(server) == 600)
        assert process.num_threads() < threads + 5  # Its chores may have started a helper meanwhile.


@pytest.mark.long_on("sqlite")
def test_a_stream_ends_when_its_token_is_revoked_or_its_player_leaves(serve):
    first, second = serve(), serve()
    ada, bo = first.sign_up("Ada"), first.sign_up("Bo")
    game = bo.join(ada.create(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]))
    token = ada.post("/v1/me/tokens", {"scope": "read"})
    path = f"/v1/games/{game['id']}/stream?after=2"
    with (
        stream(ada.with_token(token["token"]).at(second), "/v1/me/stream?after=2") as feed,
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
def test_sigterm_ends_streams_answers_long_polls_and_says_when_to_come_back(server, background):
    ada = server.sign_up()
    poll = background(ada.request, "GET", "/v1/me/events?wait=300")
    with ada.http.stream("GET", "/v1/me/stream", headers=ada.headers) as feed:
        eventually(lambda: waiting_requests(server) == 2)
        assert server.stop() == 0
        assert feed.read() in (b": connected\n\nretry: 1000\n\n", b": connected\n\n:\n\nretry: 1000\n\n")
    assert (poll.result().json(), poll.result().headers["Retry-After"]) == ({"items": [], "next": None}, "1")


def test_feeds_that_are_opened_together_each_get_their_own(nobody, ada):
    callers = [nobody.sign_up(f"Mole {number}") for number in range(20)]
    for caller in callers:
        caller.create()
    with ExitStack() as stack:
        wrong, *connections = (
            stack.enter_context(opened(each, "GET /v1/me/stream")) for each in (ada.with_token("wrong"), *callers)
        )
        assert read_answer(wrong)[0] == 401
        for caller, connection in zip(callers, connections, strict=True):
            lines = stack.enter_context(connection.makefile())
            assert f'"account":"{caller.id}"' in next(line for line in lines if line.startswith("data:"))


@pytest.mark.slow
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
