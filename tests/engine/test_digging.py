"""Drawing, laying, turning and moving tunnel cards."""

import pytest

from mucki.engine import Card, Pile
from tests.engine.diagrams import NO_CARDS, options, play, position, refusal

LANE = """
    │  .  .
    │  .  x
    S0 .  S1
"""


def test_a_tunnel_begins_at_any_start_used_or_not():
    state = play(position("S0 # S1 # S"), "draw straight")
    assert options(state, "place_tunnel") == {"a2 NS", "c2 NS", "e2 NS", "f1 EW"}


def test_a_card_extends_a_tunnel_where_opening_meets_opening():
    state = play(position(LANE), "draw curve")
    assert refusal(state, "place_tunnel a4 ES") is None
    assert refusal(state, "place_tunnel a4 NE") == "not_connected"
    assert refusal(state, "place_tunnel b3 NW") == "not_connected"


def test_the_tunnel_that_is_extended_need_not_come_from_a_start():
    state = play(position("S0 S1 . . . │"), "draw straight", "place_tunnel f2 NS")
    assert state.cards["f2"] == Card("NS", placed_on_turn=5)


def test_the_other_sides_may_face_a_closed_side_a_rock_or_the_edge():
    state = position("""
        #  .
        .  │
        S0 S1
    """)
    assert refusal(play(state, "draw cross"), "place_tunnel a2 NESW") is None


@pytest.mark.parametrize("neighbour", ["F", "x", "#"])
def test_a_finish_a_danger_card_or_a_rock_gives_no_hold(neighbour):
    state = play(position(f"S0 S1 . . {neighbour}"), "draw cross")
    assert refusal(state, "place_tunnel e2 NESW") == "not_connected"


@pytest.mark.parametrize("obstacle", ["#", "S", "F", "x", "│"])
def test_a_card_goes_only_on_an_empty_cell(obstacle):
    state = position(f"S0 {obstacle} S1 . ─")
    assert refusal(play(state, "draw straight"), "place_tunnel b1 EW") == "cell_not_empty"
    assert refusal(state, "move_tunnel e1 b1 EW") == "cell_not_empty"


def test_a_card_keeps_its_shape():
    state = position(LANE)
    assert refusal(play(state, "draw curve"), "place_tunnel a4 NS") == "wrong_shape"
    assert refusal(state, "rotate a2 NE") == "wrong_shape"
    assert refusal(state, "move_tunnel a3 b1 NW") == "wrong_shape"


def test_a_draw_needs_a_card_in_the_pile():
    assert refusal(position(LANE, pile=NO_CARDS), "draw") == "pile_empty"


@pytest.mark.parametrize("pile", [Pile(1, 1, 1, 1, 1), Pile(0, 0, 0, 0, 2)])
def test_a_draw_needs_a_place_for_a_tunnel_card_whatever_the_pile_holds(pile):
    state = position(
        """
        x  x  #
        S0 S1 │
        """,
        pile=pile,
    )
    assert refusal(state, "draw") == "nowhere_to_dig"
    assert refusal(play(state, "rotate c1 EW"), "draw") is None


def test_a_drawn_card_is_shown_and_must_be_laid_before_anything_else():
    state = play(position(LANE), "draw tee")
    assert (state.drawn, state.phase, state.pile) == ("tee", "place_tunnel", Pile(1, 1, 0, 1, 1))
    for text in ("draw", "run a2", "rotate a2 EW", "move_tunnel a3 b1 EW", "move_danger c2 e5", "place_danger e5"):
        assert refusal(state, text) == "must_place_tunnel"
    state = play(state, "place_tunnel a4 NES")
    assert (state.drawn, state.phase) == (None, "act")


def test_a_card_turns_to_any_other_form_of_its_shape_and_a_cross_never():
    state = position("S0 S1 │ └ ┬ ┼ x")
    assert options(state, "rotate") == {"c1 EW", "d1 ES", "d1 SW", "d1 NW", "e1 NES", "e1 NSW", "e1 NEW"}
    assert refusal(state, "rotate c1 NS") == "same_form"
    assert refusal(state, "rotate f1 NESW") == "same_form"
    assert refusal(state, "rotate g1 NS") == "no_tunnel_card"


@pytest.mark.parametrize("cell", ["a2", "a3", "a4", "a5"], ids=["own mole", "other mole", "protected", "mid tunnel"])
def test_any_tunnel_card_may_be_turned_where_it_lies(cell):
    state = position("""
        │
        │
        │*
        │1
        │0
        S
    """)
    after = play(state, f"rotate {cell} EW")
    assert after.cards == {**state.cards, cell: state.cards[cell]._replace(open="EW")}
    assert after.players == state.players


def test_a_card_moves_to_another_cell_in_any_form_that_finds_a_hold():
    state = position("S0 # S1 # . └")
    assert options(state, "move_tunnel") == {"f1 a2 ES", "f1 a2 SW", "f1 c2 ES", "f1 c2 SW"}
    assert play(state, "move_tunnel f1 a2 SW").cards == {"a2": Card("SW", placed_on_turn=5)}


def test_a_card_cannot_move_to_its_own_cell():
    assert refusal(position(LANE), "move_tunnel a2 a2 NS") == "cell_not_empty"


def test_a_lifted_card_gives_no_hold_to_itself():
    state = position(LANE)
    assert refusal(state, "move_tunnel a3 a4 NS") == "not_connected"
    assert refusal(state, "move_tunnel a2 a4 NS") is None


@pytest.mark.parametrize("cell", ["b1", "c1"])
def test_a_card_under_a_mole_cannot_be_moved(cell):
    assert refusal(position("S ─0 ─1"), f"move_tunnel {cell} a2 NS") == "card_under_mole"


@pytest.mark.parametrize(
    ("die", "placing", "moving"),
    [
        (1, ("draw straight", "place_tunnel a4 NS"), "move_tunnel a4 b1 EW"),
        (1, ("move_tunnel a2 a4 NS",), "move_tunnel a4 b1 EW"),
        (1, ("draw danger", "place_danger e5"), "move_danger e5 f5"),
        (2, ("move_danger c2 e5",), "move_danger e5 f5"),
    ],
)
def test_a_card_that_was_laid_or_moved_is_protected_for_the_next_turn_only(die, placing, moving):
    state = play(position(LANE.rstrip() + " . S2", die=die), *placing, "roll 2")
    assert refusal(state, moving) == "card_protected"
    state = play(state, "rotate a3 EW", "rotate a3 NS", "roll 2")
    assert refusal(state, moving) is None


def test_a_card_is_not_protected_in_the_turn_that_placed_it():
    state = play(position(LANE), "draw straight", "place_tunnel a4 NS")
    assert refusal(state, "move_tunnel a4 b1 EW") is None


def test_turning_a_card_does_not_protect_it():
    state = play(position(LANE, die=1), "rotate a3 EW", "roll 1")
    assert refusal(state, "move_tunnel a3 b1 EW") is None


def test_turning_a_card_does_not_lift_its_protection():
    state = play(position("S0 S1 . │*"), "rotate d1 EW")
    assert refusal(state, "move_tunnel d1 c1 EW") == "card_protected"


def test_no_card_is_protected_once_the_game_is_over():
    state = position("S0 S1 . │*")
    assert state.is_protected(state.cards["d1"])
    assert not play(state, "resign").is_protected(state.cards["d1"])
