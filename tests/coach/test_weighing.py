"""Luck and loss in positions in which they are plain."""

import pytest

from mucki.bots.model import packaged_model
from mucki.coach.weighing import Played, weigh_turn
from mucki.engine import DRAW, RESIGN, ROLL, Action, Card, Cards, Pile, Player, apply, new_game

RUN_HOME = [Action("run", to="b6"), Action("run", to="b7")]
TURN_IT, TURN_BACK = (Action("rotate", at="b4", open=form) for form in ("EW", "NS"))


def race(*cells, pile=(2, 0, 0, 0, 2)):
    """Red is on b5 and Blue on f6, one step from home."""
    cards = Cards({cell: Card("NS", 1) for cell in ("b4", "b5", "f6", *cells)})
    moles = (Player("b5"), Player("f6"))
    return new_game()._replace(cards=cards, players=moles, pile=Pile(*pile), turn=9, seat=0, phase="roll")


def weighed(state, *steps):
    pairs = [step if len(step) == 2 else (step, None) for step in steps]
    return weigh_turn(state, [Played(20 + n, *pair) for n, pair in enumerate(pairs)], packaged_model(), 600)


def test_the_die_that_wins_is_lucky_and_the_three_dice_have_no_luck_between_them():
    lucks = [weighed(race("b6"), (ROLL, die), RESIGN).luck for die in (1, 2, 3)]
    assert lucks[0] < -0.4
    assert lucks[1] == lucks[2] > 0.2
    assert sum(lucks) == pytest.approx(0, abs=1e-9)


def test_a_win_that_is_taken_costs_nothing():
    (choice,) = weighed(race("b6"), (ROLL, 2), *RUN_HOME).choices
    assert (choice.loss, choice.merit > 0.5) == (0, True)


def test_a_win_that_is_passed_over_costs_nearly_all_and_is_shown():
    state = race("b6")
    (choice,) = weighed(state, (ROLL, 2), TURN_IT, TURN_BACK).choices
    assert (choice.version, choice.best, choice.loss > 0.8) == (21, tuple(RUN_HOME), True)


def test_a_draw_is_judged_without_its_card_and_the_card_counts_as_luck():
    good, bad = (weighed(race(), (ROLL, 3), (DRAW, card), RESIGN) for card in ("straight", "danger"))
    assert good.choices[0] == bad.choices[0]
    assert good.luck > bad.luck + 0.5


def test_the_better_actions_are_legal_where_they_are_given():
    state = race()
    (choice,) = weighed(state, (ROLL, 3), TURN_IT, TURN_BACK, TURN_IT).choices
    state = apply(state, ROLL, 3)
    for action in choice.best:
        state = apply(state, action)
    assert state.winner == 0
