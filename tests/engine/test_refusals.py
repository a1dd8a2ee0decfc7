"""Every reason for which the engine refuses an action, and input that is no action at all."""

import pickle

import pytest

from mucki import engine
from mucki.engine import Action
from tests.engine.diagrams import NO_CARDS, parse, play, position

FIELD = """
    │* .  .  x
    ─0 ─1 ─  .
    S  .  .  .
"""
CHOOSING = play(engine.new_game(), "choose_start a1")
ACTING = position(FIELD)

CASES = {
    "game_over": (play(ACTING, "resign"), "resign 1"),
    "unknown_action": (ACTING, "fly"),
    "not_racing": (ACTING, "resign 2"),
    "must_choose_start": (CHOOSING, "roll 1"),
    "start_already_chosen": (ACTING, "choose_start a1"),
    "must_roll": (position(FIELD, die=None), "draw curve"),
    "already_rolled": (ACTING, "roll 1"),
    "must_place_tunnel": (play(ACTING, "draw curve"), "draw tee"),
    "must_place_danger": (play(ACTING, "draw danger"), "draw tee"),
    "no_card_drawn": (ACTING, "place_tunnel b1 EW"),
    "not_enough_points": (position(FIELD, die=2), "pass_under c2"),
    "off_board": (ACTING, "run i1"),
    "not_a_start": (CHOOSING, "choose_start b7"),
    "start_taken": (CHOOSING, "choose_start a1"),
    "pile_empty": (position(FIELD, pile=NO_CARDS), "draw"),
    "nowhere_to_dig": (position("x x .\nS0 S1 x"), "draw curve"),
    "cell_not_empty": (ACTING, "move_danger d3 c2"),
    "wrong_shape": (ACTING, "rotate c2 NE"),
    "not_connected": (ACTING, "move_tunnel c2 f6 NS"),
    "no_tunnel_card": (ACTING, "rotate b1 NS"),
    "no_danger_card": (ACTING, "move_danger b1 c1"),
    "same_form": (ACTING, "rotate c2 EW"),
    "card_protected": (ACTING, "move_tunnel a3 b1 EW"),
    "card_under_mole": (ACTING, "move_tunnel b2 b1 EW"),
    "not_adjacent": (ACTING, "run c2"),
    "not_in_line": (ACTING, "pass_under b3"),
    "no_way_out": (ACTING, "run a3"),
    "no_way_in": (position("S0 . S1"), "run b1"),
    "mole_in_the_way": (ACTING, "run b2"),
    "no_mole_to_pass": (ACTING, "pass_under a4"),
}


# Only a batch can outlast its turn, and batches are the server's.
@pytest.mark.parametrize("reason", sorted(set(engine.REASONS) - {"turn_over"}))
def test_every_reason_is_given_with_a_sentence_for_the_player(reason):
    state, text = CASES[reason]
    with pytest.raises(engine.IllegalAction) as caught:
        engine.apply(state, *parse(text))
    assert caught.value.reason == reason
    assert str(caught.value) == caught.value.message
    assert "{" not in caught.value.message
    assert "None" not in caught.value.message


@pytest.mark.parametrize(
    "action",
    [
        Action("pass_under"),
        Action("pass_under", at="c2"),
        Action("pass_under", to="c2", open="EW"),
        Action("rotate", at="c2", seat=0),
        Action("draw", at="c2"),
        Action("resign", at="c2"),
    ],
    ids=lambda action: "-".join(action.to_json()) + "-" + action.type,
)
def test_an_action_with_the_wrong_fields_is_unknown(action):
    with pytest.raises(engine.IllegalAction) as caught:
        engine.apply(ACTING, action)
    assert caught.value.reason == "unknown_action"


@pytest.mark.parametrize("die", [None, 0, 4, True, 2.0, "2"])
def test_a_die_that_cannot_be_is_a_value_error(die):
    with pytest.raises(ValueError, match="1, 2 or 3"):
        engine.apply(position(FIELD, die=None), engine.ROLL, die)


@pytest.mark.parametrize("card", [None, "cross", "spiral", 1])
def test_a_card_that_is_not_in_the_pile_is_a_value_error(card):
    with pytest.raises(ValueError, match="in the pile"):
        engine.apply(position(FIELD, pile=engine.Pile(1, 0, 0, 0, 0)), engine.DRAW, card)


def test_other_actions_take_no_chance():
    with pytest.raises(ValueError, match="must be None"):
        engine.apply(ACTING, Action("pass_under", to="c2"), 3)


def test_a_refusal_survives_pickling():
    error = pickle.loads(pickle.dumps(engine.refusal("start_taken", cell="a1")))
    assert (error.reason, str(error)) == ("start_taken", "Another mole is on a1. Choose a free start.")
