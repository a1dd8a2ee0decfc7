"""A request that is repeated with its Idempotency-Key does nothing again."""

import json
from typing import NamedTuple

import pytest

from mucki.base.http.inputs import Key
from mucki.base.subjects import Subject
from mucki.features.idempotency.service import Receipt, once
from mucki.match.times import DAY, SECOND
from tests.support.backstage import everything_stored, rigged, run_periodic_tasks, sql
from tests.support.callers import Caller
from tests.support.playing import HOT_SEAT, table

REPLAYED = "Idempotent-Replayed"
START = {"type": "choose_start", "at": "c1"}
on_sqlite_only = pytest.mark.parametrize("backend", ["sqlite"])


def actions(game):
    return f"/v1/games/{game['id']}/actions"


def game_in(response):
    return response.json().get("game", response.json())


class Write(NamedTuple):
    caller: Caller
    path: str
    body: dict
    same_meaning: dict
    other_meaning: dict
    status: int = 200

    def send(self, body=None, key="k", **options):
        return self.caller.request("POST", self.path, body or self.body, key=key, **options)


def writes(ada, bo):
    body = {"visibility": "public", "seats": HOT_SEAT}
    spelt_out = {"seats": HOT_SEAT, "board": "Garden", "visibility": " PUBLIC", "options": {"variant": "standard"}}
    create = Write(ada, "/v1/games", body, spelt_out, {"seats": HOT_SEAT}, 201)

    game = bo.create()
    body = {"invite": game["invite"]}
    typed = {"invite": game["invite"].lower().replace("-", ""), "another_seat": False}
    join = Write(ada, f"/v1/games/{game['id']}/join", body, typed, {**body, "name": "Mole"})

    game = ada.create(seats=HOT_SEAT)
    body = {**START, "version": game["version"]}
    batch = {"version": game["version"], "actions": [{"at": " C1", "type": "choose_start", "cost": 0}]}
    return {"create": create, "join": join, "act": Write(ada, actions(game), body, batch, {**body, "at": "e1"})}


@pytest.fixture(params=["create", "join", "act"])
def write(request, ada, bo):
    return writes(ada, bo)[request.param]


def assert_replays(again, first):
    assert (again.status_code, again.headers.get(REPLAYED)) == (first.status_code, "true"), again.text
    assert again.json() == first.json()
    assert again.headers.get("Location") == first.headers.get("Location")


@pytest.mark.slow
def test_a_double_click_or_a_retry_a_day_later_is_stored_once(write, ctx, clock):
    first = write.send()
    assert (first.status_code, first.headers.get(REPLAYED)) == (write.status, None)
    stored = everything_stored(ctx)
    assert_replays(write.send(), first)
    clock.advance(DAY - 1_000_000)
    assert_replays(write.send(), first)
    assert everything_stored(ctx) == stored


@pytest.mark.long_on("postgresql")
def test_a_repeat_after_a_restart_is_stored_once(server):
    ada = server.sign_up()
    sent = [(key, write, write.send(key=key)) for key, write in writes(ada, server.sign_up("Bo")).items()]
    games = ada.every("/v1/me/games")
    server.kill()
    server.start()
    for key, write, first in sent:
        assert_replays(write.send(key=key), first)
    assert ada.every("/v1/me/games") == games


def test_a_repeat_gets_the_first_events_with_the_game_as_it_is_now(write):
    first = write.send()
    now = write.caller.act(game_in(first), {"type": "resign", "seat": game_in(first)["my_seats"][0]})
    again = write.send()
    assert (again.status_code, game_in(again), now["status"]) == (write.status, now, "aborted")
    assert again.json().get("events") == first.json().get("events")


@pytest.mark.slow
@on_sqlite_only
def test_a_repeat_gets_all_events_of_a_batch_or_of_a_games_end(ctx, ada, bo):
    game = ada.act(rigged(ctx, [ada, bo], [3]), {"type": "roll"})
    ada.act(game, {"type": "draw"})
    batch = {"actions": [{"type": "place_tunnel", "at": "c2", "open": "NS"}, {"type": "run", "to": "c2"}]}
    for key, body in {"batch": batch, "end": {"type": "resign"}}.items():
        first = ada.request("POST", actions(game), body, key=key)
        assert len(first.json()["events"]) == 2
        assert_replays(ada.request("POST", actions(game), body, key=key), first)


@pytest.mark.slow
@on_sqlite_only
def test_requests_are_compared_by_meaning_not_by_bytes(write, ctx):
    first = write.send()
    stored = everything_stored(ctx)
    assert_replays(write.send(write.same_meaning), first)
    utf16 = json.dumps(write.body, indent=2).encode("utf-16")
    assert_replays(write.caller.request("POST", write.path + "/", key="k", content=utf16), first)
    assert "legal_actions" in game_in(write.send(params={"include": "legal_actions"}))
    assert write.send(write.other_meaning).json()["code"] == "idempotency_key_reused"
    assert everything_stored(ctx) == stored


@pytest.mark.slow
def test_a_key_cannot_be_reused_for_another_game_or_operation(ada, ctx):
    one, other = ada.create(seats=HOT_SEAT), ada.create(seats=HOT_SEAT)
    ada.act(one, START, key="k")
    stored = everything_stored(ctx)
    for path, body in (actions(other), START), ("/v1/games", {}), (f"/v1/games/{one['id']}/join", {}):
        problem = ada.refused("POST", path, body, key="k")
        assert (problem["status"], problem["code"]) == (422, "idempotency_key_reused")
    assert everything_stored(ctx) == stored


def test_a_key_belongs_to_the_account_on_all_its_devices_and_to_no_other(nobody, ada, bo):
    first = ada.request("POST", "/v1/games", key="k")
    token = nobody.post("/v1/sessions", {"recovery_code": ada.account["recovery_code"]})["token"]
    assert_replays(ada.with_token(token).request("POST", "/v1/games", key="k"), first)
    assert bo.post("/v1/games", key="k")["id"] != first.json()["id"]


def test_a_refused_request_does_not_use_up_its_key(ada, bo):
    game = ada.create(seats=[{"kind": "me", "colour": "red", "seen_mole": True}, {"kind": "open"}])
    join, invite = f"/v1/games/{game['id']}/join", {"invite": game["invite"]}
    assert bo.refused("POST", "/v1/games", {"board": "moon"}, key="c")["code"] == "invalid_request"
    assert bo.refused("POST", join, {"invite": "wrong"}, key="j")["code"] == "bad_invite"
    assert bo.refused("POST", join, {**invite, "colour": "red"}, key="j")["code"] == "colour_taken"
    assert ada.refused("POST", actions(game), START, key="a")["code"] == "game_not_active"
    answers = [bo.request("POST", "/v1/games", key="c"), bo.request("POST", join, invite, key="j")]
    assert bo.refused("POST", actions(game), {"type": "roll"}, key="a")["code"] == "illegal_action"
    answers.append(bo.request("POST", actions(game), START, key="a"))
    assert [(a.status_code, a.headers.get(REPLAYED)) for a in answers] == [(201, None), (200, None), (200, None)]


@pytest.mark.slow
@on_sqlite_only
def test_the_key_is_checked_after_token_access_and_shape_and_before_the_409s(nobody, ada, bo, cy):
    path = actions(table([ada, bo]))
    for caller in ada, cy:
        caller.post("/v1/games", key="used")
    assert nobody.refused("POST", path, START, key='""')["code"] == "unauthenticated"
    assert cy.refused("POST", path, START, key="used")["code"] == "not_found"
    assert cy.refused("POST", path, START, key='""')["code"] == "not_found"
    assert ada.refused("POST", path, {"type": "fly"}, key="used")["code"] == "invalid_request"
    assert ada.refused("POST", path, {**START, "version": 1}, key="used")["code"] == "idempotency_key_reused"


@on_sqlite_only
def test_a_key_is_the_same_quoted_or_bare(ada):
    for bare, quoted in ("k", '"k"'), ("K", '"K"'), ('a"b\\c d', r'"a\"b\\c d"'), ("x" * 255, f'"{"x" * 255}"'):
        first = ada.request("POST", "/v1/games", key=bare)
        assert REPLAYED not in first.headers
        assert_replays(ada.request("POST", "/v1/games", key=quoted), first)


@on_sqlite_only
def test_an_unusable_key_is_refused_by_name(ada):
    for key in "", '""', "x" * 256, "a\tb", "Zoë".encode():
        assert list(ada.refused("POST", "/v1/games", headers={"Idempotency-Key": key})["errors"]) == ["Idempotency-Key"]
    assert ada.every("/v1/me/games") == []


@pytest.mark.slow
def test_keys_are_kept_for_more_than_a_day_and_then_removed(ctx, clock, ada):
    game = ada.post("/v1/games", key="k")
    clock.advance(DAY + SECOND)
    run_periodic_tasks(ctx)
    assert ada.post("/v1/games", key="k")["id"] == game["id"]
    clock.advance(DAY)
    run_periodic_tasks(ctx)
    assert ada.post("/v1/games", key="k")["id"] != game["id"]


def test_a_key_can_be_about_something_that_is_no_game(ctx, ada):
    made = []

    def found_club(ctx):
        return once(
            ctx,
            ada.id,
            Key("k", "its hash"),
            do=lambda: made.append("moles") or "made",
            receipt_for=lambda _: Receipt(Subject("club", "moles"), {"members": 1}),
            replay=lambda receipt: receipt,
        )

    assert [ctx.write(found_club) for _ in range(2)] == ["made", (("club", "moles"), {"members": 1})]
    assert made == ["moles"]


def test_nothing_that_is_stored_of_a_key_depends_on_an_age(ctx, ada, bo):
    open_game = ada.create(seats=[{"kind": "me"}, *[{"kind": "open"}] * 3])
    for number, said in enumerate([{"age": 7, "seen_mole": True}, {"age": 8}, {}]):
        ada.post("/v1/games", {"seats": [{"kind": "me", **said}, {"kind": "bot"}]}, key=f"create {number}")
        join = {"invite": open_game["invite"], "another_seat": True, **said}
        bo.post(f"/v1/games/{open_game['id']}/join", join, key=f"join {number}")
    assert [count for (count,) in sql(ctx, "SELECT count(*) FROM idempotency_keys GROUP BY request_hash")] == [3, 3]


def test_a_key_takes_the_same_room_whatever_its_length(ctx, ada):
    keys = "k", "k" * 254 + "a", "k" * 254 + "b"
    made = [ada.post("/v1/games", key=key)["id"] for key in keys]
    assert (len(set(made)), [ada.post("/v1/games", key=key)["id"] for key in keys]) == (3, made)
    assert len({len(row) for row in everything_stored(ctx)["idempotency_keys"]}) == 1


def test_a_key_cannot_be_reused_for_a_move_that_is_legal_and_has_the_right_version(ada, bo):
    game = bo.act(table([ada, bo]), START, key="used")
    other = table([ada, bo])
    path, move = f"/v1/games/{other['id']}/actions", {**START, "version": other["version"]}
    assert bo.refused("POST", path, move, key="used")["code"] == "idempotency_key_reused"
    assert (bo.game(other)["version"], bo.game(game)["version"]) == (other["version"], game["version"])
