"""The pile, the starter and the choice of starts."""

from collections import Counter
from random import Random

import pytest

from mucki import engine
from tests.engine.diagrams import options, play, position, refusal, step


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_variant_sets_the_number_of_danger_cards(players):
    dangers = {
        variant: engine.new_game("garden", players, variant).pile.danger for variant in engine.CHOICES["variant"]
    }
    assert dangers == {"standard": players, "junior": 0, "expert": 6}


def test_the_default_options():
    assert engine.new_game().options == ("standard", "first", "hold", 1000, (3, 4, 2, 1))


@pytest.mark.parametrize(
    ("name", "value"),
    [("variant", "hard"), ("finish", "last"), ("late_danger", "drop"), ("starter", 2), ("starter", -1)],
)
def test_an_unknown_setting_is_refused_by_name(name, value):
    with pytest.raises(engine.InvalidSetup, match=name):
        engine.new_game(**{name: value})


def test_every_card_of_the_pile_is_drawn_equally_often():
    state, rng = position("S0 S1", pile=engine.Pile(1, 3, 0, 0, 2)), Random(1)
    counts = Counter(engine.sample_chance(state, engine.DRAW, rng) for _ in range(6000))
    assert counts == pytest.approx({"straight": 1000, "curve": 3000, "danger": 2000}, rel=0.1)


@pytest.mark.parametrize(
    ("seen_mole", "ages", "candidates"),
    [
        pytest.param([False, True, False], [5, 40, 7], (1,), id="the only one who saw a mole"),
        pytest.param([False, False, False], [9, 40, 7], (2,), id="nobody saw one: the youngest"),
        pytest.param([True, True, False], [9, 40, 7], (2,), id="several saw one: the youngest of all"),
        pytest.param([False, False], [None, 99], (1,), id="no age counts as oldest"),
        pytest.param([False, False, False], [7, 9, 7], (0, 2), id="a tie is left to the lot"),
        pytest.param([False, False], [None, None], (0, 1), id="nobody gave an age"),
        pytest.param([False, False], [3, 0], (1,), id="0 is an age"),
    ],
)
def test_who_may_start(seen_mole, ages, candidates):
    assert engine.starter_candidates(seen_mole, ages) == candidates


def test_each_player_chooses_a_free_start():
    state = play(engine.new_game(), "choose_start c1")
    assert state.players[1].mole == "c1"
    assert options(state, "choose_start") == {"a1", "e1", "g1"}
    assert refusal(state, "choose_start c1") == "start_taken"
    assert refusal(state, "choose_start b1") == "not_a_start"


def test_starts_are_chosen_backwards_in_turn_0_and_the_starter_plays_turn_1():
    state, seen = engine.new_game(players=4, starter=2), []
    for start in state.board.starts:
        turn, seat = state.turn, state.seat
        state, turn_end = step(state, f"choose_start {start}")
        seen.append((turn, seat, turn_end))
    assert seen == [(0, 1, None), (0, 0, None), (0, 3, None), (0, 2, "spent")]
    assert (state.turn, state.seat, state.phase) == (1, 2, "roll")


def test_turns_go_forwards_through_the_seats_that_are_racing():
    state, seen = play(position("S0 S1 S2 S3 │", die=None), "resign 2"), []
    for form in ("EW", "NS", "EW", "NS"):
        seen.append((state.turn, state.seat))
        state = play(state, "roll 1", f"rotate e1 {form}")
    assert seen == [(5, 0), (6, 1), (7, 3), (8, 0)]
