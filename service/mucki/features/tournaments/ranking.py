"""Ranks and tie-breaks, by FIDE's Tie-Break Regulations of March 2026. Pure."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from mucki.features.tournaments.scoring import DRAW, FORFEIT, PLAYED, SWISS, WIN, Pairing, halves_of_all
from mucki.pacing import paced


class Place(NamedTuple):
    entrant: int
    rank: int
    halves: int
    # The tie-break, in quarters of a point.
    quarters: int


def standings(
    system: str, entrants: Sequence[int], pairings: Sequence[Pairing], withdrawn: Collection[int]
) -> list[Place]:
    """The best first. `pairings` come from `scoring.counted`. Entrants with equal points and tie-break share a rank."""
    decided = [pairing for pairing in pairings if pairing.counts and not pairing.is_open]
    halves = halves_of_all(decided)
    quarters = _buchholz(pairings, decided, halves) if system == SWISS else _sonneborn_berger(decided, halves)
    has_result = {side.entrant for pairing in paced(decided) for side in pairing.sides}

    def merit(entrant: int) -> tuple[int, int, bool]:
        """An entrant who has left without a result that counts comes after everybody else."""
        return halves[entrant], quarters[entrant], entrant in has_result or entrant not in withdrawn

    places: list[Place] = []
    for rank, entrant in enumerate(sorted(entrants, key=merit, reverse=True), 1):
        is_level = places and merit(places[-1].entrant) == merit(entrant)
        places.append(Place(entrant, places[-1].rank if is_level else rank, halves[entrant], quarters[entrant]))
    return places


def _sonneborn_berger(decided: Sequence[Pairing], halves: Counter[int]) -> Counter[int]:
    """Each opponent's points, times the points scored against them. A forfeit counts like a game (article 15.2)."""
    quarters = Counter[int]()
    for side in (side for pairing in paced(decided) for side in pairing.sides):
        quarters[side.entrant] += 0 if side.opponent is None else halves[side.opponent] * side.halves
    return quarters


def _buchholz(pairings: Sequence[Pairing], decided: Sequence[Pairing], halves: Counter[int]) -> Counter[int]:
    """The sum of the opponents' points, with unplayed rounds made up for as article 16 says."""
    rounds = {pairing.round for pairing in decided if pairing.game_id}
    own = {(pairing.round, side.entrant): (pairing, side) for pairing in paced(pairings) for side in pairing.sides}
    last_round = {entrant: number for number, entrant in sorted(own)}
    # For their opponents, the rounds after an entrant has left count as draws (16.3).
    adjusted = {
        entrant: halves[entrant] + DRAW * sum(number > last for number in rounds)
        for entrant, last in last_round.items()
    }

    def opponents_halves(number: int, entrant: int) -> int:
        """An unplayed round counts as a game against an opponent with the entrant's own points, up to a cap (16.4)."""
        pairing, side = own.get((number, entrant), (None, None))
        if pairing and side and side.opponent is not None:
            if pairing.is_open:
                return 0
            if pairing.outcome == PLAYED:
                return adjusted[side.opponent]
            if pairing.outcome == FORFEIT:
                return min(halves[entrant], adjusted[side.opponent])
        return min(halves[entrant], DRAW * len(rounds))

    # A bye alone gives no tie-break, or it would put an entrant ahead of those who have won a game.
    seated = {side.entrant for pairing in paced(decided) if pairing.game_id for side in pairing.sides}
    return Counter(
        {entrant: WIN * sum(opponents_halves(number, entrant) for number in rounds) for entrant in paced(seated)}
    )
