"""A game's result in its tournament, and the standings that follow from all of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mucki.base.context import Context
from mucki.features.games import changes, history
from mucki.features.tournaments import queries, ranking, scoring
from mucki.features.tournaments.queries import MANUAL, Entrant, Tournament
from mucki.features.tournaments.ranking import Place
from mucki.features.tournaments.scoring import Pairing, Result
from mucki.match import playing
from mucki.match.audit import Discrepancy
from mucki.match.model import Change, Game
from mucki.pacing import paced


class Results(NamedTuple):
    system: str
    entrants: dict[int, Entrant]
    # Each says whether it `counts`.
    pairings: list[Pairing]
    # Empty until the standings are stored.
    final: list[Place]

    def standings(self) -> list[Place]:
        return self.final or ranking.standings(
            self.system, list(self.entrants), self.pairings, withdrawn_among(self.entrants)
        )


def results_of(ctx: Context, tournament: Tournament) -> Results:
    """As they were stored at the tournament's end, or else as they stand now."""
    final = queries.final_places(ctx.db, tournament.id) if tournament.is_over else []
    entrants = queries.entrants_of(ctx.db, tournament.id)
    pairings = queries.pairings_of(ctx.db, tournament.id, 1, tournament.round)
    if not final:
        pairings = scoring.counted(tournament.system, pairings, withdrawn_among(entrants))
    return Results(tournament.system, entrants, pairings, final)


def withdrawn_among(entrants: dict[int, Entrant]) -> set[int]:
    return {number for number, entrant in entrants.items() if entrant.withdrawn}


def absentees_of(tournament: Tournament, results: Results) -> set[int]:
    """A tournament with manual rounds goes on after a round that nobody attended, and holds it against nobody."""
    ignored = scoring.unattended_rounds(results.pairings) if tournament.advance == MANUAL else set()
    return _absentees(results.entrants, [each for each in results.pairings if each.round not in ignored])


def to_withdraw(entrants: dict[int, Entrant], one_round: Sequence[Pairing]) -> list[str]:
    """The accounts that are withdrawn as absent when that round is over."""
    absent = set() if scoring.is_unattended(one_round) else _absentees(entrants, one_round)
    return [str(entrants[number].account) for number in absent if not entrants[number].withdrawn]


def _absentees(entrants: dict[int, Entrant], pairings: Iterable[Pairing]) -> set[int]:
    """The entrants who were absent from one of these games, and have not been brought back since."""
    return {
        side.entrant
        for pair in paced(pairings)
        for side in pair.sides
        if side.present is False and entrants[side.entrant].from_round <= pair.round
    }


def make_final(ctx: Context, tournament: Tournament) -> None:
    """Stores the standings. Call it outside a write, once the tournament is over and no game is left running."""
    stored = queries.pairings_of(ctx.db, tournament.id, 1, tournament.round)
    results = results_of(ctx, tournament)
    places = results.standings()

    def write(ctx: Context) -> None:
        if not queries.lock(ctx.db, tournament.id) or queries.final_places(ctx.db, tournament.id):
            return
        # If a result was corrected meanwhile, the correction stores the standings itself.
        if queries.pairings_of(ctx.db, tournament.id, 1, tournament.round) == stored:
            queries.save_places(ctx.db, tournament.id, places)
            queries.save_pairings(ctx.db, tournament.id, [each for each in results.pairings if not each.counts])

    ctx.write_step(write)


def settle(ctx: Context, game: Game, settlement: str) -> None:
    """Gives a game the organiser's result, and aborts it if it is running. It must be locked."""
    now, settled = ctx.now(), game._replace(settlement=settlement)
    change = Change(settled, []) if game.match.is_over else playing.abort(settled, "settled", now)
    queries.score(ctx.db, str(game.tournament), game.id, scoring.result_of(changes.save(ctx, game, change, now)))


def impose(ctx: Context, game: Game, result: Result) -> None:
    """Aborts a running game, and gives it a result that no settlement describes. It must be locked."""
    now = ctx.now()
    changes.save(ctx, game, playing.abort(game, "settled", now), now)
    queries.score(ctx.db, str(game.tournament), game.id, result)


def check_result(ctx: Context, game: Game) -> None:
    is_imposed = game.match.cause == "settled" and not game.settlement
    if game.tournament and (found := queries.pairing_of(ctx.db, game.id)) and not is_imposed:
        expected = scoring.result_of(history.ending(ctx.db, game)).halves if game.match.is_over else (None, None)
        if (found.first_halves, found.second_halves) != expected:
            raise Discrepancy("its tournament has another result for it")
