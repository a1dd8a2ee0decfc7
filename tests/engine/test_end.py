"""Arriving, resigning and the turn limit."""

import pytest

from mucki import engine
from tests.engine.diagrams import NO_CARDS, ONE_OF_EACH, play, position, ranks, refusal, step

ALL_CLOSE = """
    .  │1 .
    ─0 F  ─2
    S  │3 .
"""


@pytest.mark.parametrize("die", [1, 2, 3])
def test_the_first_mole_on_a_finish_wins_with_any_roll_and_the_others_get_no_rank(die):
    state, turn_end = step(position(ALL_CLOSE, die=die), "run b2")
    assert (state.status, state.end_reason, turn_end, state.winner) == ("finished", "arrival", "arrival", 0)
    assert ranks(state) == [1, None, None, None]


def test_under_first_even_a_single_other_player_gets_no_rank():
    assert ranks(play(position("S1 ─0 F"), "run c1")) == [1, None]


def test_under_all_an_arrival_ends_only_the_turn_and_its_points_are_lost():
    state, turn_end = step(position(ALL_CLOSE, finish="all"), "run b2")
    assert (state.status, turn_end, state.seat, state.points) == ("active", "arrival", 1, 0)


def test_under_all_moles_share_a_finish_and_the_last_takes_the_last_rank():
    state = play(position(ALL_CLOSE, finish="all"), "run b2", "roll 1", "run b2", "roll 2", "run b2")
    assert [player.mole for player in state.players] == ["b2", "b2", "b2", "b1"]
    assert (state.status, state.end_reason, ranks(state)) == ("finished", "arrival", [1, 2, 3, 4])


def test_arrivals_take_the_best_free_rank_and_resignations_the_worst():
    state = play(position(ALL_CLOSE, finish="all"), "resign 1", "run b2", "resign 3")
    assert (state.end_reason, ranks(state)) == ("resignation", [1, 4, 2, 3])


def test_resigning_on_turn_takes_the_mole_off_and_ends_the_turn():
    state, turn_end = step(position(ALL_CLOSE), "resign")
    assert state.players[0] == engine.Player(mole=None, rank=4, resigned=True)
    assert (turn_end, state.turn, state.seat, state.phase) == ("resignation", 6, 1, "roll")


@pytest.mark.parametrize("before", [(), ("roll 2",), ("roll 2", "draw curve"), ("roll 2", "draw danger")])
def test_resigning_out_of_turn_leaves_the_turn_as_it_was(before):
    state = play(position(ALL_CLOSE, die=None), *before)
    after, turn_end = step(state, "resign 2")
    assert (turn_end, ranks(after)) == (None, [None, None, 4, None])
    assert after._replace(players=state.players) == state


def test_the_card_under_a_mole_that_left_is_free():
    assert refusal(play(position("S0 ─1 S2"), "resign 1"), "run b1") is None


def test_a_resignation_that_takes_away_the_only_action_ends_the_turn():
    state = position("S0 S1 ┼* S2", pile=NO_CARDS)
    assert engine.legal_actions(state) == [engine.Action("pass_under", to="c1")]
    state, turn_end = step(state, "resign 1")
    assert (turn_end, state.seat) == ("no_action", 2)


@pytest.mark.parametrize(
    "before",
    [
        pytest.param(("draw curve",), id="drawn tunnel"),
        pytest.param(("draw danger",), id="drawn danger"),
        pytest.param(("rotate a2 NS", "draw danger"), id="held"),
        pytest.param(("rotate a2 NS", "draw danger", "resign 1", "roll 1", "rotate a2 EW"), id="held, others played"),
    ],
)
def test_the_card_of_a_player_who_resigns_returns_to_the_pile(before):
    state = play(position(ALL_CLOSE), *before, "resign 0")
    assert (state.pile, state.drawn, state.players[0].holding_danger) == (ONE_OF_EACH, None, False)


def test_only_a_racing_player_can_resign():
    state = play(position(ALL_CLOSE, finish="all"), "run b2", "resign 2")
    assert [refusal(state, f"resign {seat}") for seat in range(5)] == [
        "not_racing",
        None,
        "not_racing",
        None,
        "not_racing",
    ]


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_resigning_in_turn_0_aborts_the_game_and_changes_nothing_else(seat):
    state = play(engine.new_game(players=3), "choose_start a1")
    after = play(state, f"resign {seat}")
    assert after == state._replace(status="aborted")
    assert (after.is_over, after.winner) == (True, None)


@pytest.mark.parametrize(("seat", "expected"), [(0, [2, 1]), (1, [1, 2])])
def test_the_last_player_racing_takes_the_last_free_rank(seat, expected):
    state = play(position("S0 S1"), f"resign {seat}")
    assert (state.status, state.end_reason, ranks(state)) == ("finished", "resignation", expected)


def test_the_game_ends_with_its_last_turn_and_those_racing_get_no_rank():
    state = play(position(ALL_CLOSE, finish="all", max_turns=10), "run b2")
    for form in ("NS", "EW", "NS", "EW"):
        state = play(state, "roll 1", f"rotate a2 {form}")
    state = play(state, "roll 2", "rotate a2 NS")
    assert (state.turn, state.status) == (10, "active")
    state = play(state, "rotate a2 EW")
    assert (state.status, state.end_reason, ranks(state)) == ("finished", "turn_limit", [1, None, None, None])


@pytest.mark.parametrize(("finish", "end_reason"), [("first", "arrival"), ("all", "turn_limit")])
def test_an_arrival_in_the_last_turn_counts(finish, end_reason):
    state = play(position(ALL_CLOSE, finish=finish, max_turns=10)._replace(turn=10), "run b2")
    assert (state.winner, state.end_reason) == (0, end_reason)


@pytest.mark.parametrize("max_turns", [10, 10_000])
def test_the_turn_limit_may_be_10_to_10000(max_turns):
    assert engine.new_game(max_turns=max_turns).options.max_turns == max_turns


@pytest.mark.parametrize("max_turns", [9, 10_001, 50.0])
def test_any_other_turn_limit_is_refused(max_turns):
    with pytest.raises(engine.InvalidSetup, match="max_turns"):
        engine.new_game(max_turns=max_turns)
