"""The game as a tree of single actions and single outcomes of chance, on bitboards."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mucki.bots import moves
from mucki.bots.bitboard import Grid, Position, bits, grid_of
from mucki.bots.moves import DRAW, POINTS, Move, Option
from mucki.engine import DANGER, DIE, SHAPE_OF, Pile, State

# Each seat's chance to be the next to arrive.
Chances = Sequence[float]
# Stands for an action that changes nothing that matters.
IDLE: Move = ("idle", 0, 0, None)
# Of how many shapes a card is tried for moving.
_SHAPES_MOVED = 3


class Node(NamedTuple):
    """`step` is what comes next: `roll`, `act`, `draw`, or the name of the card to place. Or the seat has `arrived`.

    `at_once` says whether a danger card that is drawn now may be placed in this turn.
    """

    position: Position
    seat: int
    step: str
    points: int = 0
    at_once: bool = False

    @property
    def is_chance(self) -> bool:
        return self.step in ("roll", "draw")


Judge = Callable[[Node], Chances]


class Tree:
    def __init__(self, state: State) -> None:
        self.grid: Grid = grid_of(state.board)
        self._never_holds = state.options.late_danger == "place_now"

    def node(self, state: State) -> Node:
        position = self.grid.position(state)
        if state.phase == "roll":
            return Node(position, state.seat, "roll")
        if state.drawn:
            return Node(position, state.seat, state.drawn, state.points * (state.drawn != DANGER))
        return Node(position, state.seat, "act", state.points, self._never_holds or state.points == state.die)

    def outcomes(self, node: Node) -> dict[int | str, tuple[float, Node]]:
        """For each die or card that can come, its probability and what follows."""
        position, seat, step, points, at_once = node
        if step == "roll":
            if position.holding[seat]:
                placing = Node(_holding(position, seat, False), seat, DANGER)
                return dict.fromkeys(DIE, (1 / len(DIE), placing))
            return {die: (1 / len(DIE), Node(position, seat, "act", die, True)) for die in DIE}
        outcomes: dict[int | str, tuple[float, Node]] = {}
        for card, count in zip(Pile._fields, position.pile, strict=True):
            if count:
                rest = position._replace(pile=position.pile.plus(card, -1))
                if card != DANGER:
                    after = Node(rest, seat, card, points)
                else:
                    after = Node(rest, seat, card) if at_once else self._next_turn(_holding(rest, seat, True), seat)
                outcomes[card] = count / sum(position.pile), after
        return outcomes

    def choices(self, node: Node, judge: Judge) -> list[tuple[Move, Node]]:
        """The actions worth a look, and what follows each. There is always one."""
        position, seat, step, points, at_once = node
        if step == "act":
            found = [(option[0], self.after(node, option)) for option in self._spending(node, judge)]
            if any(position.pile) and moves.held_cells(self.grid, position):
                found.append((DRAW, Node(position, seat, "draw", points, at_once)))
        else:
            found = [(option[0], self.after(node, option)) for option in self._placings(position, seat, step)]
        return found or [(IDLE, self._next_turn(position, seat))]

    def after(self, node: Node, option: Option) -> Node:
        (kind, source, _, _), position = option
        if position.moles[node.seat] & self.grid.finishes:
            return Node(position, node.seat, "arrived")
        if source & position.laid:
            position = position._replace(laid=position.laid ^ source)
        points = node.points - POINTS.get(kind, 1)
        if points <= 0:
            return self._next_turn(position, node.seat)
        return Node(position, node.seat, "act", points, self._never_holds)

    def _next_turn(self, position: Position, seat: int) -> Node:
        opens, dangers, _, laid, moles, holding, pile = position
        while not moles[seat := (seat + 1) % len(moles)]:
            pass
        return Node(Position(opens, dangers, laid, 0, moles, holding, pile), seat, "roll")

    def _spending(self, node: Node, judge: Judge) -> Iterator[Option]:
        grid, (position, seat, _, points, _) = self.grid, node

        def worth(changed: Position) -> float:
            return judge(self._next_turn(changed, seat))[seat]

        yield from moves.runs(grid, position, seat, points)
        near = grid.ahead[position.moles[seat]] | position.moles[seat] | moves.ahead_of_rivals(grid, position, seat)
        # Turning a card that nobody needs is the way to do nothing.
        crosses = position.opens & position.opens >> grid.plane
        far = grid.tunnels(position.opens) & ~near & ~(crosses & crosses >> 2 * grid.plane)
        yield from moves.rotations(grid, position, near)
        if far:
            yield next(moves.rotations(grid, position, far & -far))
        yield from self._tunnel_moves(position, seat, worth)
        if points >= POINTS["move_danger"] and (movable := position.dangers & ~position.protected):
            sources = list(bits(movable))
            if len(sources) > 1:
                sources.sort(key=lambda cell: -worth(position._replace(dangers=position.dangers ^ cell)))
            yield from moves.danger_placements(grid, position, self._danger_sites(position, seat), sources[0])

    def _tunnel_moves(self, position: Position, seat: int, worth: Callable[[Position], float]) -> Iterator[Option]:
        """The cards that are best taken away go where the mole digs. The very best may also be put out of the way."""
        grid, opens = self.grid, position.opens
        lifted = []
        for cell in bits(grid.tunnels(opens) & ~(position.protected | sum(position.moles))):
            form = grid.form(opens, cell)
            without = Position(opens ^ cell * grid.pattern[form], *position[1:])
            lifted.append((-worth(without), cell, SHAPE_OF[form], without))
        sites, shapes = moves.digging_sites(grid, position, seat), list[str]()
        for _, cell, shape, without in sorted(lifted):
            if shape not in shapes and len(shapes) < _SHAPES_MOVED:
                yield from moves.placements(grid, without, shape, sites, cell)
                if not shapes and (spare := moves.held_cells(grid, without) & ~(sites | cell)):
                    yield next(moves.placements(grid, without, shape, self._remotest(spare), cell))
                shapes.append(shape)

    def _placings(self, position: Position, seat: int, card: str) -> Iterator[Option]:
        grid = self.grid
        if card == DANGER:
            return moves.danger_placements(grid, position, self._danger_sites(position, seat))
        held = moves.held_cells(grid, position)
        cells = held & (moves.digging_sites(grid, position, seat) | moves.ahead_of_rivals(grid, position, seat))
        return moves.placements(grid, position, card, cells or held)

    def _danger_sites(self, position: Position, seat: int) -> int:
        grid = self.grid
        empty = moves.empty_cells(grid, position)
        return empty & moves.ahead_of_rivals(grid, position, seat) | self._remotest(empty)

    def _remotest(self, cells: int) -> int:
        return max(bits(cells), key=self.grid.steps.__getitem__)


def _holding(position: Position, seat: int, holds: bool) -> Position:
    return position._replace(holding=(*position.holding[:seat], holds, *position.holding[seat + 1 :]))
