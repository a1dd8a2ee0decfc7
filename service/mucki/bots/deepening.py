"""Expectimax that grows where it matters: the likelier a line is to be played, the further it is followed."""

from math import inf, log, sqrt

from mucki.bots.model import Model
from mucki.bots.moves import Move
from mucki.bots.tree import Chances, Node, Tree

# In standard deviations of the result: a choice that looks this much worse gets e times fewer visits.
_TEMPERATURE = 0.05
# Beyond the first so many by the model, choices are not followed.
_WIDTH = 10


class Branch:
    """A node, and what the search has found below it. `depth` keeps a repeated position from closing a loop."""

    __slots__ = ("below", "chances", "depth", "moves", "node", "visits", "weights")

    def __init__(self, node: Node, depth: int, chances: Chances) -> None:
        self.node, self.depth, self.visits = node, depth, 0
        self.chances = chances
        self.below: list[Branch] = []
        self.moves: list[Move] = []
        self.weights: list[float] = []

    def best(self) -> tuple[Move, "Branch"]:
        seat = self.node.seat
        return max(
            zip(self.moves, self.below, strict=True), key=lambda pair: (pair[1].visits > 0, pair[1].chances[seat])
        )


class Deepening:
    """`work` counts the positions that the model has judged, once for each racing mole, and the steps of the walk."""

    def __init__(self, tree: Tree, model: Model) -> None:
        self.tree, self._model, self.work = tree, model, 0
        self._judged: dict[Node, Chances] = {}
        self._branches: dict[tuple[Node, int], Branch] = {}

    def judge(self, node: Node) -> Chances:
        chances = self._judged.get(node)
        if chances is None:
            chances = self._judged[node] = self._model.chances(self.tree.grid, node)
            self.work += len(chances)
        return chances

    def branch(self, node: Node, depth: int = 0) -> Branch:
        found = self._branches.get((node, depth))
        if found is None:
            found = self._branches[node, depth] = Branch(node, depth, self.judge(node))
        return found

    def search(self, root: Branch, work: float, until_visits: float = inf) -> Branch:
        """Looks at least one step ahead."""
        limit = self.work + work
        if not root.visits:
            self._visit(root)
        while self.work < limit and root.visits < until_visits and not _is_settled(root):
            self._visit(root)
        return root

    def _visit(self, branch: Branch) -> None:
        node = branch.node
        branch.visits += 1
        self.work += 1
        if node.step == "arrived":
            return
        if not branch.below:
            self._expand(branch)
        elif node.is_chance:
            shares = [(below.visits + 0.5) / weight for weight, below in zip(branch.weights, branch.below, strict=True)]
            self._visit(branch.below[shares.index(min(shares))])
        else:
            chance = branch.chances[node.seat]
            heat = _TEMPERATURE * sqrt(chance * (1 - chance))
            self._visit(max(branch.below, key=lambda below: below.chances[node.seat] - heat * log(1 + below.visits)))
        if node.is_chance:
            columns = zip(*[below.chances for below in branch.below], strict=True)
            branch.chances = [
                sum([w * chance for w, chance in zip(branch.weights, column, strict=True)]) for column in columns
            ]
        else:
            branch.chances = branch.best()[1].chances

    def _expand(self, branch: Branch) -> None:
        node, depth = branch.node, branch.depth + 1
        if node.is_chance:
            for weight, after in self.tree.outcomes(node).values():
                branch.weights.append(weight)
                branch.below.append(self.branch(after, depth))
            return
        choices = sorted(self.tree.choices(node, self.judge), key=lambda choice: -self.judge(choice[1])[node.seat])
        for move, after in choices[:_WIDTH]:
            branch.moves.append(move)
            branch.below.append(self.branch(after, depth))


def _is_settled(root: Branch) -> bool:
    return root.chances[root.node.seat] == 1
