"""Running, and passing under another mole."""

import pytest

from tests.engine.diagrams import options, play, position, refusal


def test_the_players_own_mole_runs_one_cell():
    state = position("S0 ─ ─ S1")
    assert [player.mole for player in play(state, "run b1").players] == ["b1", "d1"]
    assert refusal(state, "run c1") == "not_adjacent"


@pytest.mark.parametrize("middle", ["┼0", "S0"], ids=["a cross", "a start"])
def test_a_mole_runs_in_any_direction_but_not_diagonally(middle):
    state = position(f"""
        ┼  │        ┼
        ─  {middle} ─
        ┼  │        S1
    """)
    assert options(state, "run") == {"a2", "b1", "b3", "c2"}


def test_a_mole_may_run_back():
    assert play(position("S ─0 ─ S1"), "run c1", "run b1").players[0].mole == "b1"


@pytest.mark.parametrize("ahead", ["┼", "F"])
def test_the_cell_that_a_mole_leaves_must_open_that_way(ahead):
    assert refusal(position(f"S1 │0 {ahead}"), "run c1") == "no_way_out"


@pytest.mark.parametrize("ahead", ["x", ".", "#", "│", "S"])
def test_a_mole_needs_a_tunnel_that_opens_back(ahead):
    assert refusal(position(f"S1 ─0 {ahead}"), "run c1") == "no_way_in"


def test_a_finish_is_entered_from_any_side():
    state = position("""
        .  F   .
        F  ┼0  F
        S1 F   .
    """)
    assert options(state, "run") == {"a2", "b1", "b3", "c2"}


def test_two_moles_never_share_a_card():
    assert refusal(position("S0 ─1"), "run b1") == "mole_in_the_way"


def test_a_mole_cannot_return_to_its_start():
    assert refusal(play(position("S0 ─ S1"), "run b1"), "run a1") == "no_way_in"


@pytest.mark.parametrize("other", ["─1", "│1", "└1", "S1"])
def test_a_mole_passes_under_another_whatever_that_one_stands_on(other):
    state = play(position(f"S ─0 {other} ─"), "pass_under d1")
    assert [player.mole for player in state.players] == ["d1", "c1"]


def test_passing_under_goes_two_cells_in_a_straight_line():
    state = position("""
        .  ┼  .  .
        S0 ┼1 ┼  ┼
    """)
    assert options(state, "pass_under") == {"c1"}
    for cell in ("b1", "b2", "d1"):
        assert refusal(state, f"pass_under {cell}") == "not_in_line"


@pytest.mark.parametrize("between", ["#", "x", "─", "."])
def test_only_a_mole_can_be_passed_under(between):
    assert refusal(position(f"S0 {between} ─ S1"), "pass_under c1") == "no_mole_to_pass"


def test_a_mole_that_has_arrived_cannot_be_passed_under():
    state = play(position("S1 F ─0 . S2", finish="all"), "run b1", "roll 3")
    assert refusal(state, "pass_under c1") == "no_mole_to_pass"


def test_the_cell_left_must_open_towards_the_other_mole():
    assert refusal(position("│0 ─1 ─"), "pass_under c1") == "no_way_out"


@pytest.mark.parametrize("beyond", [".", "│", "x", "#", "S", "F"])
def test_the_cell_beyond_must_hold_a_tunnel_that_opens_back(beyond):
    assert refusal(position(f"S0 ─1 {beyond}"), "pass_under c1") == "no_way_in"


def test_the_cell_beyond_must_have_no_mole():
    assert refusal(position("S0 ─1 ─2 ─"), "pass_under c1") == "mole_in_the_way"
