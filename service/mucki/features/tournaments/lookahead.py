"""Keeps a Swiss from running out of rounds in which no pair meets twice. Pure.

Six players can meet in three rounds so that those who have not yet met form two triangles. No fourth round is then
possible, although everybody has two opponents left. A small field avoids that by searching ahead, and a large one by
playing few enough rounds.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

# Up to this many entrants, all possible rounds are tried. Ten entrants have 945.
SEARCHED_FIELD = 10
# After withdrawals it can take seconds to prove that a series of rounds is impossible. The search gives it up sooner.
_MOST_STEPS = 3000

Pair = tuple[int, int]


def most_rounds(entrants: int) -> int:
    """The number of rounds that a Swiss can promise."""
    places = entrants + entrants % 2  # With the bye.
    # If each of n players has 2 * ceil(n / 4) - 1 or more opponents left, and all have equally many, a round exists.
    return places - 1 if entrants <= SEARCHED_FIELD else places // 4 * 2 + 1


def best_round(
    players: Sequence[int], allows: Callable[[Pair], bool], cost: Callable[[Pair], int], left: int, put_off: set[Pair]
) -> list[Pair]:
    """The cheapest round that keeps the most of the `left` rounds possible, itself included. Empty if none is.

    The pairs that are `put_off` must cost the most. They are left for later rounds, unless no round is without them.
    """
    rounds = sorted(_all_rounds(players, allows), key=lambda pairs: sum(map(cost, pairs)))
    options = [frozenset(pairs) for pairs in rounds]
    for wanted in range(min(left, len(players) - 1), 0, -1):
        found = _first_of_series(options, wanted, iter(range(_MOST_STEPS)))
        if found is not None and (wanted == 1 or len(found & put_off) == len(options[0] & put_off)):
            return sorted(found)
    return []


def _all_rounds(players: Sequence[int], allows: Callable[[Pair], bool]) -> Iterator[list[Pair]]:
    if not players:
        yield []
    for place, other in enumerate(players[1:], 1):
        if allows(pair := (players[0], other)):
            yield from ([pair, *rest] for rest in _all_rounds([*players[1:place], *players[place + 1 :]], allows))


def _first_of_series(options: list[frozenset[Pair]], wanted: int, steps: Iterator[int]) -> frozenset[Pair] | None:
    """The first option that belongs to a series of `wanted` rounds with no pair in common."""
    if next(steps, None) is None or not _may_have_series(frozenset().union(*options), wanted):
        return None
    for place, option in enumerate(options):
        later = [other for other in options[place + 1 :] if option.isdisjoint(other)]
        if wanted == 1 or _first_of_series(later, wanted - 1, steps):
            return option
    return None


def _may_have_series(pairs: frozenset[Pair], wanted: int) -> bool:
    """A player with just `wanted` opponents left must meet them all, and nobody can meet more than `wanted`."""
    opponents = Counter(one for pair in pairs for one in pair)
    needed = Counter(one for pair in pairs if wanted in map(opponents.get, pair) for one in pair)
    return min(opponents.values(), default=0) >= wanted >= max(needed.values(), default=0)
