"""Points, ties and ranks. Pure. An entrant is a number here, and points are counted in halves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mucki.match.model import Match

ROUND_ROBIN, SWISS = SYSTEMS = ("round_robin", "swiss")
LOSS, DRAW, WIN = 0, 1, 2

# The starter's, and the other's.
Halves = tuple[int, int]


class Pairing(NamedTuple):
    round: int
    board: int
    # Who starts.
    first: int
    # None in a bye.
    second: int | None
    game_id: str | None = None
    # Both None until it is decided.
    first_halves: int | None = None
    second_halves: int | None = None

    @property
    def is_open(self) -> bool:
        return self.first_halves is None

    def scored(self, halves: Halves) -> "Pairing":
        return self._replace(first_halves=halves[0], second_halves=halves[1])


class Place(NamedTuple):
    rank: int
    entrant: int
    points: float
    tiebreak: float


def halves_for(match: Match, last_to_act: int | None) -> Halves:
    """Of a game that is over. Whoever resigns or fails to show up loses, also where that aborts the game."""
    if (winner := match.position.winner) is not None:
        return (WIN, LOSS) if winner == 0 else (LOSS, WIN)
    if match.abort_reason in ("resigned", "no_show"):
        return (LOSS, WIN) if last_to_act == 0 else (WIN, LOSS)
    return (DRAW, DRAW) if match.status == "finished" else (LOSS, LOSS)


def halves_of_all(pairings: Iterable[Pairing]) -> Counter[int]:
    halves = Counter[int]()
    for pairing in pairings:
        halves[pairing.first] += pairing.first_halves or 0
        if pairing.second is not None:
            halves[pairing.second] += pairing.second_halves or 0
    return halves


def standings(system: str, entrants: Sequence[int], pairings: Sequence[Pairing]) -> list[Place]:
    """Ties are broken by Buchholz in a Swiss, and by Sonneborn-Berger in a round robin. Then a rank is shared.

    A pairing in which neither has a point counts for nothing.
    """
    halves, quarters = halves_of_all(pairings), Counter[int]()
    for _, _, first, second, _, first_halves, second_halves in pairings:
        if second is not None and (first_halves or second_halves):
            quarters[first] += halves[second] * (WIN if system == SWISS else first_halves or 0)
            quarters[second] += halves[first] * (WIN if system == SWISS else second_halves or 0)
    places: list[Place] = []
    for rank, entrant in enumerate(sorted(entrants, key=lambda each: (-halves[each], -quarters[each])), 1):
        score = halves[entrant] / 2, quarters[entrant] / 4
        places.append(Place(places[-1].rank if places and places[-1][2:] == score else rank, entrant, *score))
    return places
