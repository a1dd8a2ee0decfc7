"""Rolling, spending, and how a turn ends."""

import pytest

from mucki import engine
from tests.engine.diagrams import NO_CARDS, parse, play, position, refusal, step

ALL_POSSIBLE = """
    │  .  .  x
    S0 ─1 ─  .
"""


@pytest.mark.parametrize("die", [1, 2, 3])
def test_the_roll_gives_that_many_points(die):
    state = position(ALL_POSSIBLE, die=None)
    assert engine.legal_actions(state) == [engine.ROLL]
    state = play(state, f"roll {die}")
    assert (state.phase, state.die, state.points) == ("act", die, die)


def test_points_buy_any_mix_and_the_turn_ends_with_the_last():
    state = play(position(ALL_POSSIBLE), "run a2", "draw curve", "place_tunnel a3 ES")
    state, turn_end = step(state, "run a3")
    assert turn_end == "spent"
    assert (state.turn, state.seat, state.phase, state.die, state.points) == (6, 1, "roll", None, 0)


def test_there_is_no_passing():
    assert refusal(position(ALL_POSSIBLE), "pass") == "unknown_action"


@pytest.mark.parametrize(
    ("before", "text", "cost"),
    [
        ((), "draw curve", 0),
        (("draw curve",), "place_tunnel a3 ES", 1),
        ((), "rotate a2 EW", 1),
        ((), "move_tunnel a2 d1 EW", 1),
        ((), "run a2", 1),
        ((), "move_danger d2 e5", 2),
        ((), "pass_under c1", 3),
        (("draw danger",), "place_danger e5", 3),
    ],
)
def test_what_each_action_costs(before, text, cost):
    state = play(position(ALL_POSSIBLE), *before)
    assert engine.cost(state, parse(text)[0]) == cost
    after = play(state, text)
    assert (after.points, after.seat) == (3 - cost, 1 if cost == 3 else 0)


@pytest.mark.parametrize(("die", "text"), [(1, "move_danger d2 e5"), (2, "pass_under c1")])
def test_nothing_is_bought_on_credit(die, text):
    assert refusal(position(ALL_POSSIBLE, die=die), text) == "not_enough_points"


def test_the_turn_ends_when_the_roll_buys_nothing():
    state, turn_end = step(position("S0 S1 x", die=None, pile=NO_CARDS), "roll 1")
    assert (turn_end, state.seat, state.phase) == ("no_action", 1, "roll")


def test_the_turn_ends_when_the_points_left_buy_nothing():
    state, turn_end = step(position("S0 S1 x", pile=NO_CARDS), "move_danger c1 e5")
    assert (turn_end, state.seat, state.points) == ("no_action", 1, 0)


def test_the_turn_goes_on_while_anything_is_legal_however_unwelcome():
    state, turn_end = step(position("S0 S1 x │*", pile=NO_CARDS), "move_danger c1 e5")
    assert turn_end is None
    assert engine.legal_actions(state) == [engine.Action("rotate", at="d1", open="EW")]
