"""The order of the legal actions, on which every seeded game depends."""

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
