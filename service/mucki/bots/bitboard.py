"""Positions as sets of bits, on which a search is far cheaper than on the engine's states."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from mucki.engine import COLUMNS, SHAPE_OF, SIDES, Board, Pile, State

# A side, the cell there, the bit in `opens` that leads to it, and the bit that leads back.
Link = tuple[str, int, int, int]
# The steps from soil that starts and rocks cut off from every finish. A mole can run into such a pocket.
NO_WAY = 999


class Position(NamedTuple):
    """A cell is one bit. `opens` has a plane of cells for each side. A mole that is not racing is 0."""

    opens: int
    dangers: int
    protected: int
    laid: int
    moles: tuple[int, ...]
    holding: tuple[bool, ...]
    pile: Pile


def bits(cells: int) -> Iterator[int]:
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


class Grid:
    """The geometry of one board. A spare column and row keep a shifted cell from wrapping round."""

    def __init__(self, board: Board) -> None:
        self.board_name = board.name
        self.row = len(board.rows[0]) + 1
        self.plane = self.row * (len(board.rows) + 1)
        self.bit = {cell: 1 << (int(cell[1:]) - 1) * self.row + COLUMNS.index(cell[0]) for cell in board.terrain}
        self.name = {bit: cell for cell, bit in self.bit.items()}
        self.soil, self.starts, self.finishes = map(self._mask, (board.soil, board.starts, board.finishes))
        # A cell times a pattern is that card in `opens`.
        self.pattern = {form: sum(1 << self.plane * SIDES.index(side) for side in form) for form in SHAPE_OF}
        self.all_sides = self.pattern[SIDES]
        self._forms = {pattern: form for form, pattern in self.pattern.items()}
        self.around = {
            self.bit[cell]: tuple(self._link(cell, side, other) for side, other in sides.items())
            for cell, sides in board.neighbours.items()
        }
        self.steps = self._count_steps()
        self.pockets = sum(cell for cell, steps in self.steps.items() if steps == NO_WAY)
        self.onward = {
            cell: tuple(
                link
                for link in self.around[cell]
                if link[1] & (self.soil | self.finishes) and self.steps[link[1]] < steps
            )
            for cell, steps in self.steps.items()
        }
        # With two equally short ways on, a mole is so much harder to stop that it is nearly a step further.
        self.remoteness = {0: 0.0} | {
            cell: steps - 0.8 * (len(self.onward[cell]) > 1) for cell, steps in self.steps.items()
        }
        self.ahead = {cell: self._ahead_of(cell) for cell in self.steps}

    def _mask(self, cells: Iterable[str]) -> int:
        return sum(self.bit[cell] for cell in cells)

    def _link(self, cell: str, side: str, other: str) -> Link:
        index, there = SIDES.index(side), self.bit[other]
        return side, there, self.bit[cell] << self.plane * index, there << self.plane * (index ^ 2)

    def _count_steps(self) -> dict[int, int]:
        steps = dict.fromkeys(bits(self.soil), NO_WAY)
        front, seen, count = self.finishes, self.finishes, 0
        while front:
            steps.update(dict.fromkeys(bits(front), count))
            front = self.beside(front & ~self.starts) & (self.soil | self.starts) & ~seen
            seen |= front
            count += 1
        return steps

    def _ahead_of(self, mole: int) -> int:
        """The soil that matters most to a mole: all beside it, and three steps of the way on."""
        cells = front = self.beside(mole) & self.soil
        for slack in (0, 2):
            reached = bits(self.beside(front) & self.soil)
            front = sum(cell for cell in reached if self.steps[cell] < self.steps[mole] - slack)
            cells |= front
        return cells

    def beside(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.row | cells >> self.row

    def tunnels(self, opens: int) -> int:
        opens |= opens >> 2 * self.plane
        return (opens | opens >> self.plane) & self.soil

    def form(self, opens: int, cell: int) -> str:
        return self._forms[opens >> cell.bit_length() - 1 & self.all_sides]

    def position(self, state: State) -> Position:
        cards = [(self.bit[cell], card) for cell, card in state.cards.items()]
        return Position(
            opens=sum(cell * self.pattern[card.open] for cell, card in cards if card.open),
            dangers=sum(cell for cell, card in cards if not card.open),
            protected=sum(cell for cell, card in cards if state.is_protected(card)),
            laid=sum(cell for cell, card in cards if card.placed_on_turn == state.turn),
            moles=tuple(self.bit[p.mole] if p.mole and p.rank is None else 0 for p in state.players),
            holding=tuple(player.holding_danger for player in state.players),
            pile=state.pile,
        )


@lru_cache(maxsize=16)
def grid_of(board: Board) -> Grid:
    return Grid(board)
