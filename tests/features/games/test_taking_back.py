import copy

import pytest

from mucki.match import taking_back
from mucki.match.audit import Discrepancy
from mucki.match.record import verify
from tests.support.backstage import STRAIGHTS, rigged
from tests.support.playing import HOT_SEAT, in_phase, path_of_proposal, play, propose, say

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
pytestmark = pytest.mark.usefixtures("every_game_replays")
POSITION = ("players", "cards", "pile", "turn")


def position(game):
    return [game[field] for field in POSITION]


def can_take_back(caller, game):
    return "take_back" in caller.game(game)["can_propose"]


@pytest.fixture
def drawn(ctx, ada, bo):
    """Ada has one point and has drawn a straight. Bo will roll a 2."""
    say(ada, game := rigged(ctx, [ada, bo], dice=(1, 2), clock={"seconds_per_turn": 86400}), "roll", "draw")
    return ada.game(game)


def test_a_slip_is_taken_back_and_the_history_tells_all_of_it(ada, bo, drawn):
    say(ada, drawn, "lay e2 NS")
    asked = propose(ada, drawn, "take_back")
    assert (asked["proposal"]["to_version"], asked["proposal"]["saw_chance"]) == (drawn["version"], False)
    say(bo, drawn, "roll")
    assert "Ada (red) has already seen a die or a card" in bo.every("/v1/me/events", include="text")[-1]["text"]
    slipped, before = bo.game(drawn), bo.events(drawn)
    game = bo.post(path_of_proposal(asked, "accept"))
    assert (position(game), game["deadline"] > drawn["deadline"]) == (position(drawn), True)
    assert ada.news()[-2:] == [("proposal_ended",), ("your_turn",)]

    *kept, taken_back = bo.events(game)
    assert (kept, taken_back["type"], taken_back["to_version"]) == (before, "taken_back", drawn["version"])
    say(ada, game, "lay c2 NS")
    assert "lays a tunnel on e2" not in say(bo, game, "board")
    assert say(bo, game, "roll").startswith("Bo (blue) rolls a 2.")
    path = f"/v1/games/{game['id']}"
    for state in (slipped, game):
        assert position(bo.game(game, version=state["version"])) == position(state)
    for event in bo.every(f"{path}/events", include="state,text"):
        assert position(event["state"]) == position(bo.game(game, version=event["seq"]))

    turns, undone = bo.every(f"{path}/turns"), drawn["version"] + 1
    assert [(turn["turn"], turn["seat"], turn["die"], turn["undone"]) for turn in turns[1:]] == [
        (1, 0, 1, [undone]),
        (2, 1, 2, [undone + 1]),
        (1, 0, 1, []),
        (2, 1, 2, []),
    ]
    assert bo.every(f"{path}/turns", limit=1) == turns


@on_sqlite
def test_the_record_verifies_but_not_with_a_take_back_that_the_rules_forbid(ada, bo, drawn):
    say(ada, drawn, "lay e2 NS", "undo")
    say(bo, drawn, "accept", "resign")
    record = bo.get(f"/v1/games/{drawn['id']}/record")
    assert (record["format_version"], verify(record).take_backs) == (2, ((drawn["version"], drawn["version"] + 2),))
    for to_version in (drawn["version"] - 1, drawn["version"] + 1, 1, 0, 99, "7", None):
        forged = copy.deepcopy(record)
        forged["events"][-3]["to_version"] = to_version
        with pytest.raises(Discrepancy, match=f"event {drawn['version'] + 2}"):
            verify(forged)


@on_sqlite
@pytest.mark.slow
def test_the_coach_judges_only_the_moves_that_stood(ctx, drain, ada, bo):
    def analysis_after(*first):
        say(ada, game := rigged(ctx, [ada, bo], dice=(1, 2)), "roll", "draw")
        for caller, words in (*first, (ada, "lay c2 NS"), (bo, "roll"), (bo, "resign")):
            say(caller, game, words)
        ada.get(path := f"/v1/games/{game['id']}/analysis")
        drain()
        return [[turn[field] for field in ("number", "chances", "luck", "loss")] for turn in ada.get(path)["turns"]]

    straight, slip = analysis_after(), [(ada, "lay e2 NS"), (bo, "roll"), (ada, "undo"), (bo, "accept")]
    assert (len(straight), analysis_after(*slip)) == (2, straight)


@on_sqlite
@pytest.mark.parametrize(("mover", "move"), [(1, "draw"), (1, "resign"), (0, "resign")])
def test_it_is_overtaken_by_anything_but_a_roll(ada, bo, drawn, mover, move):
    assert not can_take_back(ada, drawn)
    say(ada, drawn, "lay e2 NS")
    say(bo, drawn, "roll")
    assert (can_take_back(ada, drawn), can_take_back(bo, drawn)) == (True, False)
    asked = propose(ada, drawn, "take_back")
    say([ada, bo][mover], drawn, move)
    assert bo.refused("POST", path_of_proposal(asked, "accept"))["outcome"] == "overtaken"
    assert not can_take_back(ada, drawn)


@on_sqlite
def test_within_a_turn_it_gives_no_time_and_the_proposers_next_step_overtakes_it(ctx, let_pass, ada, bo):
    game = rigged(ctx, [ada, bo], dice=(3,), clock={"seconds_per_turn": 600, "on_timeout": "resign"})
    say(ada, game, "roll", "draw", "lay e2 NS", "undo")
    say(bo, game, "accept")
    assert "has ended, because the game has moved on" in say(ada, game, "lay c2 NS", "undo", "run c2")
    assert propose(ada, game, "take_back")["deadline"] == game["deadline"]
    let_pass(601_000_000)
    assert (ada.game(game)["winner"], ada.game(game)["last_proposal"]["outcome"]) == (1, "overtaken")


@on_sqlite
def test_those_who_had_accepted_are_asked_again_once_a_die_has_been_seen(ctx, ada, bo, cy):
    say(ada, game := rigged(ctx, [ada, bo, cy], dice=(1,)), "roll", "draw", "lay e2 NS", "undo")
    say(cy, game, "accept")
    say(bo, game, "roll", "accept")
    proposal = cy.game(game)["proposal"]
    assert (proposal["saw_chance"], proposal["waiting_for"]) == (True, [2])
    say(cy, game, "accept")
    say(ada, game, "lay a2 NS")
    assert propose(ada, game, "take_back")["proposal"]["saw_chance"]  # She still knows Bo's die.


@pytest.mark.slow
@pytest.mark.parametrize("auto_roll", [False, True])
def test_it_undoes_a_house_bots_turn_at_once_and_goes_no_further_back(ctx, drain, ada, auto_roll):
    ada.call("PATCH", "/v1/me", {"auto_roll": auto_roll})
    game = ada.create(
        seats=[{"kind": "me", "seen_mole": True, "starts": ["c1", "e1"]}, {"kind": "bot"}], options=STRAIGHTS
    )
    drain()
    game = ada.game(game)
    while game["turn"]["number"] < 4:
        turn = game["turn"]["number"]
        while game["turn"]["number"] == turn:
            game = ada.act(game, ada.legal(game)[0])
        drain()
        game = ada.game(game)
    last_own = [event for event in ada.events(game) if event.get("turn") == 3 and taking_back.is_chance(event)][-1]
    after = propose(ada, game, "take_back")
    assert (after["proposal"], after["last_proposal"]["outcome"], after["last_proposal"]["saw_chance"]) == (
        None,
        "accepted",
        True,
    )
    assert position(after) == position(ada.game(game, version=last_own["seq"]))
    assert not can_take_back(ada, game)


@on_sqlite
def test_a_game_has_a_limited_number_and_many_in_one_turn_lose_nothing(monkeypatch, ada):
    monkeypatch.setattr(taking_back, "MOST_TAKE_BACKS", 45)
    game = play([ada, ada], ada.create(seats=HOT_SEAT, options=STRAIGHTS), in_phase("act"))
    game = ada.act(game, {"type": "draw"})
    lay = {key: value for key, value in ada.legal(game)[0].items() if key != "version"}
    for _ in range(45):
        ada.act(game, lay)
        assert position(propose(ada, game, "take_back")) == position(game)
    last = ada.act(game, lay)["version"]
    assert "45 take-backs" in ada.refused("POST", f"/v1/games/{game['id']}/proposals", {"type": "take_back"})["detail"]
    assert ada.get(f"/v1/games/{game['id']}/turns", after=last - 1)["items"][0]["die"] == game["turn"]["die"]
