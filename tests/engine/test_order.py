"""The order of the legal actions, on which every seeded game depends, and the marks from which they are found."""

from hashlib import sha256

import pytest

from mucki import engine
from tests.engine import games

# Of the lists that the released engine gives in the seeded games. They change if `games.py` steers otherwise.
RELEASED = {
    "garden": "78b92182cf0969c2",
    "crossroads": "1c9f03fc11a92361",
    "lane": "cc5d29e8ff587c76",
    "narrow": "3768f34ff5fe6369",
    "largest": "fa1b486d72e4d907",
}


def digest(board):
    lists = [[tuple(action) for action in engine.legal_actions(move.before)] for move in games.moves(board)]
    return sha256(repr(lists).encode()).hexdigest()[:16]


@pytest.mark.parametrize("board", games.BOARDS)
def test_the_legal_actions_keep_their_released_order(board):
    assert digest(board) == RELEASED[board]


def test_a_board_has_a_mark_and_a_number_for_each_soil_cell():
    board = engine.make_board("garden")

    def by_cell(marks):
        pairs = zip(board.soil, marks.to_bytes(len(board.soil), "little"), strict=True)
        return {cell: mark for cell, mark in pairs if mark}

    north, east, south, west, taken = 1, 2, 4, 8, 16
    above, between = dict.fromkeys(("a2", "c2", "e2", "g2"), south), dict.fromkeys(("b1", "d1", "f1"), east + west)
    assert by_cell(board.start_marks) == above | between
    assert by_cell(board.card_marks["b3"]["ES"]) == {"b3": taken, "c3": west, "b2": north}
    assert by_cell(board.card_marks["b3"][None]) == {"b3": taken}
    assert board.soil_numbers == tuple(16 * engine.CELLS.index(cell) for cell in board.soil)
