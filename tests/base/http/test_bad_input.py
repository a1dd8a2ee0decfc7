"""Bad input gets the contract's error, which names the cause, and changes nothing."""

import json
import socket
from http.client import HTTPResponse

import pytest

from tests.support.playing import HOT_SEAT
from tests.support.servers import eventually

ROWS = ["..FF..", "......", ".#..#.", "......", "......", "S.SS.S"]
OPEN = {"kind": "open"}

BAD_GAMES = [
    ({"bord": "garden"}, "bord"),
    ({"board": "moon"}, "board"),
    ({"board": 7}, "board"),
    ({"board": {"rows": ROWS[:3]}}, "board.rows"),
    ({"board": {"rows": ["..FX..", *ROWS[1:]]}}, "board"),
    ({"board": {"rows": ["..F\0..", *ROWS[1:]]}}, "board.rows.0"),
    ({"board": {"rows": [*ROWS[:5], "S....."]}}, "board"),
    ({"options": {"varient": "junior"}}, "options.varient"),
    ({"options": []}, "options"),
    ({"options": {"max_turns": 2**31}}, "options.max_turns"),
    ({"options": {"max_turns": 10**400}}, "options.max_turns"),
    ({"options": {"max_turns": 10.5}}, "options.max_turns"),
    ({"options": {"max_turns": True}}, "options.max_turns"),
    ({"options": {"tunnels": {"straight": 9}}}, "options.tunnels"),
    ({"seats": [OPEN]}, "seats"),
    ({"seats": [OPEN] * 5}, "seats"),
    ({"seats": [None, OPEN]}, "seats.0"),
    ({"seats": [{"kind": ["me"]}, OPEN]}, "seats.0.kind"),
    ({"seats": [{"kind": "me", "age": -1}, OPEN]}, "seats.0.age"),
    ({"seats": [{"kind": "me", "seen_mole": "no"}, OPEN]}, "seats.0.seen_mole"),
    ({"seats": [{"kind": "me", "entropy": "a,b"}, OPEN]}, "seats.0.entropy"),
    ({"seats": [{"kind": "me", "name": "\ud800"}, OPEN]}, "seats.0.name"),
    ({"seats": [{"kind": "me", "colour": "red"}] * 2}, "seats"),
    ({"\ud800\0": 1}, "\\ud800\\x00"),
    ([], "body"),
    (None, "body"),
]

BAD_MOVES = [
    ({}, "type"),
    ({"tpye": "roll"}, "tpye"),
    ({"type": "fly"}, "type"),
    ({"type": {"a": 1}}, "type"),
    ({"type": "roll", "die": 3}, "die"),
    ({"type": "roll", "version": 2**63}, "version"),
    ({"type": "run"}, "to"),
    ({"type": "run", "to": "z99"}, "to"),
    ({"type": "run", "to": "c\0"}, "to"),
    ({"type": "rotate", "at": "c2", "open": "NN"}, "open"),
    ({"type": "resign", "seat": 4}, "seat"),
    ({"actions": []}, "actions"),
    ({"actions": {"type": "roll"}}, "actions"),
    ({"actions": [{"type": "roll"}], "type": "roll"}, "type"),
    ({"actions": [{"type": "run", "to": 3}]}, "actions.0.to"),
    ("roll", "body"),
    (None, "body"),
]


def refused_fields(caller, path, body):
    problem = caller.refused("POST", path, content=json.dumps(body))
    assert (problem["status"], problem["code"]) == (422, "invalid_request"), body
    assert next(iter(problem["errors"])) in problem["detail"]
    return problem["errors"]


def test_a_bad_game_is_refused_by_field(ada):
    for body, field in BAD_GAMES:
        assert field in refused_fields(ada, "/v1/games", body), body
    assert ada.every("/v1/me/games") == []


def test_a_bad_move_is_refused_by_field(ada):
    game = ada.create(seats=HOT_SEAT)
    for body, field in BAD_MOVES:
        assert field in refused_fields(ada, f"/v1/games/{game['id']}/actions", body), body
    assert ada.game(game) == game


def test_a_bad_name_is_refused(nobody):
    for name in ("", " ", "\u200b", "x" * 41, "a\0b", "a\nb", "\x1b[2J", "\udc00", "a\u202eb", 7, None, ["Ada"]):
        assert list(refused_fields(nobody, "/v1/accounts", {"name": name})) == ["name"]


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize(
    ("content", "code", "cause"),
    [
        (b'{"name": "Ada"', "malformed_json", "line 1 column 15"),
        (b"name=Ada", "malformed_json", "line 1 column 1"),
        (b'{"name": NaN}', "malformed_json", "NaN"),
        (b'{"name": "Zo\xeb"}', "malformed_json", "can't decode byte 0xeb"),
        (b'{"name": "A", "name": "B"}', "invalid_request", "'name' twice"),
        (b"[" * 30_000 + b"]" * 30_000, "invalid_request", "16 levels"),
        (b'{"name":' * 17 + b"1" + b"}" * 17, "invalid_request", "16 levels"),
        (b'{"name": ' + b"9" * 60_000 + b"}", "invalid_request", "name: Must be text"),
        (b'{"name": "Ada"}'.ljust(64 * 1024 + 1), "too_large", "64 KiB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_unreadable_body_names_the_cause(nobody, content, code, cause):
    problem = nobody.refused("POST", "/v1/accounts", content=content)
    assert problem["code"] == code
    assert cause in problem["detail"]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_size_limit_is_exact_also_without_a_content_length(server):
    for size, status in ((64 * 1024, 201), (64 * 1024 + 1, 413)):
        body = b'{"name": "Ada"}'.ljust(size)
        assert server.http.post("/v1/accounts", content=body).status_code == status
        assert server.http.post("/v1/accounts", content=iter([body[:9], body[9:]])).status_code == status


def test_a_bad_query_is_refused_by_field(ada):
    path = f"/v1/games/{ada.create()['id']}"
    for target, field in [
        (f"{path}?verison=1", "verison"),
        (f"{path}?version=0", "version"),
        (f"{path}?version=2", "version"),
        (f"{path}?include=secret", "include"),
        (f"{path}/events?limit=501", "limit"),
        (f"{path}/events?after=99999999999", "after"),
        (f"{path}/events?after=%C2%B2", "after"),
        ("/v1/me/games?after=1-%00", "after"),
        ("/v1/me/games?status=won", "status"),
    ]:
        assert list(ada.refused("GET", target)["errors"]) == [field], target


def test_unknown_addresses_and_methods(server):
    ada = server.sign_up()
    for path in (
        "/v2",
        "/v1//games",
        "/v1/games/%00",
        "/v1/games/%ED%A0%80/events",
        "/v1/invites/%00",
        "/docs/nothing",
    ):
        assert ada.refused("GET", path)["code"] == "not_found"
    response = ada.request("PUT", "/v1/accounts")
    assert (response.json()["code"], response.headers["Allow"]) == ("method_not_allowed", "OPTIONS, POST")


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize("framing", ["Transfer-Encoding: chunked", "Content-Length: 20"])
def test_a_body_that_was_cut_off_creates_nothing_and_keeps_its_key(server, framing):
    ada = server.sign_up()
    head = f"POST /v1/games HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ada.token}\r\nIdempotency-Key: k\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"{head}Expect: 100-continue\r\n{framing}\r\n\r\n".encode())
        assert connection.recv(99).startswith(b"HTTP/1.1 100")
    eventually(lambda: "POST - status=499" in server.log)
    game = ada.post("/v1/games", {"board": "crossroads"}, key="k")
    assert ada.every("/v1/me/games") == [game]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_connection_outlives_a_refusal_whose_body_came_late(server):
    with socket.create_connection(("127.0.0.1", server.port), 20) as connection:
        for path, status in (("/v1/games", 401), ("/v1/nothing", 404), ("/v1/games", 401)):
            head = f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n"
            connection.sendall(head.encode())
            assert connection.recv(99).startswith(b"HTTP/1.1 100")
            connection.sendall(b"{}")
            answer = HTTPResponse(connection)
            answer.begin()
            assert json.loads(answer.read())["status"] == status
