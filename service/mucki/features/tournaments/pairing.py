"""Who meets whom in the next round, and who starts. Pure: the same field always gives the same round."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from mucki.features.tournaments.lookahead import SEARCHED_FIELD, Pair, best_round, most_rounds
from mucki.features.tournaments.scoring import (
    BYE,
    FORFEIT,
    LOSS,
    PLAYED,
    WIN,
    Pairing,
    Result,
    halves_of_all,
    have_most_left,
)

# How many more of their games somebody may start than not, or fewer, wherever a pairing allows it.
MOST_IMBALANCE = 2
# In a larger field, each is first tried against only so many of those who follow in the standings. That is ten times
# as quick at 200.
SMALL_FIELD, _NEIGHBOURS = 64, 20
# Stands in the matching for the bye.
_NOBODY = -1


class Field(NamedTuple):
    # In the order of the lot, with those who have withdrawn.
    entrants: Sequence[int]
    withdrawn: Collection[int] = ()
    # Of all rounds so far. Each is decided.
    history: Sequence[Pairing] = ()
    # Pairs who must not play each other, the lower number first.
    kept_apart: Collection[Pair] = ()
    # How many rounds a Swiss has announced.
    rounds: int = 0
    # Those for whom this is the first round after a late entry or a return. They get no bye in it.
    newcomers: Collection[int] = ()

    @property
    def next_round(self) -> int:
        return 1 + max((pairing.round for pairing in self.history), default=0)

    @property
    def playing(self) -> list[int]:
        return [entrant for entrant in self.entrants if entrant not in self.withdrawn]


def rounds_of_round_robin(entrants: int) -> int:
    return entrants - 1 + entrants % 2


def usual_swiss_rounds(entrants: int) -> int:
    """One more than it takes to leave a single entrant who has won every game."""
    return min((entrants - 1).bit_length() + 1, most_rounds(entrants))


def round_robin(field: Field) -> list[Pairing]:
    """By the circle method. Whoever has withdrawn keeps their place in it. Empty if no round is left."""
    turn, size = field.next_round - 1, rounds_of_round_robin(len(field.entrants))
    # If it went on after most had left, their games would be annulled, and the few who stayed would win by forfeits.
    if turn >= size or len(field.playing) < 2 or have_most_left(field.history, field.playing):
        return []
    ring, centre = field.entrants[:size], field.entrants[size:]
    pairs = [(ring[turn], other)[:: -1 if turn % 2 else 1] for other in centre]
    for step in range(1, size // 2 + 1):
        pairs.append((ring[(turn + step) % size], ring[(turn - step) % size])[:: -1 if step % 2 else 1])
    if field.withdrawn:  # The circle's balance rests on every game being played.
        balance = _balances(field.history)
        pairs = [tuple(sorted(pair, key=balance.__getitem__)) for pair in pairs]
    found = [Pairing(turn + 1, board, first, second) for board, (first, second) in enumerate(pairs, 1)]
    return found + ([] if centre else [Pairing(turn + 1, len(found) + 1, ring[turn], None).decided(Result(BYE))])


def swiss(field: Field) -> list[Pairing]:
    """No pair meets twice, and nobody has two byes. Empty if no such round is left.

    A newcomer sits the round out only if nobody else can, and then gets no point for it.
    """
    costs = _Costs(field)
    ranked = sorted(field.playing, key=lambda entrant: -costs.halves[entrant])
    if len(ranked) < 2:
        return []
    byes = [(entrant, _NOBODY) for entrant in ranked if len(ranked) % 2 and costs.allows((entrant, _NOBODY))]
    size = (len(ranked) + 1) // 2
    pairs = []
    if len(ranked) <= SEARCHED_FIELD:
        players = [*ranked, _NOBODY] if len(ranked) % 2 else ranked
        left = max(1, field.rounds - costs.round + 1)
        pairs = best_round(players, costs.allows, costs.of, left, {(each, _NOBODY) for each in field.newcomers})
    elif len(ranked) > SMALL_FIELD:
        near = [(one, other) for place, one in enumerate(ranked, 1) for other in ranked[place : place + _NEIGHBOURS]]
        pairs = _cheapest(filter(costs.allows, near + byes), costs.of)
    if len(ranked) > SEARCHED_FIELD and (len(pairs) < size or any(map(costs.is_last_resort, pairs))):
        pairs = _cheapest(filter(costs.allows, [*combinations(ranked, 2), *byes]), costs.of)
    if len(pairs) < size:
        return []
    place = {entrant: number for number, entrant in enumerate([*ranked, _NOBODY])}
    pairs.sort(key=lambda pair: (_NOBODY in pair, min(map(place.__getitem__, pair))))
    found = []
    for board, pair in enumerate(pairs, 1):
        if _NOBODY in pair:
            halves = LOSS if max(pair) in field.newcomers else WIN
            found.append(Pairing(costs.round, board, max(pair), None).decided(Result(BYE, (halves, LOSS))))
        else:
            # Between equals, the better placed starts on every other board.
            order = sorted(pair, key=place.__getitem__, reverse=(board + costs.round) % 2 == 1)
            first, second = sorted(order, key=lambda entrant: (costs.balance[entrant], entrant in costs.started_last))
            found.append(Pairing(costs.round, board, first, second))
    return found


class _Costs:
    """What speaks against a pair. Each reason outweighs all those after it together."""

    _OUTWEIGHS = 10**7

    def __init__(self, field: Field) -> None:
        self.round, self._kept_apart, self._newcomers = field.next_round, field.kept_apart, field.newcomers
        self.halves, self.balance = halves_of_all(field.history), _balances(field.history)
        played = [each for each in field.history if each.outcome == PLAYED]
        self.started_last = {each.first for each in played if each.round == self.round - 1}
        forfeits = [each for each in field.history if each.outcome == FORFEIT]
        self._won_unplayed = {side.entrant for each in forfeits for side in each.sides if side.halves}
        self._met = {_ordered((each.first, _NOBODY if each.second is None else each.second)) for each in field.history}

    def allows(self, pair: Pair) -> bool:
        return _ordered(pair) not in self._met

    def of(self, pair: Pair) -> int:
        one, other = _ordered(pair)
        if one == _NOBODY:
            undeserved = self.halves[other] + 1000 * (other in self._won_unplayed)
            return (other in self._newcomers) * self._OUTWEIGHS**5 + undeserved * self._OUTWEIGHS**2
        both_owed = max(0, self.balance[one] * self.balance[other])
        reasons = (
            (one, other) in self._kept_apart,
            both_owed >= MOST_IMBALANCE**2,
            0,  # The bye: not to an entrant who has won by forfeit, and then to the lowest score.
            (self.halves[one] - self.halves[other]) ** 2,
            both_owed,
        )
        return sum(reason * self._OUTWEIGHS**power for power, reason in enumerate(reversed(reasons)))

    def is_last_resort(self, pair: Pair) -> bool:
        return self.of(pair) >= self._OUTWEIGHS**3


def _cheapest(possible: Iterable[Pair], cost: Callable[[Pair], int]) -> list[Pair]:
    """As many pairs as can be had, and of all such choices the cheapest."""
    import networkx  # Only the process that pairs needs its 20 MB.

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost(pair)) for pair in possible)
    return list(networkx.min_weight_matching(graph))


def _balances(history: Iterable[Pairing]) -> Counter[int]:
    """How many more games each has started than not. Forfeits are left out."""
    balance = Counter[int]()
    for pairing in history:
        if pairing.outcome == PLAYED and pairing.second is not None:
            balance[pairing.first] += 1
            balance[pairing.second] -= 1
    return balance


def _ordered(pair: Pair) -> Pair:
    return min(pair), max(pair)
