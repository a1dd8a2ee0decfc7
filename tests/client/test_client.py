import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from itertools import islice
from types import SimpleNamespace

import httpx
import pytest

from mucki.client import ApiError, Client, ClientError, Unreachable, transport
from tests.client.proxy import proxy, socks_proxy
from tests.support.receivers import receiver
from tests.support.servers import ROOT, eventually

HOT_SEAT = [{"kind": "me"}, {"kind": "me"}]


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        client.sign_up("Ada")
        yield client


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_game_takes_the_players_own_moves_and_two_requests_more(client, server):
    game = client.create_game(seats=[{"kind": "me"}, {"kind": "bot", "level": "easy"}], options={"max_turns": 10})
    moves, versions = 0, []
    for event in client.follow(game["id"]):
        versions.append((state := event["state"])["version"])
        if state["my_turn"] and "legal_actions" in state:
            moves += bool(client.act(game["id"], state["legal_actions"][0]))
    assert (state["status"], versions) == ("finished", list(range(1, state["version"] + 1)))
    assert server.log.count(" /v1/games") == moves + 2

    results = client.watch("/v1/me/games?status=waiting")
    assert next(results)["items"] == []
    created = client.create_game()
    assert [each["id"] for each in next(results)["items"]] == [created["id"]]
    with pytest.raises(ApiError, match="no such game"):
        next(client.watch("/v1/games/none"))


def test_it_loads_no_part_of_the_server_and_no_rule():
    code = "import sys, mucki.client.terminal.start; print(*{m.split('.')[1] for m in sys.modules if 'mucki.' in m})"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(loaded) == {"client", "jsontext", "notation", "pacing", "words"}


@pytest.mark.parametrize(
    "url", ["", "mucki.test", "ftp://mucki.test", "http://", "http://a:b", "http://a..b", "http://a:99999"]
)
def test_a_wrong_address_is_named(url):
    with pytest.raises(ClientError, match="not a server's address"):
        Client(url)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_it_waits_for_an_analysis_and_asks_about_an_earlier_moment(client):
    game = client.create_game(seats=HOT_SEAT)
    while game["turn"]["phase"] != "act":
        game = client.act(game["id"], game["legal_actions"][0])["game"]
    client.act(game["id"], {"type": "resign", "seat": 0})
    assert client.analysis(game["id"])["turns"][0]["chances"] == [0, 1]
    assert client.hint(game["id"], version=game["version"], level="hard")["actions"][0]["type"] == "draw"


def test_a_game_and_its_streams_outlast_kills(server, client):
    game = client.create_game(seats=HOT_SEAT, options={"max_turns": 10})
    with ThreadPoolExecutor() as pool, ExitStack() as stack:
        stack.push(lambda failure, *_: failure and server.kill())  # Or the pool would wait for the stream for ever.
        heard, moves = [], 0
        stream = pool.submit(lambda: [heard.append(event) for event in client.stream(game["id"])])
        while game["status"] == "active":
            moves += 1
            if moves in (4, 12):
                eventually(lambda version=game["version"]: len(heard) == version)
                server.kill()
                server.launch()  # Not waited for: the next move meets a closed port.
            game = client.act(game["id"], game["legal_actions"][0])["game"]
        stream.result(30)
    assert heard == client.events(game["id"])
    assert sum(event["type"] == "action" for event in heard) == moves > 12
    assert list(client.stream(game["id"], after=game["version"])) == []
    assert [item["seq"] for item in islice(client.feed(after=1), 2)] == [2, 3]


def test_a_move_is_played_once_if_the_server_dies_before_its_answer_arrives(server, client):
    game, keys = client.create_game(seats=HOT_SEAT), []

    def meddle(request, send):
        keys.append(request.headers["Idempotency-Key"])
        response = send(request)
        if len(keys) > 1:
            return response
        server.kill()
        server.start()
        return None

    with proxy(server, meddle) as url, Client(url, client.token) as far:
        result = far.act(game["id"], game["legal_actions"][0])
    assert keys == [keys[0]] * 2
    assert result["events"] == client.events(game["id"], game["version"])
    assert len(result["events"]) == 1


@pytest.mark.parametrize(
    ("status", "sign_ups", "error"),
    [(None, 1, Unreachable), (503, 1, ApiError), (429, 3, ApiError), (408, 3, ApiError)],
)
def test_only_a_write_with_a_key_is_repeated_when_it_may_have_been_stored(server, client, status, sign_ups, error):
    requests = []

    def meddle(request, send):
        requests.append(request)
        if len(requests) == 3:
            return send(request)
        if status not in (408, 429):
            send(request)
        return status and httpx.Response(status)

    with proxy(server, meddle) as url, Client(url, client.token) as far:
        game = far.create_game()
        assert len({request.headers["Idempotency-Key"] for request in requests}) == 1
        assert [each["id"] for each in client.my_games()] == [game["id"]]
        requests.clear()
        with pytest.raises(error):
            far.sign_up("")  # Refused, if the server's own answer gets through.
    assert len(requests) == sign_ups


def test_proposals_and_settings_are_retried_after_a_lost_response_and_seating_a_bot_is_not(quick_server, ada, bo):
    responses = []
    game = ada.create(seats=[{"kind": "me"}, *[{"kind": "open"}] * 3], clock={"seconds_per_turn": 86400})

    def lose_every_other(request, send):
        responses.append(send(request))
        return None if len(responses) % 2 else responses[-1]

    with proxy(quick_server, lose_every_other) as url, Client(url, ada.token) as host, Client(url, bo.token) as friend:
        assert friend.join_by_invite(game["invite"], starts=["c1"])["my_seats"] == [1]
        with pytest.raises(Unreachable):
            host.seat_bot(game["id"], "easy")
        responses.clear()
        assert [player["level"] for player in ada.post(f"/v1/games/{game['id']}/bots")["players"][2:]] == [
            "easy",
            "normal",
        ]

        until = datetime.now(UTC).replace(microsecond=0) + timedelta(days=2)
        for outcome, answer in (
            ("declined", friend.decline_proposal),
            ("withdrawn", host.withdraw_proposal),
            ("accepted", friend.accept_proposal),
        ):
            proposal = host.propose(game["id"], "pause", until=until)["proposal"]
            game = answer(game["id"], proposal["id"])
            assert game["last_proposal"]["outcome"] == outcome
        assert datetime.fromisoformat(game["paused_until"]) == until
        local_time = until.astimezone().replace(tzinfo=None)
        assert datetime.fromisoformat(host.start_vacation(local_time)["until"]) == until
        assert (host.end_vacation()["games"], host.set_auto_roll(True)["auto_roll"]) == ([game["id"]], True)


def test_fields_and_values_of_a_later_release_arrive_unchanged(server, client):
    game = client.create_game(seats=HOT_SEAT) | {"status": "paused", "weather": "rain"}
    with proxy(server, lambda *_: httpx.Response(200, json=game)) as url, Client(url, client.token) as later:
        assert later.game(game["id"]) == game


def test_an_event_that_was_cut_off_comes_again_whole(server, client):
    game = client.create_game(seats=HOT_SEAT)
    client.act(game["id"], {"type": "resign", "seat": 0})

    def meddle(request, send):
        response = send(request)
        if request.headers.get("Last-Event-ID") == "0":
            return httpx.Response(200, content=response.content[:-20])
        return response

    with proxy(server, meddle) as url, Client(url, client.token) as far:
        assert list(far.stream(game["id"])) == client.events(game["id"])


def test_it_pauses_as_a_stopping_server_asks_and_resumes_with_the_latest_state(server, client, monkeypatch):
    game = client.create_game(seats=[{"kind": "me"}, {"kind": "open"}])
    pauses, resumed = [], []
    monkeypatch.setattr(transport, "time", SimpleNamespace(sleep=pauses.append, monotonic=time.monotonic))

    def stop_at_once(request, send):
        if not request.url.path.endswith("/stream"):
            response = send(request)
            response.headers["Retry-After"] = "7"
            return response
        resumed.append(request.headers["Last-Event-ID"])
        event = json.dumps(client.events(game["id"])[-1])
        return httpx.Response(200, text=f"data: {event}\n\nretry: 2500\n\n")

    with proxy(server, stop_at_once) as url, Client(url, client.token) as far:
        assert [event["seq"] for event in islice(far.follow(game["id"]), 2)] == [game["version"]] * 2
        assert (resumed, pauses[0]) == (["0", str(game["version"] - 1)], 2.5)
        assert 7 not in pauses
        far.events(game["id"], wait=1)
        assert pauses[-1] == 7


def test_errors_are_typed(server, client):
    game = client.create_game(seats=HOT_SEAT)
    with pytest.raises(ApiError) as refused:
        client.act(game["id"], {"type": "roll"})
    error = refused.value
    assert (error.status, error.code, error.reason) == (422, "illegal_action", "must_choose_start")
    assert "free start" in error.detail

    first = game["legal_actions"][0]
    assert client.preview(game["id"], first)["game"]["version"] == game["version"]
    client.act(game["id"], first)
    with pytest.raises(ApiError) as refused:
        client.act(game["id"], first)
    assert refused.value.code == "stale_version"
    with pytest.raises(ApiError) as refused:
        next(client.stream("nothing"))
    assert refused.value.code == "not_found"

    busy = httpx.Response(429, headers={"Retry-After": "600"})
    with proxy(server, lambda *_: busy) as url, Client(url) as far, pytest.raises(ApiError) as refused:
        far.me()
    assert refused.value.retry_after == 600

    server.kill()
    client.patience = 0.2
    with pytest.raises(Unreachable) as lost:
        client.create_game(key="mine")
    assert lost.value.key == "mine"


def test_a_link_code_signs_in_and_lists_go_past_their_first_page(server, client):
    created = [client.create_game(seats=HOT_SEAT)["id"] for _ in range(101)]
    with Client(server.url) as app:
        app.sign_in(link_code=client.request("POST", "/v1/me/link-codes", {"scope": "read"})["code"])
        assert [game["id"] for game in app.my_games()] == created[::-1]
        assert app.wait_for_turn(created[0])["my_turn"]


def test_the_example_bot_plays_a_whole_game(server):
    output = subprocess.check_output([sys.executable, ROOT / "examples/bot.py", server.url], text=True, timeout=120)
    assert "The game ended" in output
    assert "Digger" in output


def test_the_manuals_python_example_plays_a_whole_game(server, capsys):
    manual = (ROOT / "docs/libraries.md").read_text()
    exec(manual.split("```python\n")[1].split("```")[0].replace("http://127.0.0.1:8000", server.url), {})
    assert " wins." in capsys.readouterr().out.splitlines()[-1]


def test_a_query_in_the_path_is_kept(client):
    client.create_game(seats=HOT_SEAT)
    client.create_game(seats=HOT_SEAT)

    def seqs(path, **query):
        return [item["seq"] for item in client.request("GET", path, query=query)["items"]]

    assert seqs("/v1/me/events?after=3") == [4]
    assert seqs("/v1/me/events?after=1&wait=1", limit=2) == [2, 3]
    assert seqs("/v1/me/events?after=1", after=2, wait="1") == [3, 4]


@pytest.fixture
def proxied_by(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return lambda url: monkeypatch.setenv("ALL_PROXY", url)


def test_it_goes_through_a_socks_proxy(server, proxied_by):
    with socks_proxy(server) as (url, asked_for):
        proxied_by(url)
        with Client("http://mucki.test") as client:
            assert client.sign_up("Ada")["name"] == "Ada"
    assert asked_for == [b"mucki.test"]


def test_a_proxy_that_cannot_be_used_is_named_without_its_password(proxied_by, background):
    proxied_by("socks4://ada:hunter2@127.0.0.1:9")
    with pytest.raises(ClientError, match="ALL_PROXY") as refusal:
        Client("http://mucki.test")
    assert "hunter2" not in str(refusal.value)

    with socket.create_server(("127.0.0.1", 0)) as no_proxy:
        proxied_by(f"socks5://127.0.0.1:{no_proxy.getsockname()[1]}")
        with Client("http://mucki.test", patience=0) as client:
            call = background(client.me)
            with no_proxy.accept()[0] as connection, pytest.raises(Unreachable):  # noqa: PT012
                connection.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")
                call.result()


def test_a_call_that_is_tried_again_says_so_once(server, client):
    told, answers = [], iter([503, 503])
    with (
        proxy(
            server, lambda request, send: httpx.Response(code) if (code := next(answers, 0)) else send(request)
        ) as url,
        Client(url, client.token) as behind,
    ):
        behind.on_retry = told.append
        assert behind.me()["name"] == "Ada"
    assert [error.status for error in told] == [503]


def test_a_redirect_is_not_followed_but_named():
    with receiver(status=308, headers={"Location": "https://mucki.test/"}) as old, Client(old.url) as client:  # noqa: SIM117
        with pytest.raises(ApiError, match=r"points to https://mucki\.test/"):
            client.sign_up("Ada")


def test_opponents_from_a_pairing_to_a_block(client, server):
    with Client(server.url) as bo:
        me, friend = client.me()["id"], bo.sign_up("Bo")["id"]
        game = client.pair(rated=True)
        assert bo.pair(rated=True)["id"] == game["id"]
        while (game := client.game(game["id"]))["turn"]["phase"] == "choose_start":
            (client, bo)[game["turn"]["seat"]].act(game["id"], game["legal_actions"][0])
        bo.act(game["id"], {"type": "resign"})
        assert [(each["name"], each["won"]) for each in client.opponents()] == [("Bo", 1)]
        assert [each["value"] for each in bo.past_ratings(me)] == [bo.profile(me)["rating"]["value"]]
        assert (client.set_listed(True)["listed"], list(bo.leaderboard()), list(bo.bots())) == (True, [], [])

        declined, withdrawn, taken_back = (client.challenge(friend, board="crossroads")["id"] for _ in range(3))
        bo.decline(declined)
        client.cancel(withdrawn)
        assert [each["id"] for each in bo.invitations()] == [taken_back]
        assert client.remove_player(taken_back, 1)["players"][1]["invited"] is None
        bo.block(me)
        assert [each["name"] for each in bo.blocks()] == ["Ada"]
        bo.unblock(me)
        assert list(bo.blocks()) == []
