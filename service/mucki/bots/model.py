"""Each seat's chance to win, by a small network that `mucki train` fits. It needs no library, and adds only integers.

A mole's hidden units are the sum of the weights of its own facts, and the mean of those of its rivals' facts. Its
score is the first half of the rectified units less the second, and the chances are the softmax of the scores.
"""

import gzip
import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp
from typing import Any

from mucki.bots.bitboard import Grid
from mucki.bots.features import Facts, Observer
from mucki.bots.tree import Chances, Node

FILE = files("mucki.bots") / "model.json.gz"
UNITS = 32
# A weight is a whole number of these parts of a score.
PARTS = 1024

# All units are worked on at once, as the lanes of one long integer.
_LANE, _SIGN_BIT = 24, 22
_ONES = sum(1 << _LANE * unit for unit in range(UNITS))
_WIDTH, _HALF = _LANE * UNITS, _LANE * UNITS // 2
_OWN, _FIRST_HALF, _SIGNS = (1 << _WIDTH) - 1, (1 << _HALF) - 1, _ONES << _SIGN_BIT
# Keeps each lane of a sum above zero, so that it borrows nothing from the next.
_FLOOR = (_ONES | _ONES << _WIDTH) << 18
# The remainder by this is the sum of the lanes.
_FULL_LANE = (1 << _LANE) - 1

# fact -> role -> the weights for the mole itself, and then for its rivals
Weights = Mapping[str, Sequence[Sequence[int]]]


class Model:
    def __init__(self, weights: Weights, name: str = "") -> None:
        self.name = name

        @cache
        def packed(role: int, fact: str) -> int:
            row = weights[fact][role] if fact in weights else ()
            return sum(weight << _LANE * lane for lane, weight in enumerate(row))

        def encode(role: int, facts: Facts) -> int:
            return sum(packed(role, fact) for fact in facts)

        self._observe = Observer(encode).observe

    def chances(self, grid: Grid, node: Node) -> Chances:
        chances = [0.0] * len(node.position.moles)
        if node.step == "arrived":
            chances[node.seat] = 1.0
            return chances
        sums = [(seat, sum(codes, _FLOOR)) for seat, codes in self._observe(grid, node).items()]
        rivals = len(sums) - 1
        shared = sum([lanes >> _WIDTH for _, lanes in sums]) + _SIGNS - 2 * rivals * (_FLOOR & _OWN)
        for seat, lanes in sums:
            units = rivals * (lanes & _OWN) + shared - (lanes >> _WIDTH)
            signs = units & _SIGNS
            units &= signs - (signs >> _SIGN_BIT)
            score = (units & _FIRST_HALF) % _FULL_LANE - (units >> _HALF) % _FULL_LANE
            chances[seat] = exp(score / (rivals * PARTS))
        total = sum(chances)
        return [chance / total for chance in chances]


def read_file(data: bytes) -> dict[str, Any]:
    """`name`, `made` with how it was trained and what that gave, and `weights`."""
    content: dict[str, Any] = json.loads(gzip.decompress(data))
    return content


@cache
def packaged_model() -> Model:
    content = read_file(FILE.read_bytes())
    return Model(content["weights"], content["name"])
