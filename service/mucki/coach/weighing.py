"""Tells luck from skill in one turn."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from mucki.bots.deepening import Branch, Deepening
from mucki.bots.model import Model
from mucki.bots.moves import to_action
from mucki.bots.tree import IDLE, Node, Tree
from mucki.engine import CHANCE_ACTIONS, Action, Chance, State, apply

# Shares of a turn's work: for each die or card that could have come, and for the choices after the die or a card.
_FOR_AN_OUTCOME, _AFTER_THE_DIE, _AFTER_A_CARD = 0.03, 1.0, 0.5


class Played(NamedTuple):
    """`version` is the game's before the action."""

    version: int
    action: Action
    chance: Chance


class Choice(NamedTuple):
    """What was done between one die or card and the next, or the turn's end."""

    version: int
    loss: float
    merit: float
    best: tuple[Action, ...]


class Weighed(NamedTuple):
    luck: float
    choices: list[Choice]


def weigh_turn(state: State, played: Sequence[Played], model: Model, work: float) -> Weighed:
    """`state` is before the first of `played`. No search knows a die or card that was yet to come."""
    # The model knows no turn limit, so the last turn is weighed as if the game went on.
    state = state._replace(options=state.options._replace(max_turns=state.turn + 1))
    seat, deepening = state.seat, Deepening(Tree(state), model)
    tree, luck, choices = deepening.tree, 0.0, list[Choice]()
    since, share = None, _AFTER_THE_DIE

    def chosen(end: Node, depth: int) -> None:
        nonlocal since, share
        if since:
            version, start = since
            choices.append(_weigh_choice(deepening, version, start, deepening.branch(end, depth), work * share))
            since, share = None, _AFTER_A_CARD

    depth = 0
    for version, action, chance in played:
        node = tree.node(state)
        if action.type == "resign":
            chosen(node, depth)
        elif action.type != "roll":
            since = since or (version, deepening.branch(node, depth))
            depth += 1
        if action.type in CHANCE_ACTIONS:
            chosen(node := node._replace(step=action.type), depth)
            depth += 1
            outcomes = tree.outcomes(node)
            worth = {
                outcome: deepening.search(deepening.branch(after, depth), work * _FOR_AN_OUTCOME).chances[seat]
                for outcome, (_, after) in outcomes.items()
            }
            assert chance is not None
            luck += worth[chance] - sum(probability * worth[each] for each, (probability, _) in outcomes.items())
        state = apply(state, action, chance)
    if since:
        arrived = state.players[seat].rank is not None
        chosen(Node(tree.grid.position(state), seat, "arrived") if arrived else tree.node(state), depth)
    return Weighed(luck, choices)


def _weigh_choice(deepening: Deepening, version: int, start: Branch, played: Branch, work: float) -> Choice:
    seat, actions = start.node.seat, []
    best = deepening.search(start, work)
    middling = median(below.chances[seat] for below in start.below)
    while not best.node.is_chance and best.node.step != "arrived":
        move, best = deepening.search(best, 0).best()
        if move == IDLE:
            return Choice(version, 0.0, 0.0, ())
        actions.append(to_action(deepening.tree.grid, move))
    if played.node == best.node:
        played = best
    # Two lines compare only if they were searched alike.
    deepening.search(played, work, until_visits=best.visits)
    deepening.search(best, work / 2, until_visits=played.visits)
    got = played.chances[seat]
    return Choice(version, max(0.0, best.chances[seat] - got), max(0.0, got - middling), tuple(actions))
