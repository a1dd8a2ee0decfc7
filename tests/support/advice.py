"""What the coach says of a player who always follows the default hint."""

from random import Random

from mucki import bots, engine
from mucki.bots.model import packaged_model
from mucki.coach.analysis import work_a_turn
from mucki.coach.weighing import Played, weigh_turn
from mucki.features.bot_play.schemas import HintQuery


def losses_of_hints(players, seed):
    """Each turn's loss in a game in which every seat follows it, up to turn 100."""
    level, rng, state, turns = HintQuery().load({})["level"], Random(seed), engine.new_game(players=players), {}
    while not state.is_over and state.turn <= 100:
        for action in bots.plan(state, level, rng).actions:
            outcomes = {"roll": (1, 2, 3), "draw": state.pile.names()}.get(action.type, [None])
            turns.setdefault(state.turn, (state, []))[1].append(played := Played(0, action, rng.choice(outcomes)))
            state = engine.apply(state, action, played.chance)
    weighed = (weigh_turn(*turn, packaged_model(), work_a_turn(state.turn)) for number, turn in turns.items() if number)
    return [sum(choice.loss for choice in choices) for _, choices in weighed]
