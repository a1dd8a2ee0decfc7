"""For `mucki db check`: recomputes each account's scores from its games."""

from collections import defaultdict

from sqlalchemy import select

from mucki.base.context import Context
from mucki.features.accounts import queries as accounts
from mucki.features.games import queries as games
from mucki.features.games.tables import memberships
from mucki.features.players.knowing import best_placings
from mucki.features.players.queries import Score
from mucki.features.players.tables import scores
from mucki.match.model import UNFINISHED


def has_sound_scores(ctx: Context, account: str) -> bool:
    """A score with an account that is being deleted is left out, as the deletion removes it in a later write."""
    try:
        expected = _recomputed(ctx, account)
    except (ValueError, TypeError, LookupError):  # One of its games cannot be read, which the check of games reports.
        return True
    rows = ctx.db.execute(select(scores).where(scores.c.account_id == account, scores.c.replaced_at.is_(None)))
    stored = [(row.other_id, Score(row.games, row.won, row.lost)) for row in rows]
    disputed = {other for other, _ in set(stored) ^ set(expected.items())}
    return accounts.is_being_deleted(ctx.db, account) or all(
        accounts.is_being_deleted(ctx.db, each) for each in disputed
    )


def _recomputed(ctx: Context, account: str) -> dict[str, Score]:
    counted = select(memberships.c.game_id).where(
        memberships.c.account_id == account, memberships.c.status.not_in(UNFINISHED)
    )
    found = defaultdict[str, Score](Score)
    for game in filter(None, games.load_lazily(ctx.db, ctx.db.scalars(counted).all())):
        best = best_placings(game)
        for other in best.keys() - {account} if account in best else ():
            found[other] = found[other].after_game(best[account], best[other])
    return found
