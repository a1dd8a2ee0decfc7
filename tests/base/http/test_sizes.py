"""However large a request or its response, the work and the memory that it takes are bounded."""

import asyncio
import json
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from unittest.mock import Mock

import pytest
from werkzeug.test import EnvironBuilder

from mucki import engine, jsontext
from mucki.base import decoding, loop
from mucki.base.http import connections, dispatching, inputs, paging
from mucki.base.http.inputs import MAX_VALUES
from mucki.base.http.limits import READS_PER_CALLER
from mucki.base.http.reading import MAX_CHUNKS
from mucki.base.http.responses import json_response
from mucki.base.semaphore import Semaphore
from mucki.features.accounts import service as accounts
from mucki.match.record import verify
from tests.support import worst_case
from tests.support.clubs import club_of, tournament_of
from tests.support.playing import HOT_SEAT, table
from tests.support.servers import eventually
from tests.whole.access_table import routes

on_sqlite_only = pytest.mark.parametrize("backend", ["sqlite"])
LARGE = json.dumps({"name": "x" * 2000})


@pytest.mark.slow
@on_sqlite_only
def test_no_route_parses_a_large_body_before_it_has_checked_the_token_and_the_access(app, ada, bo, monkeypatch):
    club, asked = club_of(ada), 0
    ids = {"game_id": ada.create()["id"], "club_id": club["id"], "token_id": ada.post("/v1/me/tokens")["id"]}
    ids["tournament_id"] = tournament_of(ada, start=False).rpartition("/")[2]
    for module, name in ((jsontext, "parse"), (decoding, "decode")):
        monkeypatch.setattr(module, name, Mock(side_effect=AssertionError("the body was read")))
    tokenless = ("sign_up", "sign_in", "send_sign_in_mail", "exchange_code", "confirm_email", "unsubscribe")
    for name, rule in routes(app).items():
        (method,) = rule.methods - {"HEAD", "OPTIONS"}
        if method == "GET" or name in tokenless:
            continue
        path = rule.build({each: ids.get(each, "0" * 20) for each in rule.arguments})[1]
        assert bo.with_token("made-up").request(method, path, content=LARGE).status_code == 401, name
        if rule.arguments & ids.keys() and not name.startswith("join"):  # To join, the body holds the code.
            assert bo.request(method, path, content=iter([LARGE.encode()])).status_code == 404, name
            asked += 1
    assert asked > 30


@pytest.mark.slow
@on_sqlite_only
def test_a_large_body_gets_the_same_answers_as_a_small_one(ada, bo):
    game, padding = ada.create(), " " * 2000
    join = f"/v1/games/{game['id']}/join"
    assert bo.refused("POST", join, content='{"invite": "wrong"}' + padding)["code"] == "bad_invite"
    assert list(bo.refused("POST", "/v1/games", content='{"bord": 1}' + padding)["errors"]) == ["bord"]
    assert bo.post(join, content=json.dumps({"invite": game["invite"]}) + padding)["status"] == "active"


@pytest.mark.slow
@on_sqlite_only
def test_a_body_with_too_many_values_is_refused_but_commas_in_text_do_not_count(ada):
    path = f"{club_of(ada)['path']}/pupils?preview=true"
    assert "more than 1000 values" in ada.refused("POST", path, {"names": ["Pia"] * (MAX_VALUES + 1)})["detail"]
    assert "1 to 200 items" in ada.refused("POST", path, {"names": ["Pia"] * MAX_VALUES})["detail"]
    roster = "Name,Note,,,,,,,,,,\n" + '"Pia ""P""",\\,,,,,,,,,,\n' * 150
    assert len(ada.post(path, {"roster": roster})["items"]) == 150


@on_sqlite_only
def test_the_headers_together_and_the_number_of_parameters_are_limited(nobody):
    def status(path, headers=0):
        return nobody.http.get(path, headers={f"X-{number}": "x" * 10_000 for number in range(headers)}).status_code

    assert [status("/healthz", 3), status("/healthz", 4)] == [200, 400]
    assert [status("/v1/games?" + "&".join(["status=waiting"] * times)) for times in (100, 101)] == [200, 400]


@pytest.mark.slow
def test_a_page_of_large_games_ends_early_and_the_pages_have_each_game_once(ctx, nobody, ada):
    made = [ctx.write(lambda ctx, n=n: worst_case.crowded_game(ctx, [ada.id] * 2, n)).id for n in range(8)]
    for caller, path, query in ((nobody, "/v1/games", {}), (ada, "/v1/me/games", {"my_turn": "true"})):
        query |= {"include": "legal_actions", "limit": 500}
        first = caller.request("GET", path, params=query)
        *before_the_last, _ = first.json()["items"]
        assert len(json.dumps(before_the_last, separators=",:")) < paging.MAX_PAGE_BYTES < len(first.content)
        assert [game["id"] for game in caller.every(path, **query)] == made[::-1]


@pytest.mark.slow
@on_sqlite_only
def test_every_list_can_be_followed_when_its_pages_end_early(app, ada, bo, cy, monkeypatch):
    club = club_of(ada, bo, cy)
    pupils = ada.post(f"{club['path']}/pupils", {"names": ["Pia", "Pat", "Pam", "Pit", "Pax", "Pol"]})["items"]
    tournament_of(ada, start=False, club=club["id"])
    cup = tournament_of(ada, club=club["id"], entrants=[pupil["id"] for pupil in pupils])
    games = [table([ada, bo], clock=clock) for clock in (None, {"seconds_per_turn": 99}, None, {"seconds_per_turn": 9})]
    paths = ["/v1/me/games", "/v1/me/events", "/v1/me/tournaments", f"/v1/games/{games[0]['id']}/events"]
    paths += [f"{club['path']}/{each}" for each in ("games", "members")]
    paths += [f"{cup}/{each}" for each in ("games", "pairings", "standings")]
    whole, on_turn = [ada.every(path) for path in paths], bo.every("/v1/me/games", my_turn="true")
    assert [game["id"] for game in on_turn] == [games[number]["id"] for number in (3, 1, 2, 0)]

    monkeypatch.setattr(paging, "MAX_PAGE_BYTES", 1)
    assert all(len(items) > len(ada.get(path)["items"]) == 1 for path, items in zip(paths, whole, strict=True))
    assert [ada.every(path) for path in paths] == whole
    assert bo.every("/v1/me/games", my_turn="true") == on_turn


@on_sqlite_only
def test_a_large_page_waits_for_its_turn_and_a_small_one_does_not(ctx, nobody, ada, monkeypatch):
    ctx.write(lambda ctx: worst_case.crowded_game(ctx, [ada.id] * 2, 0))
    monkeypatch.setattr(paging, "_large_responses", Semaphore(1))
    monkeypatch.setattr(paging, "_SECONDS_TO_WAIT", 0.01)
    taken = paging.large_response()
    loop.call(taken.__enter__)
    assert nobody.get("/v1/games")["items"]
    assert nobody.refused("GET", "/v1/games?include=legal_actions")["code"] == "unavailable"
    loop.call(taken.__exit__, None, None, None)
    assert nobody.get("/v1/games", include="legal_actions")["items"]


@pytest.mark.slow
def test_a_long_record_is_sent_in_pieces_and_still_has_an_etag(ctx, ada):
    game = ada.create(seats=HOT_SEAT, options={"variant": "junior"})
    path = f"/v1/games/{game['id']}/record"
    short = ada.request("GET", path)
    ctx.write(lambda ctx: worst_case.play_until_turn(ctx, game["id"], 200))
    long = ada.request("GET", path, headers={"If-None-Match": short.headers["ETag"]})
    assert ("Content-Length" in short.headers, "Content-Length" in long.headers) == (True, False)
    assert verify(long.json()).version == ada.game(game)["version"] > 500
    assert ada.http.get(path, headers=ada.headers | {"If-None-Match": long.headers["ETag"]}).status_code == 304


@on_sqlite_only
def test_showing_a_game_and_renaming_its_player_need_no_geometry_of_its_board(nobody, ada, bo, monkeypatch):
    waiting = ada.create(board={"rows": worst_case.crowded_board(1)}, visibility="public")
    table([ada, bo], board={"rows": worst_case.crowded_board(2)}, visibility="public")
    monkeypatch.setattr(engine.Board, "neighbours", property(Mock(side_effect=AssertionError("it was worked out"))))
    monkeypatch.setattr(engine.Board, "terrain", engine.Board.neighbours)
    assert (len(nobody.every("/v1/games", include="text")), ada.game(waiting)) == (2, waiting)
    assert ada.call("PATCH", "/v1/me", {"name": "Adele"})["name"] == "Adele"


@pytest.fixture
def connect(nobody):
    with ExitStack() as stack:

        def connect():
            connection = stack.enter_context(socket.socket())
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            connection.settimeout(30)
            connection.connect((nobody.http.base_url.host, nobody.http.base_url.port))
            return connection

        yield connect


@pytest.mark.slow
@on_sqlite_only
def test_a_body_may_come_in_chunks_but_not_in_too_many(nobody):
    def status(chunks):
        body = b'{"name": "Ada"}'.ljust(chunks)
        return nobody.request("POST", "/v1/accounts", content=(body[at : at + 1] for at in range(chunks))).status_code

    assert [status(MAX_CHUNKS), status(MAX_CHUNKS + 1), status(30_000)] == [201, 413, 413]


@pytest.mark.slow
@on_sqlite_only
def test_the_empty_chunk_that_closes_a_body_does_not_count(nobody):
    def chunks():
        yield from (bytes([byte]) for byte in b'{"name": "Ada"}'.ljust(MAX_CHUNKS))
        time.sleep(0.1)  # aiohttp reports the closing chunk only if the others have already been read.

    assert nobody.request("POST", "/v1/accounts", content=chunks()).status_code == 201


@on_sqlite_only
def test_the_largest_body_may_arrive_together_with_its_head(connect, monkeypatch):
    monkeypatch.setattr(connections, "_SECONDS_A_TURN", 10)  # As on a very fast machine.
    head = b"POST /v1/clubs/x/pupils HTTP/1.1\r\nHost: x\r\nContent-Type: text/csv\r\nContent-Length: %d\r\n\r\n"
    connection = connect()
    for _ in range(10):  # The system's buffers grow with use.
        connection.sendall(head % inputs.MAX_FILE_BYTES + b"x" * inputs.MAX_FILE_BYTES)
        response = HTTPResponse(connection)
        response.begin()
        assert (response.status, json.load(response)["status"]) == (401, 401)


def test_large_bodies_share_one_read_rate(monkeypatch):
    event_loop, resting, body = Mock(), set(), bytes(range(256)) * 1024
    monkeypatch.setattr(connections, "asyncio", Mock(get_running_loop=lambda: event_loop))
    monkeypatch.setattr(connections, "_SECONDS_A_TURN", 10)

    def send():
        connection = connections.Connection(handler := Mock(), Mock(), resting)
        connection.connection_made(Mock())
        connection.begin_body()
        connection.data_received(body)
        assert sum(len(call.args[0]) for call in handler.data_received.call_args_list) == 32 * 1024
        return connection, event_loop.call_later.call_args.args[0]

    (first, first_rest), (_, second_rest) = send(), send()
    first.connection_lost(None)
    assert [first_rest, second_rest, send()[1]] == [0.002, 0.004, 0.004]


@on_sqlite_only
def test_a_head_that_never_ends_is_cut_off(connect):
    connection = connect()
    with suppress(ConnectionError):  # A connection that stays open would time out instead.
        connection.sendall(b"GET / HTTP/1.1\r\n" + b"X-Long: %b\r\n" % (b"x" * 16_000) * 95)
        assert connection.recv(1) == b""


@pytest.mark.slow
@on_sqlite_only
def test_of_the_clients_that_do_not_read_the_oldest_is_cut_off(app, nobody, connect, monkeypatch):
    size = 20_000_000  # More than the system's own buffers take.
    app.add_url_rule("/large", view_func=lambda: json_response("x" * size))
    monkeypatch.setattr(connections, "MAX_UNSENT_BYTES", 1.3 * size)
    first, second = connect(), connect()
    for connection in (first, second):
        connection.sendall(b"GET /large HTTP/1.0\r\n\r\n")
        with connection.makefile("rb") as response:
            assert response.read(4000).endswith(b"xxx")
    nobody.get("/v1/games")  # A connection is closed in a later turn of the loop, and can be read until then.

    def received(connection):
        total = 0
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
        with suppress(ConnectionError):
            while total < size / 2 and (data := connection.recv(1 << 20)):
                total += len(data)
        return total

    assert received(first) < size / 2 <= received(second)


@pytest.mark.slow
@on_sqlite_only
def test_one_callers_reads_queue_and_do_not_hold_up_anothers(ada, bo, background, monkeypatch):
    begun, go_on, describe = [], asyncio.Event(), accounts.describe

    def slow_for_ada(ctx, caller):
        if caller.id == ada.id:
            begun.append(caller)
            loop.wait(go_on.wait())
        return describe(ctx, caller)

    monkeypatch.setattr(accounts, "describe", slow_for_ada)
    reads = [background(ada.get, "/v1/me") for _ in range(READS_PER_CALLER + 2)]
    eventually(lambda: len(begun) >= READS_PER_CALLER)
    assert (bo.get("/v1/me")["id"], ada.create()["creator"], len(begun)) == (bo.id, ada.id, READS_PER_CALLER)
    loop.call(go_on.set)
    assert {read.result()["id"] for read in reads} == {ada.id}


@on_sqlite_only
def test_a_large_file_is_read_only_as_it_is_sent_and_arrives_whole(app, nobody):
    path = "/docs/swagger-ui-bundle.js"
    reply = loop.call(dispatching._reply_of, app, EnvironBuilder(path).get_environ())
    whole = nobody.http.get(path, headers={"Accept-Encoding": "identity"})
    assert nobody.http.get(path).content == whole.content
    assert (b"".join(reply.body), int(whole.headers["Content-Length"])) == (whole.content, len(whole.content))
    dispatching.close(reply.body)
    assert nobody.http.get(path, headers={"Range": "bytes=5-"}).content == whole.content[5:]
