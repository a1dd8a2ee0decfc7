"""Limits stop a flood and not a school class. Those that take a thousand requests to reach are lowered here."""

import math
from ipaddress import ip_network
from unittest.mock import Mock

import httpx
import pytest

from mucki.base.errors import Outage
from mucki.base.http.limits import WRONG_CODES
from mucki.base.settings import load_settings
from mucki.features.accounts.routes import SIGN_UPS, TELLING_OTHERS
from mucki.features.accounts.session_routes import SIGN_INS
from mucki.features.accounts.sessions import MAX_TOKENS
from mucki.features.games.schemas.actions import MAX_BATCH
from mucki.features.pupils.preparing import CLASS_LISTS
from mucki.features.seating import service as seating
from mucki.features.seating.routes import NEW_GAMES
from tests.support.backstage import everything_stored
from tests.support.callers import Caller
from tests.support.clubs import club_of, running, tournament_of
from tests.support.playing import HOT_SEAT, play
from tests.support.servers import eventually

ADA = {"name": "Ada"}
on_sqlite_only = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def lower(monkeypatch):
    def lower(rate, amount, seconds=3600):
        monkeypatch.setattr(rate, "amount", amount)
        monkeypatch.setattr(rate, "seconds", seconds)

    return lower


def calling_from(app, address, forwarded_for=None):
    """The address is only written into the WSGI environment."""
    headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
    transport = httpx.WSGITransport(app, remote_addr=address)
    return Caller(httpx.Client(transport=transport, base_url="http://mucki.test", headers=headers, trust_env=False))


def assert_limited(response):
    assert (response.status_code, response.json().get("code")) == (429, "rate_limited")
    seconds = int(response.headers["Retry-After"])
    assert 1 <= seconds <= 3600
    wait = f"{math.ceil(seconds / 60)} minutes" if seconds > 60 else f"{seconds} second"
    assert f"Wait {wait}" in response.json()["detail"]


def recovery(caller):
    return {"recovery_code": caller.account["recovery_code"]}


@on_sqlite_only
def test_a_batch_that_is_too_long_is_refused_before_the_rules(ada):
    path, run = f"/v1/games/{ada.create(seats=HOT_SEAT)['id']}/actions", {"type": "run", "to": "c2"}
    assert ada.refused("POST", path, {"actions": [run] * MAX_BATCH})["code"] == "illegal_action"
    assert list(ada.refused("POST", path, {"actions": [run] * (MAX_BATCH + 1)})["errors"]) == ["actions"]


def test_unfinished_games_are_limited_until_one_is_over(ada, bo, ctx, monkeypatch):
    monkeypatch.setattr(seating, "MAX_UNFINISHED_GAMES", 2)
    running, others = ada.create(seats=HOT_SEAT), bo.create()
    waiting = ada.post("/v1/games", key="k")
    stored = everything_stored(ctx)
    assert ada.refused("POST", "/v1/games")["code"] == "limit_reached"
    join = f"/v1/games/{others['id']}/join"
    assert ada.refused("POST", join, {"invite": others["invite"]})["code"] == "limit_reached"
    assert ada.post("/v1/games", key="k") == waiting
    assert everything_stored(ctx) == stored
    assert ada.join(waiting, another_seat=True)["my_seats"] == [0, 1]
    ada.act(running, {"type": "resign", "seat": 0})
    assert ada.join(others)["status"] == "active"


@pytest.mark.slow
def test_the_oldest_token_gives_way(nobody, ada, bo):
    tokens = [nobody.post("/v1/sessions", recovery(ada))["token"] for _ in range(MAX_TOKENS - 1)]
    assert ada.get("/v1/me")["id"] == ada.id
    tokens.append(nobody.post("/v1/sessions", recovery(ada))["token"])
    assert ada.refused("GET", "/v1/me")["code"] == "unauthenticated"
    assert {ada.with_token(token).get("/v1/me")["id"] for token in tokens} == {ada.id}
    assert bo.get("/v1/me")["id"] == bo.id


@pytest.mark.slow
@on_sqlite_only
def test_sign_ups_are_limited_for_each_address(app, nobody, ctx):
    for _ in range(SIGN_UPS.amount):
        ada = nobody.sign_up()
    stored = everything_stored(ctx)
    assert_limited(nobody.request("POST", "/v1/accounts", ADA))
    assert everything_stored(ctx) == stored
    assert nobody.post("/v1/sessions", recovery(ada))["id"] == ada.id
    assert calling_from(app, "192.0.2.1").sign_up().id


@on_sqlite_only
def test_sign_ins_are_limited_for_each_address(app, nobody, ada, bo, lower):
    lower(SIGN_INS, 2)
    for _ in range(2):
        nobody.post("/v1/sessions", recovery(ada))
    assert_limited(nobody.request("POST", "/v1/sessions", recovery(bo)))
    assert calling_from(app, "192.0.2.1").post("/v1/sessions", recovery(bo))["id"] == bo.id


@on_sqlite_only
def test_new_games_are_limited_for_each_account_and_moves_are_not(ada, bo, lower):
    lower(NEW_GAMES, 2)
    game, _ = ada.create(seats=HOT_SEAT), ada.create()
    assert_limited(ada.request("POST", "/v1/games"))
    assert ada.join(bo.create())["status"] == "active"
    assert play([ada, ada], game, until=lambda game: game["version"] >= 10)["version"] == 10


@pytest.mark.slow
@on_sqlite_only
def test_a_limit_passes(ada, lower):
    lower(NEW_GAMES, 1, seconds=1)
    eventually(lambda: ada.request("POST", "/v1/games").status_code == 429)
    assert eventually(lambda: ada.request("POST", "/v1/games").status_code == 201)


@on_sqlite_only
@pytest.mark.parametrize("settings", [{"signup_code": "mole"}])
def test_wrong_codes_of_every_kind_count_together_and_then_a_right_one_is_refused_too(app, nobody, lower):
    lower(WRONG_CODES, 4)
    ada, bo = (Caller(nobody.http, nobody.post("/v1/accounts", {**ADA, "signup_code": "mole"})) for _ in range(2))
    game = ada.create()
    join, invite = f"/v1/games/{game['id']}/join", f"/v1/invites/{game['invite']}"
    assert [nobody.get(invite)["id"] for _ in range(5)] == [game["id"]] * 5
    assert nobody.refused("POST", "/v1/accounts", ADA)["code"] == "bad_signup_code"
    assert nobody.refused("POST", "/v1/sessions", {"recovery_code": "wrong"})["code"] == "unauthenticated"
    assert nobody.refused("GET", "/v1/invites/wrong")["code"] == "not_found"
    assert bo.refused("POST", join, {"invite": "wrong"})["code"] == "bad_invite"

    assert_limited(nobody.request("POST", "/v1/accounts", {**ADA, "signup_code": "mole"}))
    assert_limited(nobody.request("POST", "/v1/sessions", recovery(ada)))
    assert_limited(nobody.request("GET", invite))
    assert_limited(bo.request("POST", join, {"invite": game["invite"]}))
    assert ada.game(game) == game
    assert calling_from(app, "192.0.2.1").get(invite)["id"] == game["id"]


@pytest.mark.slow
@on_sqlite_only
@pytest.mark.parametrize("settings", [{"signup_code": "class 4b"}])
def test_a_class_of_35_behind_one_address_signs_up_mistypes_joins_and_plays(nobody):
    pupils = []
    for _ in range(35):
        assert nobody.refused("POST", "/v1/accounts", {**ADA, "signup_code": "class 4d"})["status"] == 403
        pupils.append(Caller(nobody.http, nobody.post("/v1/accounts", {**ADA, "signup_code": "class 4b"})))
    for host, guest in zip(pupils, pupils[1:] + pupils[:1], strict=True):
        assert nobody.refused("POST", "/v1/sessions", {"recovery_code": "typo"})["status"] == 401
        assert nobody.post("/v1/sessions", recovery(guest))["id"] == guest.id
        game = host.create()
        for typo in game["invite"][1:], game["invite"][:-1]:
            assert guest.refused("GET", f"/v1/invites/{typo}")["status"] == 404
        assert guest.get(f"/v1/invites/{game['invite']}")["id"] == game["id"]
        assert play([host, guest], guest.join(game), until=lambda game: game["version"] >= 7)["version"] == 7


PROXIES = {"trusted_proxies": (ip_network("10.0.0.0/8"),)}


@on_sqlite_only
@pytest.mark.parametrize(
    ("settings", "first", "second", "counted_together"),
    [
        pytest.param({}, ("127.0.0.1", "192.0.2.1"), ("127.0.0.1", "192.0.2.2"), True, id="no proxy is set"),
        pytest.param(PROXIES, ("192.0.2.9", "192.0.2.1"), ("192.0.2.9", "192.0.2.2"), True, id="not from the proxy"),
        pytest.param(PROXIES, ("10.0.0.1", "192.0.2.1"), ("10.0.0.1", "192.0.2.2"), False, id="from the proxy"),
        pytest.param(PROXIES, ("10.0.0.1", "192.0.2.1, 10.0.0.2"), ("192.0.2.1",), True, id="two proxies"),
        pytest.param(PROXIES, ("10.0.0.1", "192.0.2.7, 192.0.2.1"), ("192.0.2.1",), True, id="the caller's own entry"),
        pytest.param(PROXIES, ("10.0.0.1", "nonsense"), ("10.0.0.1",), True, id="no address"),
        pytest.param(PROXIES, ("::ffff:10.0.0.1", "192.0.2.1"), ("192.0.2.1",), True, id="IPv4 on an IPv6 socket"),
        pytest.param({}, ("2001:db8::1",), ("2001:db8::2",), True, id="one /64"),
        pytest.param({}, ("2001:db8::1",), ("2001:db8:0:1::1",), False, id="two /64s"),
    ],
)
def test_forwarded_for_counts_only_behind_a_trusted_proxy(app, lower, first, second, counted_together):
    lower(SIGN_UPS, 1)
    calling_from(app, *first).sign_up()
    response = calling_from(app, *second).request("POST", "/v1/accounts", ADA)
    assert response.status_code == (429 if counted_together else 201)


@on_sqlite_only
def test_a_real_server_takes_its_limits_proxies_and_signup_code_from_the_environment(serve):
    nobody = serve(rate_limits="on", trusted_proxies="127.0.0.1, 10.0.0.0/8", signup_code="Mole-Hill").nobody

    def sign_up(address, **body):
        return nobody.request("POST", "/v1/accounts", {**ADA, **body}, headers={"X-Forwarded-For": address})

    for _ in range(SIGN_UPS.amount):
        sign_up("192.0.2.1", signup_code="mole-hill")
    assert_limited(sign_up("192.0.2.1", signup_code="mole-hill"))
    for body in {}, {"signup_code": ""}, {"signup_code": "-"}, {"signup_code": "mole"}:
        assert sign_up("192.0.2.2", **body).json()["code"] == "bad_signup_code"
    assert sign_up("192.0.2.2", signup_code=" molehill").status_code == 201


@on_sqlite_only
class TestWithRateLimitsOff:
    @pytest.fixture
    def settings(self, monkeypatch):
        monkeypatch.setenv("MUCKI_RATE_LIMITS", "off")
        return {"rate_limits": load_settings().rate_limits}

    def test_nothing_is_counted(self, nobody, lower, monkeypatch):
        monkeypatch.setattr(seating, "MAX_UNFINISHED_GAMES", 1)
        for rate in (SIGN_UPS, SIGN_INS, NEW_GAMES, WRONG_CODES):
            lower(rate, 1)
        ada = nobody.sign_up()
        for _ in range(3):
            assert nobody.refused("GET", "/v1/invites/wrong")["code"] == "not_found"
            assert nobody.post("/v1/sessions", recovery(nobody.sign_up()))["token"]
            assert ada.create()["status"] == "waiting"


def test_a_creation_that_is_refused_or_replayed_uses_up_none_of_the_rate(ada, lower, monkeypatch):
    lower(NEW_GAMES, 2)
    monkeypatch.setattr(seating, "MAX_UNFINISHED_GAMES", 1)
    game = ada.post("/v1/games", key="k")
    for _ in range(3):
        assert ada.refused("POST", "/v1/games")["code"] == "limit_reached"
        assert ada.post("/v1/games", key="k") == game
        with monkeypatch.context() as patch:
            patch.setattr(seating, "_check_room", Mock(side_effect=Outage("locked")))
            assert ada.refused("POST", "/v1/games")["code"] == "unavailable"
    ada.post(f"/v1/games/{game['id']}/cancel")
    ada.create()
    assert_limited(ada.request("POST", "/v1/games"))


@on_sqlite_only
def test_a_wrong_code_does_use_up_a_sign_in(nobody, ada, lower):
    lower(SIGN_INS, 1)
    assert nobody.refused("POST", "/v1/sessions", {"link_code": "AAAA-AAAA"})["status"] == 401
    assert_limited(nobody.request("POST", "/v1/sessions", recovery(ada)))


@on_sqlite_only
def test_nobody_can_flood_the_others_feeds(ada, lower):
    lower(TELLING_OTHERS, 1)
    ada.call("PATCH", "/v1/me", {"name": "Adele"})
    assert_limited(ada.request("PUT", "/v1/me/vacation"))
    assert_limited(ada.request("POST", f"/v1/games/{ada.create()['id']}/invite"))


@pytest.mark.slow
def test_a_tournaments_first_round_and_each_settled_game_count_as_new_games(ada, lower):
    club = club_of(ada)
    pupils = ada.post(f"{club['path']}/pupils", {"names": [f"Pupil {number}" for number in range(7)]})["items"]
    terms = {"club": club["id"], "entrants": [pupil["id"] for pupil in pupils]}
    lower(NEW_GAMES, 7)
    first, _, third = tournament_of(ada, **terms), tournament_of(ada, **terms), tournament_of(ada, start=False, **terms)
    assert_limited(ada.request("POST", f"{third}/start"))
    assert ada.get(third)["status"] == "waiting"
    one, other, _ = (f"{first}/games/{game['id']}/settle" for game in running(ada, first))
    ada.post(one, {"result": "draw"})
    assert_limited(ada.request("POST", other, {"result": "draw"}))
    assert_limited(ada.request("POST", "/v1/games"))


@pytest.mark.slow
@on_sqlite_only
def test_class_lists_are_limited_also_when_they_are_previewed_or_refused(ada, lower):
    lower(CLASS_LISTS, 2)
    path = f"{club_of(ada)['path']}/pupils?preview=true"
    assert [ada.request("POST", path, {"names": [name]}).status_code for name in ("Pia", "Pia")] == [200, 200]
    assert_limited(ada.request("POST", path, {"names": ["Pia"]}))
    lower(CLASS_LISTS, 1)
    assert ada.refused("POST", path, {"roster": "Pia\n" * 201})["status"] == 422
    assert_limited(ada.request("POST", path, {"names": ["Pia"]}))
