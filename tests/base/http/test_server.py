"""Connections that misbehave get their answer, and hold up nobody."""

import socket
import subprocess
import unicodedata
from contextlib import ExitStack
from unittest.mock import patch

import pytest

from mucki.base.http import reading
from mucki.base.http import server as http_server
from tests.support.overlapping import held_before_its_commit
from tests.support.playing import table
from tests.support.servers import eventually
from tests.support.streams import opened, read_answer

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])


def unfinished(nobody):
    return opened(nobody, "POST /v1/accounts", "Content-Length: 15", body='{"name"')


def test_bodies_that_never_finish_hold_up_nobody(nobody):
    with ExitStack() as stack:
        for _ in range(300):
            stack.enter_context(unfinished(nobody))
        assert nobody.sign_up().create()["status"] == "waiting"


def test_a_body_that_never_finishes_gets_a_408_and_its_connection_ends(nobody, monkeypatch):
    monkeypatch.setattr(reading, "BODY_SECONDS", 0.05)
    with unfinished(nobody) as connection:
        assert b"Connection: close" in connection.recv(999, socket.MSG_PEEK)
        status, problem = read_answer(connection)
    assert (status, problem["code"]) == (408, "request_timeout")


def test_a_head_that_never_finishes_is_hung_up_on(request, backend, monkeypatch):
    monkeypatch.setattr(http_server, "HEAD_SECONDS", 0.05)
    url = request.getfixturevalue("nobody").http.base_url
    with socket.create_connection((url.host, url.port), 20) as connection:
        connection.sendall(b"GET /healthz HTT")
        assert connection.recv(1) == b""


def test_a_request_whose_client_does_not_wait_for_the_answer_is_carried_out(ctx, ada, bo, background):
    game = table([ada, bo])
    with held_before_its_commit(ctx, background, ada.create):
        body = '{"type": "resign"}'
        path = f"POST /v1/games/{game['id']}/actions"
        with patch.object(ctx.database, "write", wraps=ctx.database.write) as write:
            with opened(bo, path, f"Content-Length: {len(body)}", body=body):
                eventually(lambda: write.called)
            assert ada.game(game) == game
    eventually(lambda: ada.game(game)["status"] == "aborted")


def test_an_offer_to_upgrade_to_http_2_is_ignored_and_the_body_is_read(nobody):
    curl = ["curl", "-s", "--noproxy", "*", "--http2", "-d", '{"name": "Ada"}', f"{nobody.http.base_url}/v1/accounts"]
    assert '"name":"Ada"' in subprocess.run(curl, capture_output=True, text=True).stdout


def test_what_is_not_http_or_too_long_is_refused_and_never_logged(server):
    ada = server.sign_up()
    for request, headers in [
        ("GET /v1/me", [f"X-Token: {ada.token}\0"]),
        ("GET /v1/me", [f"X-Token: {ada.token * 400}"]),
        (f"GET /v1/invites/{ada.token * 200}", []),
    ]:
        with opened(ada, request, *headers) as connection:
            assert b" 400 " in connection.recv(20)
    assert ada.token not in server.log
    assert "Traceback" not in server.log


def test_head_gives_the_headers_of_get_and_no_body_and_holds_no_stream(ctx, ada):
    for path in ("/v1/me", "/web/icon.svg"):
        head, get = (ada.http.request(method, path, headers=ada.headers) for method in ("HEAD", "GET"))
        assert (head.content, head.headers["Content-Length"]) == (b"", str(len(get.content)))
    assert ada.http.head("/v1/me/stream", headers=ada.headers).status_code == 200
    assert ada.get("/v1/me")["id"] == ada.id
    assert not ctx.database.hub.requests_wait.is_set()


def test_text_that_would_be_slow_to_normalise_is_refused_without_that(nobody, ada):
    marks = "a" + "\u0301" * 14000 + "\u0316" * 14000
    with patch("unicodedata.normalize", wraps=unicodedata.normalize) as normalize:
        for path, field in (("/v1/accounts", "name"), ("/v1/games", "visibility")):
            assert list(ada.refused("POST", path, {field: marks})["errors"]) == [field]
    assert all(len(call.args[1]) < 1000 for call in normalize.call_args_list)


def test_for_http_1_0_a_body_in_pieces_ends_with_its_connection(ada):
    request = f"GET /v1/me/export HTTP/1.0\r\nAuthorization: Bearer {ada.token}\r\nConnection: keep-alive\r\n\r\n"
    with socket.create_connection((ada.http.base_url.host, ada.http.base_url.port), 20) as connection:
        connection.sendall(request.encode())
        assert connection.makefile("rb").read().endswith(b":[]}\n")
