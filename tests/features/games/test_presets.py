"""`auto_roll` and `starts`."""

import pytest

from mucki.match.times import MINUTE
from tests.support.backstage import everything_stored, rigged
from tests.support.playing import finished, say

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
pytestmark = pytest.mark.usefixtures("every_game_replays")


def roll_automatically(*callers):
    for caller in callers:
        assert not caller.get("/v1/me")["auto_roll"]
        assert caller.call("PATCH", "/v1/me", {"auto_roll": True})["auto_roll"]


def moles(game):
    return [player["mole"] for player in game["players"]]


def test_with_both_the_first_visit_is_for_a_real_choice(ctx, ada, bo):
    roll_automatically(ada, bo)
    waiting = ada.create(seats=[{"kind": "me", "starts": ["C1", "e1"]}, {"kind": "open"}])
    assert (ada.get("/v1/me/export")["seats"][0]["starts"], "'c1'" in str(waiting)) == (["c1", "e1"], False)
    path, body = f"/v1/invites/{waiting['invite'].lower()}/join", {"starts": ["c1", "a1"], "seen_mole": True}
    game = bo.post(path, body, key="k")
    assert (moles(game), game["turn"]["phase"], game["my_turn"]) == (["c1", "a1"], "act", True)
    assert bo.post(path, body, key="k") == game

    roll, die = bo.events(game)[-1], game["turn"]["die"]
    assert (roll["die"], roll["auto_roll"], "automatic" in roll) == (die, True, False)
    notice = bo.every("/v1/me/events", include="text")[-1]
    assert (notice["die"], notice["text"]) == (die, f"It is your turn against Ada (red). You have rolled a {die}.")
    assert ("your_turn",) not in ada.news()
    assert "'a1'" not in str(everything_stored(ctx)["seats"])


@on_sqlite
def test_a_player_whose_starts_are_taken_chooses_as_usual(ada, bo, cy):
    waiting = ada.create(seats=[{"kind": "me", "seen_mole": True, "starts": ["c1"]}, {"kind": "open"}])
    assert list(bo.refused("POST", f"/v1/invites/{waiting['invite']}/join", {"starts": ["c2"]})["errors"]) == ["starts"]
    assert moles(bo.join(waiting, starts=["c1"])) == [None, "c1"]
    assert ada.game(waiting)["my_turn"]
    assert cy.refused("POST", f"/v1/invites/{waiting['invite']}/join")["status"] == 404
    wrong = ada.refused("POST", "/v1/games", {"seats": [{"kind": "open"}, {"kind": "me", "starts": ["b1"]}]})
    assert wrong["errors"] == {"seats.1.starts": ["Must be starts of this board: a1, c1, e1, g1."]}


@on_sqlite
def test_a_rematch_takes_starts_too(ada, bo):
    path = f"/v1/games/{finished(ada, bo)['id']}/rematch"
    ada.post(path, {"starts": ["g1"]})
    assert moles(bo.post(path, {"starts": ["a1"]})) == ["g1", "a1"]


@on_sqlite
def test_a_move_is_followed_by_the_next_players_roll_but_a_preview_never_is(ctx, ada, bo):
    say(ada, game := rigged(ctx, [ada, bo], dice=(1, 3)), "roll", "draw")
    roll_automatically(bo)
    lay = {"type": "place_tunnel", "at": "c2", "open": "NS"}
    for route, dice in (("preview", [None]), ("actions", [None, 3])):
        assert [event.get("die") for event in ada.post(f"/v1/games/{game['id']}/{route}", lay)["events"]] == dice


@pytest.mark.slow
def test_players_who_have_stopped_coming_are_noticed(ctx, let_pass, ada, bo):
    roll_automatically(ada, bo)
    game = rigged(ctx, [ada, bo], dice=(), clock={"seconds_per_turn": 60})
    let_pass(7 * MINUTE)
    assert ada.game(game)["abort_reason"] == "deserted"
