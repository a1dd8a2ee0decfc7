import pytest

from mucki.features.accounts import presence
from mucki.features.pairing.offering import AWAY_AFTER
from mucki.match import seating
from mucki.match.times import DAY, HOUR, SECOND
from tests.support.backstage import sql
from tests.support.overlapping import begun, held_before_its_commit
from tests.support.playing import lose
from tests.support.servers import eventually
from tests.support.streams import stream

pytestmark = pytest.mark.usefixtures("every_game_replays")
FAST = {"clock": {"seconds_per_turn": 120}}


def pair(caller, **wish):
    answer = caller.request("POST", "/v1/pairings", wish or None)
    return answer.status_code, answer.json()["id"]


def test_a_paired_game_is_private_has_no_invite_and_is_never_in_the_lobby(nobody, ada, bo, cy):
    game = ada.post("/v1/pairings")
    path = f"/v1/games/{game['id']}"
    assert (game["visibility"], game["invite"], ada.refused("POST", f"{path}/invite")["code"]) == (
        "private",
        None,
        "paired_game",
    )
    assert cy.refused("POST", f"{path}/join", {"invite": ""})["code"] == "bad_invite"
    for _ in range(2):
        assert [caller.refused("GET", path)["status"] for caller in (nobody, cy)] == [404, 404]
        assert nobody.every("/v1/games") == []
        pair(bo)
    lose(bo, game)
    assert ada.post(f"{path}/rematch")["visibility"] == "private"


def test_pairings_meet_only_pairings_the_oldest_first_and_asking_again_gives_the_same(clock, nobody, ada, bo, cy):
    ada.create(), ada.create(visibility="public")
    ada.call("PUT", f"/v1/me/blocks/{bo.id}")
    (status, older), (_, newer) = pair(ada), pair(bo)
    clock.advance(DAY)
    assert [status, pair(cy), pair(nobody.sign_up("Di"))] == [201, (200, older), (200, newer)]
    ada.call("DELETE", f"/v1/me/blocks/{bo.id}")
    status, own = pair(bo, players=3)
    assert (status, pair(bo, players=3), pair(cy, players=3), pair(cy, players=3)) == (201, *[(200, own)] * 3)
    assert ada.post("/v1/pairings", {"players": 3})["status"] == "active"


@pytest.mark.parametrize("backend", ["sqlite"])
def test_each_of_the_terms_must_match(ada, bo):
    wishes = [{}, {"players": 4}, {"board": "crossroads"}, {"options": {"variant": "junior"}}, FAST, {"rated": True}]
    made = [pair(ada, **wish) for wish in wishes]
    assert [status for status, _ in made] == [201] * len(wishes)
    assert [pair(bo, **wish) for wish in reversed(wishes)] == [(200, game) for _, game in reversed(made)]


def test_a_repeat_of_the_key_gives_the_game_that_has_begun_and_no_second(ada, bo):
    first = ada.post("/v1/pairings", key="k")
    pair(bo)
    assert (ada.post("/v1/pairings", key="k")["id"], len(ada.every("/v1/me/games"))) == (first["id"], 1)


def test_a_fast_table_is_offered_only_while_its_host_is_here(clock, ada, bo, cy):
    _, deserted = pair(ada, **FAST)
    clock.advance(AWAY_AFTER + SECOND)
    assert pair(bo, **FAST)[0] == 201
    ada.game({"id": deserted})
    assert pair(cy, **FAST) == (200, deserted)


def test_a_host_who_holds_a_stream_stays_here(monkeypatch, ctx, clock, ada, bo):
    monkeypatch.setattr(presence, "RENEWAL_SECONDS", 0.1)
    with stream(ada, "/v1/me/stream"):
        _, game = pair(ada, **FAST)
        clock.advance(AWAY_AFTER + SECOND)
        eventually(lambda: sql(ctx, f"SELECT 1 FROM open_tables WHERE offered_until > {clock.time + SECOND}"))
        assert pair(bo, **FAST) == (200, game)


def test_a_bot_account_is_seated_only_with_those_who_asked_for_one(ada, bo, nobody):
    north = nobody.sign_up("North", bot=True)
    _, of_a_person = pair(ada)
    assert north.refused("POST", f"/v1/games/{of_a_person}/join")["code"] == "bad_invite"
    status, of_the_bot = pair(north)
    assert (status, pair(bo)) == (201, (200, of_a_person))
    assert (pair(ada)[0], pair(ada, players=3, bots=True)[0]) == (201, 201)
    assert pair(bo, bots=True) == (200, of_the_bot)
    assert pair(bo, players=3)[0] == 200
    assert pair(north, players=3)[0] == 201  # One of the two at that table did not ask.


def test_who_is_too_late_for_a_table_that_is_being_cancelled_gets_a_table_of_their_own(ctx, background, ada, cy):
    _, game = pair(ada)
    with held_before_its_commit(ctx, background, lambda: ada.post(f"/v1/games/{game}/cancel")):
        pairing = begun(ctx, background, lambda: pair(cy))
    assert pairing.result()[0] == 201


def test_nor_is_one_joined_at_which_a_bot_has_just_sat_down(ctx, background, ada, bo):
    _, game = pair(ada, players=3)
    with held_before_its_commit(ctx, background, lambda: ada.post(f"/v1/games/{game}/bots")):
        pairing = begun(ctx, background, lambda: pair(bo, players=3))
    assert pairing.result()[0] == 201


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_host_who_has_gone_is_not_offered_after_the_system_clock_goes_back(clock, ada, bo):
    pair(ada, **FAST)
    clock.advance(-HOUR)
    assert pair(bo, **FAST)[0] == 201


@pytest.mark.parametrize("backend", ["sqlite"])
def test_asking_again_changes_whether_a_bot_will_do(ada, nobody):
    _, game = pair(ada, bots=True)
    pair(ada)
    assert pair(nobody.sign_up("North", bot=True))[0] == 201
    pair(ada, bots=True)
    assert pair(nobody.sign_up("South", bot=True)) == (200, game)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_no_table_is_offered_that_takes_nobody(monkeypatch, ada, bo, cy):
    monkeypatch.setattr(seating, "MAX_EVENTS_BEFORE_THE_START", 3)
    _, worn_out = pair(ada, players=3)
    cy.post(f"/v1/games/{pair(cy, players=3)[1]}/leave")
    assert pair(bo, players=3)[0] == 201
    ada.post(f"/v1/games/{worn_out}/leave")  # By the real limit, `mucki db check` would expect it to be on offer.
