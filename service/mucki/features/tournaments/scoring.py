"""Which points a pairing gives, and which of them count. Pure. Entrants are numbers, and points are in halves.

Unplayed games are treated as in FIDE's rules for chess. docs/tournaments.md lists the rules, and where they differ.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from mucki.match.model import SETTLEMENTS, Change
from mucki.pacing import paced

ROUND_ROBIN, SWISS = SYSTEMS = ("round_robin", "swiss")
LOSS, DRAW, WIN = 0, 1, 2
PLAYED, FORFEIT, BYE, CALLED_OFF = "played", "forfeit", "bye", "called_off"
_SETTLED_HALVES = dict(zip(SETTLEMENTS, [(WIN, LOSS), (LOSS, WIN), (DRAW, DRAW), (LOSS, LOSS)], strict=True))

# The starter's, and the other's.
Halves = tuple[int, int]
# See `Game.presence`.
Presence = bool | None


class Result(NamedTuple):
    outcome: str
    halves: Halves = (LOSS, LOSS)
    present: tuple[Presence, Presence] = (None, None)


class Side(NamedTuple):
    """A pairing, from the view of one of its entrants."""

    entrant: int
    opponent: int | None
    # Those that count in the standings.
    halves: int
    present: Presence


class Pairing(NamedTuple):
    round: int
    board: int
    # Who starts.
    first: int
    # None in a bye.
    second: int | None
    game_id: str | None = None
    # The fields of its `Result`. All are None until it is decided.
    outcome: str | None = None
    first_halves: int | None = None
    second_halves: int | None = None
    first_present: Presence = None
    second_present: Presence = None
    # `counted` works this out. It is stored only when the tournament is over.
    counts: bool = True

    @property
    def is_open(self) -> bool:
        return self.outcome is None

    @property
    def sides(self) -> Iterator[Side]:
        halves = (self.first_halves or 0, self.second_halves or 0) if self.counts else (LOSS, LOSS)
        yield Side(self.first, self.second, halves[0], _as_presence(self.first_present))
        if self.second is not None:
            yield Side(self.second, self.first, halves[1], _as_presence(self.second_present))

    def decided(self, result: Result) -> "Pairing":
        return Pairing(
            self.round,
            self.board,
            self.first,
            self.second,
            self.game_id,
            result.outcome,
            *result.halves,
            *result.present,
        )


def result_of(ending: Change) -> Result:
    """Of a game that is over. A player who never opened it wins nothing, whatever a stand-in bot did for them."""
    game, match = ending.game, ending.game.match
    if game.settlement:
        return Result(PLAYED, _SETTLED_HALVES[game.settlement], (True, True))
    first, second = game.presence
    if match.abort_reason == "cancelled":
        return Result(CALLED_OFF, present=(first or None, second or None))
    if False in (first, second):
        return Result(FORFEIT, (LOSS if first is False else WIN, LOSS if second is False else WIN), (first, second))
    if (winner := 1 - ending.leaving["seat"] if ending.leaving else match.position.winner) is not None:
        halves = (WIN, LOSS) if winner == 0 else (LOSS, WIN)
    else:
        halves = (DRAW, DRAW) if match.status == "finished" else (LOSS, LOSS)
    return Result(PLAYED if first and second else FORFEIT, halves, (first, second))


def absentees(pairings: Iterable[Pairing]) -> set[int]:
    return {side.entrant for pairing in paced(pairings) for side in pairing.sides if side.present is False}


def is_unattended(one_round: Iterable[Pairing]) -> bool:
    """It had games, and all their players were absent."""
    seated = [side for pairing in one_round if pairing.game_id for side in pairing.sides]
    return bool(seated) and all(side.present is False for side in seated)


def have_most_left(pairings: Sequence[Pairing], playing: Collection[int]) -> bool:
    """Whether most of the entrants who had a game in the latest round have left, and so are no longer `playing`.

    An entrant who never came does not count as leaving. An entrant without a game counts neither way, as nothing
    shows whether they are still there.
    """
    latest = max((pairing.round for pairing in pairings), default=0)
    came = {side.entrant for each in pairings if each.round < latest for side in each.sides if side.present}
    seated = {side.entrant for each in pairings if each.round == latest and each.game_id for side in each.sides}
    return len((seated & came).difference(playing)) > len(seated.intersection(playing))


def halves_of_all(pairings: Iterable[Pairing]) -> Counter[int]:
    halves = Counter[int]()
    for side in (side for pairing in paced(pairings) for side in pairing.sides):
        halves[side.entrant] += side.halves
    return halves


def counted(system: str, pairings: Sequence[Pairing], withdrawn: Collection[int]) -> list[Pairing]:
    """The pairings, with `counts` turned off for each that the standings leave out."""
    unattended = unattended_rounds(pairings)
    stopped = {pairing.round for pairing in pairings if pairing.outcome == CALLED_OFF}
    held = [pairing for pairing in pairings if pairing.round not in unattended]
    came = {side.entrant for pairing in paced(held) for side in pairing.sides if side.present}
    never_came = {*withdrawn, *absentees(held)} - came
    completed = [pairing for pairing in held if pairing.round not in stopped and not pairing.is_open]
    annulled = _left_early(completed, withdrawn) if system == ROUND_ROBIN else set()

    def counts(pairing: Pairing) -> bool:
        if pairing.round in unattended or pairing.outcome == CALLED_OFF or annulled & {pairing.first, pairing.second}:
            return False
        if pairing.round in stopped and not any(side.present for side in pairing.sides):
            return False
        return not any(side.halves for side in pairing.sides if side.entrant in never_came)

    return [pairing._replace(counts=pairing.is_open or counts(pairing)) for pairing in paced(pairings)]


def unattended_rounds(pairings: Iterable[Pairing]) -> set[int]:
    """The round that nobody attended, and the rounds without any game that led straight to it."""
    rounds: dict[int, list[Pairing]] = {}
    for pairing in pairings:
        rounds.setdefault(pairing.round, []).append(pairing)
    found = set[int]()
    for number, each in sorted(rounds.items(), reverse=True):
        if is_unattended(each) or (number + 1 in found and not any(pairing.game_id for pairing in each)):
            found.add(number)
    return found


def _left_early(pairings: Iterable[Pairing], withdrawn: Collection[int]) -> set[int]:
    """The entrants who have left a round robin with less than half their games played."""
    due, played, missed_a_round = Counter[int](), Counter[int](), set[int]()
    for pairing in pairings:
        for side in pairing.sides if pairing.second is not None else ():
            due[side.entrant] += 1
            played[side.entrant] += bool(side.present or side.halves)
            missed_a_round.update([] if pairing.game_id else [side.entrant])
    return {entrant for entrant in missed_a_round if entrant in withdrawn and 2 * played[entrant] < due[entrant]}


def _as_presence(stored: Presence) -> Presence:
    """SQLite gives 0 and 1."""
    return None if stored is None else bool(stored)
