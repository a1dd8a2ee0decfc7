"""Who knows whom. To a stranger, an account that is not listed is exactly as one that does not exist."""

from itertools import permutations

from mucki.base.context import Context
from mucki.base.http.call import Access
from mucki.base.http.problems import NOT_FOUND
from mucki.base.jobs.expiry import expire_rows
from mucki.features.accounts import queries as accounts
from mucki.features.accounts.queries import Account
from mucki.features.clubs import queries as clubs
from mucki.features.games.changes import Update
from mucki.features.players import queries
from mucki.features.players.tables import scores
from mucki.match.model import Game
from mucki.match.times import DAY
from mucki.words import Words

FORGET_OLD_SCORES = expire_rows(scores, scores.c.replaced_at, kept=DAY)


def if_known(ctx: Context, viewer: str, account_id: str) -> Account | None:
    """A block changes nothing here, or it would show. Every query is made in any case, so the time tells nothing."""
    account, score = accounts.by_id(ctx.db, account_id), queries.score(ctx.db, viewer, account_id)
    have_played = queries.are_playing(ctx.db, viewer, account_id) or score
    are_together = clubs.share_a_club(ctx.db, viewer, account_id) or account_id == viewer
    if account is None or account.suspended:
        return None
    return (
        account if are_together or (not account.pupil_of and (account.listed or account.bot or have_played)) else None
    )


def known(ctx: Context, viewer: str, account_id: str) -> Account:
    if account := if_known(ctx, viewer, account_id):
        return account
    raise NOT_FOUND(Words("You know no player with that id. GET /v1/me/opponents lists those that you have played."))


def keep_score(ctx: Context, update: Update) -> None:
    """When a game ends, adds it to the score of each pair of its players."""
    if update.has_just_ended:
        best = best_placings(update.game)
        now = ctx.now()  # Read under the accounts' locks, so that their rows become visible in this order.
        for one, other in permutations(sorted(best), 2):
            queries.add_game(ctx.db, one, other, now, best[one], best[other])


def best_placings(game: Game) -> dict[str, int]:
    """For each account in whose results the game counts, the placing of its best seat."""
    counted = {account for account in game.members if game.result_for(account)}
    return {account: min(game.match.placings[seat] for seat in game.seats_of(account)) for account in counted}


KNOWN = Access(lambda call, account_id: known(call.ctx, call.caller.id, account_id), description="The account's id.")
