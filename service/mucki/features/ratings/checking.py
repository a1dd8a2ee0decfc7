"""Recomputes every rating: each game's changes from those before it, and each account's from its last game."""

from collections.abc import Iterator
from functools import partial

from mucki.base.context import Context
from mucki.base.http.fields import MAX_INTEGER
from mucki.features.ratings import queries, service
from mucki.match.audit import Discrepancy
from mucki.match.model import Game
from mucki.match.rating import Rating


def check_game(ctx: Context, game: Game) -> None:
    changes = queries.changes_of_game(ctx.db, game.id)
    if [change.account_id for change in changes] != [
        each.account for each in game.people if service.counts(game.match)
    ]:
        raise Discrepancy("it has not changed the ratings of exactly its players")
    shown = [person.rating_change for person in game.people if person.rating_change is not None]
    if shown != [change.after.value - change.before.value for change in changes]:
        raise Discrepancy("a player's rating_change is not that of their rating")
    if not changes:
        return
    # A deleted account's rating before the game is taken on trust.
    before = [_last(ctx, each.account_id, each.number) if each.account_id else each.before for each in changes]
    for change, was, new in zip(changes, before, service.after(game.match, before), strict=True):
        # Another machine's arithmetic may round the last place otherwise.
        is_near = max(abs(new.mu - change.mu), abs(new.sigma - change.sigma)) <= 1
        if was != change.before or not is_near:
            raise Discrepancy(f"the rating of seat {change.seat} is not what its games give")


def check_accounts(ctx: Context) -> Iterator[tuple[str, bool]]:
    """Each account's id, and whether it is sound."""
    account = ""
    while batch := queries.accounts_after(ctx.db, account):
        for account in batch:
            yield account, ctx.at_one_moment(partial(_is_sound, account=account))


def _is_sound(ctx: Context, account: str) -> bool:
    standing = queries.standings(ctx.db, [account]).get(account)
    stored = standing and (standing.rating, queries.is_stored_as_ranked(ctx.db, account))
    return not standing or stored == (_last(ctx, account, MAX_INTEGER), queries.is_ranked(standing))


def _last(ctx: Context, account: str, before: int) -> Rating:
    return next((change.after for change in queries.history(ctx.db, account, before, 1)), Rating())
