"""Looking at people and at bot accounts."""

from collections.abc import Iterable, Iterator

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.paging import cursor_of, page
from mucki.features.accounts.queries import Account
from mucki.features.blocks import queries as blocks
from mucki.features.games import of_account
from mucki.features.players import queries
from mucki.features.players.queries import Opponent, Score
from mucki.features.ratings import service as ratings
from mucki.features.ratings.queries import rating_in
from mucki.jsontext import Json

_LATEST = (2**62, 2**62, "")


def profile(ctx: Context, viewer: str, account: Account) -> Json:
    return {
        "id": account.id,
        "name": account.name,
        "bot": account.bot,
        "rating": ratings.rating_of(ctx, account.id),
        "results": of_account.count_results(ctx, account.id),
        "score": (queries.score(ctx.db, viewer, account.id) or Score())._asdict(),
        "blocked": blocks.has(ctx.db, viewer, account.id),
    }


def list_opponents(ctx: Context, account: str, after: tuple[int, int, str] | None, limit: int) -> Json:
    """The cursor holds the time of the first page's first game, and later pages are as they were then."""
    as_of, played_at, other = after or _LATEST
    found = queries.opponents(ctx.db, account, as_of, (played_at, other), limit + 1)

    def cursor(last: Opponent) -> str:
        return cursor_of([as_of if after else found[0].played_at, last.played_at, last.id])

    return page(found, limit, cursor, _describe)


def list_bots(ctx: Context) -> list[Json]:
    rows = queries.bots_online(ctx.db, ctx.now())
    return [{"id": row.id, "name": row.name, "bot": True, "rating": ratings.describe(rating_in(row))} for row in rows]


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    def all_opponents() -> Iterator[Json]:
        below = (as_of := ctx.now()) + 1, ""
        while found := queries.opponents(ctx.db, caller.id, as_of, below, 500):
            yield from map(_describe, found)
            below = found[-1].played_at, found[-1].id

    return {"opponents": all_opponents()}


def erase(ctx: Context, account: str) -> bool:
    return queries.erase(ctx.db, account)


def _describe(opponent: Opponent) -> Json:
    return {"id": opponent.id, "name": opponent.name, "bot": opponent.bot, **opponent.score._asdict()}
