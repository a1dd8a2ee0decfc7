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


class Table(NamedTuple):
    entrants: dict[int, Entrant]
    pairings: list[Pairing]
    places: list[Place]


def table_of(ctx: Context, tournament: Tournament) -> Table:
    """As it was stored at the tournament's end, or else as it stands now."""
    final = queries.final_places(ctx.db, tournament.id) if tournament.is_over else []
    entrants = queries.entrants_of(ctx.db, tournament.id)
    pairings = queries.pairings_of(ctx.db, tournament.id, 1, tournament.round)
    if final:
        return Table(entrants, pairings, final)
    withdrawn = {number for number, entrant in entrants.items() if entrant.withdrawn}
    pairings = scoring.counted(tournament.system, pairings, withdrawn)
    return Table(entrants, pairings, ranking.standings(tournament.system, list(entrants), pairings, withdrawn))


def make_final(ctx: Context, tournament: Tournament) -> None:
    """Stores the standings. Hold the tournament's lock, and call it once no game is left running."""
    _, pairings, places = table_of(ctx, tournament)
    queries.save_places(ctx.db, tournament.id, places)
    for pairing in pairings:
        if not pairing.counts:
            queries.leave_out(ctx.db, tournament.id, pairing)


def impose(ctx: Context, game: Game, result: Result) -> None:
    """Aborts a running game, and gives it the organiser's result. It must be locked."""
    now = ctx.now()
    changes.save(ctx, game, playing.abort(game, "settled", now), now)
    queries.score(ctx.db, game.id, result)


def check_result(ctx: Context, game: Game) -> None:
    if game.tournament and (found := queries.pairing_of(ctx.db, game.id)) and game.match.cause != "settled":
        expected = scoring.result_of(history.ending(ctx.db, game)).halves if game.match.is_over else (None, None)
        if (found.first_halves, found.second_halves) != expected:
            raise Discrepancy("its tournament has another result for it")
