"""How the organiser steers a tournament. Hold its lock, and its club's. `running` does all that follows."""

from mucki.base.context import Context
from mucki.base.http.problems import NOT_FOUND, invalid
from mucki.features.games import access as games
from mucki.features.games.problems import RATED_GAME
from mucki.features.tournaments import news, pairing, queries, results, running
from mucki.features.tournaments.lookahead import most_rounds
from mucki.features.tournaments.problems import (
    IS_PAUSED,
    ROUND_NOT_OVER,
    TOO_FEW,
    check_active,
    check_not_over,
    check_waiting,
)
from mucki.features.tournaments.queries import Tournament
from mucki.features.tournaments.scoring import SWISS
from mucki.match.model import SETTLEMENTS
from mucki.words import Words


def start(ctx: Context, tournament: Tournament) -> int:
    """Gives the number of games in its first round."""
    check_waiting(tournament)
    size = len(queries.entrants_of(ctx.db, tournament.id))
    if size < 2:
        raise TOO_FEW(Words("A tournament needs two entrants. Enter some pupils, or wait for players to join."))
    if tournament.system == SWISS:
        rounds = min(tournament.rounds or pairing.usual_swiss_rounds(size), most_rounds(size))
    else:
        rounds = tournament.rounds or pairing.rounds_of_round_robin(size)
    queries.change(ctx.db, tournament.id, status="active", rounds=rounds)
    queries.forget_removals(ctx.db, tournament.id)
    running.schedule(ctx, tournament.id)
    return size // 2


def begin_next_round(ctx: Context, tournament: Tournament) -> None:
    check_active(tournament)
    if tournament.paused:
        raise IS_PAUSED(Words("Resume the tournament first."))
    latest = queries.pairings_of(ctx.db, tournament.id, tournament.round, tournament.round + 1)
    if any(each.is_open for each in latest):
        raise ROUND_NOT_OVER(Words("Games of this round are still running. Wait for them, or settle them."))
    queries.change(ctx.db, tournament.id, round_allowed=tournament.round + 1)
    running.schedule(ctx, tournament.id)


def pause(ctx: Context, organiser: str, tournament: Tournament) -> None:
    check_active(tournament)
    if not tournament.paused:
        if _has_own_rated_game(ctx, tournament, organiser):
            raise RATED_GAME(Words("That would stop the clock in a rated game of your own. Finish it first."))
        _set_paused(ctx, tournament, is_paused=True)


def resume(ctx: Context, tournament: Tournament) -> None:
    check_active(tournament)
    if tournament.paused:
        _set_paused(ctx, tournament, is_paused=False)


def _set_paused(ctx: Context, tournament: Tournament, *, is_paused: bool) -> None:
    queries.change(ctx.db, tournament.id, paused=is_paused)
    running.schedule(ctx, tournament.id)
    news.tell(ctx, news.audience_of(ctx, tournament), tournament, "paused" if is_paused else "resumed")


def make_last_round(ctx: Context, tournament: Tournament) -> None:
    """A round that is paired already is played. Before the start, the first round becomes the last."""
    check_not_over(tournament)
    queries.change(ctx.db, tournament.id, rounds=max(1, last_paired_round(ctx, tournament)))
    running.schedule(ctx, tournament.id)


def last_paired_round(ctx: Context, tournament: Tournament) -> int:
    """It is ahead of `tournament.round` while its games are being made."""
    following = tournament.round + 1
    return following if queries.pairings_of(ctx.db, tournament.id, following, following) else tournament.round


def abort(ctx: Context, organiser: str, tournament: Tournament) -> None:
    check_not_over(tournament)
    check_no_own_rated_game(ctx, tournament, organiser)
    running.end(ctx, tournament, "aborted")
    running.schedule(ctx, tournament.id)


def settle(ctx: Context, organiser: str, tournament: Tournament, game_id: str, result: str, winner: str | None) -> None:
    """Ends a running game with that result, or corrects the points of a game that is over."""
    game = games.existing(ctx.db, game_id) if queries.pairing_of(ctx.db, game_id) else None
    if game is None or game.tournament != tournament.id:
        raise NOT_FOUND(Words("The tournament has no game with that id."))
    if result == "win" and not game.seats_of(winner):
        raise invalid({"winner": [Words("Must be the account of one of the game's two players.")]})
    if game.seats_of(organiser) and game.match.setup.rated:
        raise RATED_GAME(Words("You cannot settle or correct a rated game of your own."))
    settlement = SETTLEMENTS[game.seats_of(winner)[0]] if result == "win" else result
    if settlement == game.settlement:
        return
    results.settle(ctx, game, settlement)
    if game.match.is_over:
        news.tell(ctx, game.members, tournament, "corrected", round=game.round)
    if tournament.is_over:
        queries.forget_places(ctx.db, tournament.id)
    running.schedule(ctx, tournament.id)


def check_no_own_rated_game(ctx: Context, tournament: Tournament, organiser: str, against: str | None = None) -> None:
    """An organiser who is losing could otherwise avoid the loss."""
    if _has_own_rated_game(ctx, tournament, organiser, against):
        raise RATED_GAME(Words("That would end a rated game of your own. Finish it, or resign it, first."))


def _has_own_rated_game(ctx: Context, tournament: Tournament, organiser: str, against: str | None = None) -> bool:
    if not (tournament.status == "active" and running.setup_of(tournament).rated):
        return False
    entrants = queries.entrants_of(ctx.db, tournament.id)
    return any(
        {organiser, against or organiser} <= {entrants[side.entrant].account for side in pair.sides}
        for pair in queries.pairings_of(ctx.db, tournament.id, tournament.round, tournament.round + 1)
        if pair.is_open and pair.game_id
    )
