"""Through the real Caddy and nginx, started from the files in deploy/."""

import time

import httpx
import pytest

from mucki.base.http.limits import WRONG_CODES
from tests.support.callers import Caller
from tests.support.fronts import Caddy, Nginx
from tests.support.playing import play, table
from tests.support.servers import Server, eventually, mucki
from tests.support.streams import stream, waiting_requests


@pytest.fixture(scope="module")
def behind(sqlite_databases):
    with Server(sqlite_databases.ready(), rate_limits="on", trusted_proxies="127.0.0.1") as server:
        yield server


@pytest.fixture(scope="module", params=[Caddy, Nginx])
def front(request, behind):
    with request.param(behind.port) as front:
        yield front


def test_a_game_is_played_and_each_move_is_streamed_before_the_next_is_made(front):
    players = [front.sign_up("Ada"), front.sign_up("Bo")]
    game = table(players)
    with stream(players[0], f"/v1/games/{game['id']}/stream?after={game['version']}") as events:
        seen = [game["version"]]

        def is_streamed(game):
            while seen[-1] < game["version"]:  # A proxy that buffers would leave this waiting.
                seen.append(next(events)["seq"])

        ended = play(players, game, until=is_streamed)
        seen += [event["seq"] for event in events]
    assert (ended["status"], seen) == ("finished", list(range(game["version"], ended["version"] + 1)))


@pytest.mark.parametrize("seconds", [0, pytest.param(65, marks=pytest.mark.long, id="past the proxies' defaults")])
def test_a_long_poll_is_held_until_the_move(front, behind, background, seconds):
    ada, bo = front.sign_up("Ada"), front.sign_up("Bo")
    game = table([ada, bo])
    eventually(lambda: waiting_requests(behind) == 0)
    polling = background(ada.game, game, wait=300)
    eventually(lambda: waiting_requests(behind) == 1)
    time.sleep(seconds)
    assert not polling.done()
    bo.act(game, {"type": "choose_start", "at": "c1"})
    assert polling.result()["my_turn"]


def test_the_limits_count_the_players_own_address_whatever_they_claim(front):
    guesser, neighbour = (f"127.0.{1 + isinstance(front, Nginx)}.{number}" for number in (2, 3))
    with front.client_at(guesser) as one, front.client_at(neighbour) as other:
        statuses = [
            one.get("/v1/invites/wrong", headers={"X-Forwarded-For": f"192.0.2.{number % 200}"}).status_code
            for number in range(WRONG_CODES.amount + 1)
        ]
        assert statuses == [404] * WRONG_CODES.amount + [429]
        assert other.get("/v1/invites/wrong", headers={"X-Forwarded-For": guesser}).status_code == 404


def test_plain_http_is_sent_on_links_are_https_and_the_metrics_stay_inside(front):
    answer = httpx.get(f"http://localhost:{front.plain_port}/v1/boards?limit=1", trust_env=False)
    assert (answer.status_code, answer.next_request.url.scheme) == (308, "https")
    ada = front.sign_up()
    assert ada.post(f"/v1/games/{ada.create()['id']}/shares")["url"].startswith(f"{front.url}/")
    for path in ("/metrics", "/metrics/", "//metrics", "/%6detrics"):
        assert front.http.get(front.url + path).status_code == 404


def test_the_doctor_is_content_with_it(front, behind, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(front.authority))
    run = mucki("doctor", database_url=behind.database_url, public_url=front.url, trusted_proxies="127.0.0.1")
    assert (run.returncode, f"{front.url} answers, and is ready." in run.stdout) == (0, True), run.stdout
    assert "/metrics" not in run.stdout


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize("kind", [Caddy, Nginx])
def test_no_code_or_token_reaches_a_log_also_while_the_server_is_down(kind, server, background):
    with kind(server.port) as front:
        ada = front.sign_up()
        game = ada.create()
        share = ada.post(f"/v1/games/{game['id']}/shares")
        secrets = [game["invite"], share["code"], ada.token]
        paths = [f"/v1/invites/{game['invite']}", f"/v1/games/{game['id']}?share={share['code']}", share["url"]]
        headers = {**ada.headers, "Referer": share["url"]}

        def ask_for_all():
            asked = [background(front.http.get, path, headers=headers) for path in paths]
            return {each.result().status_code for each in asked}

        assert ask_for_all() == {200}
        httpx.get(f"http://localhost:{front.plain_port}{paths[0]}", headers=headers, trust_env=False)
        with stream(Caller(front.http), f"/v1/games/{game['id']}/stream?share={share['code']}") as events:
            next(events)
            server.kill()
            assert ask_for_all() == {502}
        eventually(lambda: front.log.count("502") >= len(paths))
        assert [secret for secret in secrets if secret in front.log + server.log] == []
