"""A game's result in its tournament, and the standings that follow from all of them."""

from typing import NamedTuple

from mucki.base.context import Context
from mucki.features.games import changes, history
from mucki.features.tournaments import queries, ranking, scoring
from mucki.features.tournaments.queries import Entrant, Tournament
from mucki.features.tournaments.ranking import Place
from mucki.features.tournaments.scoring import Pairing, Result
from mucki.match import playing
from mucki.match.audit import Discrepancy
from mucki.match.model import Game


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


def make_final(ctx: Context, tournament: Tournament) -> None:
    """Stores the standings. Call it outside a write, once the tournament is over and no game is left running."""
    results = results_of(ctx, tournament)
    places = results.standings()

    def write(ctx: Context) -> None:
        if queries.lock(ctx.db, tournament.id) and not queries.final_places(ctx.db, tournament.id):
            queries.save_places(ctx.db, tournament.id, places)
            queries.save_pairings(ctx.db, tournament.id, [each for each in results.pairings if not each.counts])

    ctx.write_step(write)


def impose(ctx: Context, game: Game, result: Result) -> None:
    """Aborts a running game, and gives it the organiser's result. It must be locked."""
    now = ctx.now()
    changes.save(ctx, game, playing.abort(game, "settled", now), now)
    queries.score(ctx.db, str(game.tournament), game.id, result)


def check_result(ctx: Context, game: Game) -> None:
    if game.tournament and (found := queries.pairing_of(ctx.db, game.id)) and game.match.cause != "settled":
        expected = scoring.result_of(history.ending(ctx.db, game)).halves if game.match.is_over else (None, None)
        if (found.first_halves, found.second_halves) != expected:
            raise Discrepancy("its tournament has another result for it")
