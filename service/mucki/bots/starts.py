"""Choosing a start by the model."""

from collections.abc import Sequence

from mucki.bots.deepening import Deepening
from mucki.bots.model import Model
from mucki.bots.tree import Chances, Tree
from mucki.engine import Action, State, apply

# A custom board may have hundreds.
_MOST_STARTS = 6


def best_start(state: State, free: Sequence[Action], model: Model) -> Action:
    """Given that each later mole takes its own best. `free` has the likeliest starts first."""
    deepening = Deepening(Tree(state), model)

    def best(state: State, free: Sequence[Action]) -> tuple[Chances, Action]:
        outcomes = []
        for action in free:
            after = apply(state, action)
            rest = [other for other in free if other != action]
            outcomes.append(
                (deepening.judge(deepening.tree.node(after)) if after.turn else best(after, rest)[0], action)
            )
        return max(outcomes, key=lambda outcome: outcome[0][state.seat])

    return best(state, free[:_MOST_STARTS])[1]
