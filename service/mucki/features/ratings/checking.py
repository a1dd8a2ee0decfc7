"""Recomputes every rating: each game's changes from those before it, and each account's from its last game."""

from mucki.base.context import Context
from mucki.base.http.fields import MAX_INTEGER
from mucki.features.accounts import queries as accounts
from mucki.features.games import history
from mucki.features.ratings import queries, service
from mucki.features.ratings.queries import RatingChange
from mucki.match.audit import Discrepancy
from mucki.match.model import Game
from mucki.match.rating import PROVISIONAL_OPPONENTS, Rating


def check_game(ctx: Context, game: Game) -> None:
    changes = {change.seat: change for change in queries.changes_of_game(ctx.db, game.id)}
    if any(accounts.is_being_deleted(ctx.db, each.account_id) for each in changes.values()):
        return  # The account leaves its seats and its rating changes in different writes.
    before = [_before(ctx, changes[seat]) if seat in changes else Rating() for seat in range(len(game.people))]
    # An aborted game may have no change although a player left it, as that can be free.
    is_rated = game.match.setup.rated and (game.match.status == "finished" or (game.match.is_over and changes))
    expected = service.changed_ratings(history.ending(ctx.db, game), before) if is_rated else {}
    if {seat: each.account_id for seat, each in changes.items()} != {
        seat: game.people[seat].account for seat in expected
    }:
        raise Discrepancy("it has not changed the ratings of exactly its players")
    shown = {seat: each.rating_change for seat, each in enumerate(game.people) if each.rating_change is not None}
    is_excused = game.match.status == "aborted" and not changes and list(shown.values()) == [0]
    if not is_excused and shown != {seat: each.after.value - each.before.value for seat, each in changes.items()}:
        raise Discrepancy("a player's rating_change is not that of their rating")
    for seat, change in changes.items():
        # Another machine's arithmetic may round the last place otherwise.
        is_near = max(abs(expected[seat].mu - change.mu), abs(expected[seat].sigma - change.sigma)) <= 1
        if before[seat] != change.before or not is_near:
            raise Discrepancy(f"the rating of seat {seat} is not what its games give")


def _before(ctx: Context, change: RatingChange) -> Rating:
    """A deleted account's rating before the game is taken on trust."""
    return _last(ctx, change.account_id, change.number) if change.account_id else change.before


def has_sound_rating(ctx: Context, account: str) -> bool:
    standing = queries.standings(ctx.db, [account]).get(account)
    if standing is None or accounts.is_being_deleted(ctx.db, account):
        return True
    # Each game against a deleted account may or may not have been against a new opponent.
    met = queries.opponents_of(ctx.db, account)
    unknown, counted = met.pop(None, 0), standing.rating.opponents
    return (
        standing.rating._replace(opponents=0) == _last(ctx, account, MAX_INTEGER)
        and min(len(met), PROVISIONAL_OPPONENTS) <= counted <= len(met) + unknown
        and queries.is_stored_as_ranked(ctx.db, account) == queries.is_ranked(standing)
    )


def _last(ctx: Context, account: str, before: int) -> Rating:
    return next((change.after for change in queries.history(ctx.db, account, before, 1)), Rating())
