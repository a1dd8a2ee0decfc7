"""The model plays itself, one action ahead, and each position gets the chances that it should have had."""

from array import array
from collections.abc import Iterator
from functools import lru_cache, partial
from math import exp
from random import Random
from typing import NamedTuple

from mucki.bots.bitboard import Grid
from mucki.bots.distance import distances
from mucki.bots.features import Facts, Observer
from mucki.bots.model import Model, read_file
from mucki.bots.tree import Chances, Judge, Node, Tree
from mucki.engine import State
from mucki.training.setups import any_board, any_game

GAMES_PER_BOARD = 10
# How much of what later steps found out is handed back, step by step. This is the lambda of TD(lambda).
_HINDSIGHT = 0.9
# How often a choice is made by lot, so that the model also learns what bad moves lead to.
_WHIMS = 0.06
_MOST_TURNS = 200


class Step(NamedTuple):
    """`guess` is what the model made of the node, and `seen` what it made of the nodes that could follow."""

    node: Node
    guess: Chances
    seen: Chances
    by_whim: bool


class Lessons(NamedTuple):
    """Positions have `moles`, and each mole has a target and a `length` of `groups`, which number the `facts`."""

    facts: list[tuple[int, Facts]]
    moles: "array[int]"
    targets: "array[float]"
    lengths: "array[int]"
    groups: "array[int]"


def lessons(model_file: bytes | None, seed: str) -> Lessons:
    """From some games on one board. Without a model, the bots go by their distances."""
    rng, found = Random(seed), Lessons([], array("i"), array("f"), array("i"), array("i"))

    def number(role: int, facts: Facts) -> int:
        found.facts.append((role, facts))
        return len(found.facts) - 1

    board, observer = any_board(rng), Observer(number)
    for _ in range(GAMES_PER_BOARD):
        state = any_game(rng, board)
        tree = Tree(state)
        judge = partial(load(model_file).chances if model_file else _by_distance, tree.grid)
        for node, target in _targets(list(play(state, judge, rng, _WHIMS))):
            seen = observer.observe(tree.grid, node)
            found.moles.append(len(seen))
            for seat, groups in seen.items():
                found.targets.append(target[seat])
                found.lengths.append(len(groups))
                found.groups.extend(groups)
    return found


@lru_cache(maxsize=1)
def load(model_file: bytes) -> Model:
    return Model(read_file(model_file)["weights"])


def play(state: State, judge: Judge, rng: Random, whims: float) -> Iterator[Step]:
    """The last step is an arrival, unless the game ran too long."""
    tree, turns = Tree(state), 0
    node = tree.node(state)
    guess = judge(node)
    while node.step != "arrived" and (turns := turns + (node.step == "roll")) <= _MOST_TURNS:
        by_whim = False
        if node.is_chance:
            weights, nodes = zip(*tree.outcomes(node).values(), strict=True)
            guesses = [judge(after) for after in nodes]
            seen: Chances = [sum(map(float.__mul__, weights, column)) for column in zip(*guesses, strict=True)]
            (chosen,) = rng.choices(range(len(nodes)), weights)
        else:
            _, nodes = zip(*tree.choices(node, judge), strict=True)
            guesses = [judge(after) for after in nodes]
            own = [chances[node.seat] for chances in guesses]
            seen = guesses[chosen := own.index(max(own))]
            if by_whim := rng.random() < whims:
                chosen = rng.randrange(len(nodes))
        yield Step(node, guess, seen, by_whim)
        node, guess = nodes[chosen], guesses[chosen]
    yield Step(node, guess, guess, False)


def _targets(steps: list[Step]) -> Iterator[tuple[Node, Chances]]:
    """Only the later steps' surprises are handed back, and not their luck, so that few games teach much."""
    surprise = [0.0] * len(steps[-1].guess)
    for node, guess, seen, by_whim in reversed(steps[:-1]):
        weight = 0.0 if by_whim else _HINDSIGHT
        target = [chance + weight * later for chance, later in zip(seen, surprise, strict=True)]
        surprise = [better - guessed for better, guessed in zip(target, guess, strict=True)]
        yield node, target


def _by_distance(grid: Grid, node: Node) -> Chances:
    position = node.position
    if node.step == "arrived":
        return [float(seat == node.seat) for seat in range(len(position.moles))]
    needs = list(distances(grid, position.opens, position.dangers, position.moles)[0])
    needs[node.seat] -= 1 if node.step == "roll" else node.points - 1
    odds = [exp(-0.2 * min(200, need + grid.steps[mole])) for need, mole in zip(needs, position.moles, strict=True)]
    return [each / sum(odds) for each in odds]
