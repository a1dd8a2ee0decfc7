"""Where a tunnel card can go: on an empty cell, with an opening that faces a start or another card's opening."""

from functools import cache
from typing import NamedTuple

from mucki.engine.board import CELLS, SETS_OF_SIDES, TAKEN
from mucki.engine.state import State
from mucki.engine.tunnels import SIDE_BIT, SIDES


class Hold(NamedTuple):
    """An empty cell, and those of its sides that face a start or an opening."""

    cell: str
    sides: str


def find_holds(state: State) -> list[Hold]:
    """In the order of `board.soil`. `Board` explains marks."""
    board = state.board
    marks = board.start_marks
    for cell, card in state.cards.items():
        marks |= board.card_marks[cell][card.open]
    mark_of_each_cell = marks.to_bytes(len(board.soil), "little")
    return [
        _hold(number + mark)
        for number, mark in zip(board.soil_numbers, mark_of_each_cell, strict=True)
        if mark and mark < TAKEN  # Some side gives a hold, and no card lies there.
    ]


@cache  # At most 256 cells times 15 sets of sides.
def _hold(number_plus_mark: int) -> Hold:
    index, mark = divmod(number_plus_mark, SETS_OF_SIDES)
    return Hold(CELLS[index], "".join(side for side in SIDES if mark & SIDE_BIT[side]))
