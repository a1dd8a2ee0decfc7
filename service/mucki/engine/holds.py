"""Where a tunnel card can go: on an empty cell, with an opening that faces a start or another card's opening.

Every listing of legal actions runs this. Without the bit sets and the caches, the engine is about a sixth slower.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from mucki.engine.board import CELLS, MAX_SIZE, SOIL, neighbours_in_grid
from mucki.engine.state import State
from mucki.engine.tunnels import OPPOSITE, SIDE_BIT, SIDES

_PLACE_IN_ORDER = {cell: index for index, cell in enumerate(CELLS)}


class Hold(NamedTuple):
    """An empty cell, and those of its sides that face a start or an opening."""

    cell: str
    sides: str


def find_holds(state: State) -> list[Hold]:
    """In the order of `board.soil`."""
    terrain, cards = state.board.terrain, state.cards
    faced = _faced_by_starts(state.board.starts).copy()
    for cell, card in cards.items():
        for other, side_bit in _faced_by(cell, card.open):
            if other not in cards:
                faced[other] = faced.get(other, 0) | side_bit
    return [
        _hold(cell, faced[cell])
        for cell in sorted(faced, key=_PLACE_IN_ORDER.__getitem__)
        if cell not in cards and terrain.get(cell) == SOIL
    ]


@lru_cache(maxsize=64)
def _faced_by_starts(starts: tuple[str, ...]) -> dict[str, int]:
    """For each cell beside a start, the `SIDE_BIT`s of its sides that face one."""
    faced: dict[str, int] = {}
    for start in starts:
        for other, side_bit in _faced_by(start, SIDES):
            faced[other] = faced.get(other, 0) | side_bit
    return faced


@cache  # At most 256 cells times 12 forms.
def _faced_by(cell: str, openings: str | None) -> tuple[tuple[str, int], ...]:
    """The cells that the openings face on the largest board, each with the `SIDE_BIT` of the side that they meet."""
    around = neighbours_in_grid(MAX_SIZE, MAX_SIZE)[cell]
    return tuple((around[side], SIDE_BIT[OPPOSITE[side]]) for side in openings or "" if side in around)


@cache  # At most 256 cells times 15 sets of sides.
def _hold(cell: str, side_bits: int) -> Hold:
    return Hold(cell, "".join(side for side in SIDES if side_bits & SIDE_BIT[side]))
