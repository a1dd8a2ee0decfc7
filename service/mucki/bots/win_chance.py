"""The chance to win a race of two, by a logistic model of the position between turns."""

from operator import mul

from mucki.bots.bitboard import Grid, Position
from mucki.bots.search import Needs

# Fitted by logistic regression on self-play, in the order of `features`.
_SHARED = (3.823, 1.035, 0.063, 0.015)  # being on turn, the lead, spare tunnel cards, a movable danger card
# (for the mole on turn, for the other)
_PER_MOLE = (
    (-0.011, -0.066),  # need
    (-0.714, 0.152),  # need up to 3
    (-0.133, 0.033),  # need up to 5
    (-0.113, -0.002),  # need up to 8
    (-0.169, 0.351),  # steps to a finish
    (-0.158, -0.448),  # one step away
    (-0.207, 0.087),  # at most two steps away
    (-0.05, 0.089),  # holds a danger card
    (0.259, -0.13),  # on its start
    (0.073, -0.095),  # on a tee
    (0.088, -0.164),  # on a cross or its start
    (0.072, -0.164),  # two ways on
    (0.185, -0.116),  # its card opens onward
    (0.047, 0.049),  # a card ahead opens to it
    (0.301, -0.132),  # a card ahead is protected
    (-0.019, -0.056),  # tunnel cards ahead
    (0.062, -0.009),  # movable danger cards ahead
    (-0.033, 0.012),  # protected danger cards ahead
)
_WEIGHTS = (*_SHARED, *(pair[0] for pair in _PER_MOLE), *(pair[1] for pair in _PER_MOLE))


def log_odds(grid: Grid, position: Position, needs: Needs, mover: int, other: int) -> float:
    """Of a win for `mover`, who is about to roll."""
    return float(sum(map(mul, _WEIGHTS, features(grid, position, needs, mover, other))))


def _mole_features(grid: Grid, position: Position, seat: int, need: float) -> list[float]:
    mole = position.moles[seat]
    tunnels, steps = grid.tunnels(position.opens), grid.steps[mole]
    ahead = grid.ahead[mole]
    onward = grid.onward[mole]
    sides = len(grid.form(position.opens, mole)) if mole & tunnels else 4
    return [
        need,
        min(need, 3.3),
        min(need, 5.5),
        min(need, 8.0),
        steps,
        steps == 1,
        steps <= 2,
        position.holding[seat],
        bool(mole & grid.starts),
        sides == 3,
        sides == 4,
        len(onward) > 1,
        any(position.opens & out for _, _, out, _ in onward),
        any(position.opens & back for _, _, _, back in onward),
        any(cell & position.protected & tunnels for _, cell, _, _ in onward),
        (ahead & tunnels).bit_count(),
        (ahead & position.dangers & ~position.protected).bit_count(),
        (ahead & position.dangers & position.protected).bit_count(),
    ]


def features(grid: Grid, position: Position, needs: Needs, mover: int, other: int) -> list[float]:
    spare = grid.tunnels(position.opens) & ~(position.protected | sum(position.moles))
    lead = needs[other] - needs[mover]
    return [
        1.0,
        lead * 8 / (8 + needs[other] + needs[mover]),
        min(2, spare.bit_count()),
        bool(position.dangers & ~position.protected),
        *_mole_features(grid, position, mover, needs[mover]),
        *_mole_features(grid, position, other, needs[other]),
    ]
