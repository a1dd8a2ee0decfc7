"""Drawing, holding, placing and moving danger cards."""

import pytest

from mucki import engine
from tests.engine.diagrams import options, play, position, refusal, step

FIELD = """
    │  #  x  F
    S0 .  .  S1
"""


def test_a_danger_card_goes_on_any_empty_cell():
    state = play(position(FIELD), "draw danger")
    assert options(state, "place_danger") == set(state.board.soil) - {"a2", "c2"}
    assert play(state, "place_danger g6").cards["g6"] == engine.Card(None, placed_on_turn=5)


@pytest.mark.parametrize("late_danger", ["hold", "place_now"])
@pytest.mark.parametrize("die", [1, 2, 3])
def test_drawn_first_it_is_placed_at_once_for_the_whole_roll(die, late_danger):
    state = play(position(FIELD, die=die, late_danger=late_danger), "draw danger")
    assert (state.phase, state.drawn, state.players[0].holding_danger) == ("place_danger", "danger", False)
    assert engine.cost(state, engine.Action("place_danger", at="b1")) == die
    state, turn_end = step(state, "place_danger b1")
    assert (turn_end, state.seat, state.drawn) == ("danger", 1, None)


@pytest.mark.parametrize("text", ["draw", "roll", "run a2", "rotate a2 EW", "move_danger c2 b1", "place_tunnel b1 EW"])
def test_it_cannot_be_declined(text):
    assert refusal(play(position(FIELD), "draw danger"), text) == "must_place_danger"


def test_by_default_a_late_one_ends_the_turn_and_is_held():
    state, turn_end = step(play(position(FIELD), "run a2"), "draw danger")
    assert (turn_end, state.seat, state.drawn, state.pile.danger) == ("danger", 1, None, 0)
    assert [player.holding_danger for player in state.players] == [True, False]


def test_a_held_one_is_placed_after_the_next_roll_as_the_only_action():
    state = play(position(FIELD), "run a2", "draw danger", "roll 1", "rotate a2 EW")
    assert refusal(state, "place_danger b1") == "must_roll"
    state = play(state, "roll 3")
    assert (state.drawn, state.players[0].holding_danger) == ("danger", False)
    assert {action.type for action in engine.legal_actions(state)} == {"place_danger"}
    state, turn_end = step(state, "place_danger b1")
    assert (turn_end, state.seat) == ("danger", 1)


def test_with_place_now_a_late_one_takes_the_points_that_are_left():
    state = play(position(FIELD, late_danger="place_now"), "run a2", "draw danger")
    assert engine.cost(state, engine.Action("place_danger", at="b1")) == 2
    state, turn_end = step(state, "place_danger b1")
    assert (turn_end, state.seat, state.players[0].holding_danger) == ("danger", 1, False)


def test_it_moves_to_any_empty_cell():
    state = position(FIELD, die=2)
    assert options(state, "move_danger") == {f"c2 {cell}" for cell in set(state.board.soil) - {"a2", "c2"}}
    assert set(play(state, "move_danger c2 g6").cards) == {"a2", "g6"}


def test_a_protected_one_cannot_be_moved():
    assert refusal(position("S0 x* S1"), "move_danger b1 e5") == "card_protected"


def test_it_is_not_moved_as_a_tunnel_card_nor_the_other_way_round():
    state = position(FIELD)
    assert refusal(state, "move_tunnel c2 b1 EW") == "no_tunnel_card"
    assert refusal(state, "move_danger a2 b1") == "no_danger_card"
