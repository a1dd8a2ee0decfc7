"""What is done to all the games of an account at once."""

from collections.abc import Iterable, Iterator

from mucki import engine
from mucki.base.context import Context
from mucki.base.db.failures import Conflict
from mucki.base.http.call import Caller
from mucki.features.accounts import access as accounts
from mucki.features.games import changes, history, listing, queries, reading
from mucki.features.games.moves import Move, make_move
from mucki.jsontext import Json
from mucki.match import playing, seating, views
from mucki.match.model import STATUSES, UNFINISHED, Game


def lock_with_games(ctx: Context, account: str, statuses: tuple[str, ...] = UNFINISHED) -> list[Game]:
    """Locks the account's games, and then everybody in the unfinished ones, which it gives."""
    locked = queries.lock_those_of(ctx.db, account, statuses)
    unfinished = queries.load_many(
        ctx.db, [each for each in queries.ids_of(ctx.db, account, UNFINISHED) if each in locked]
    )
    accounts.lock(ctx, account, *(member for game in unfinished for member in game.insiders))
    if not locked.issuperset(queries.ids_of(ctx.db, account, statuses)):
        raise Conflict("the account got another game while its games were being locked")
    return unfinished


def count_results(ctx: Context, account: str) -> Json:
    counts = listing.count_results(ctx.db, account)
    return {result: counts.get(result, 0) for result in ("won", "lost", "undecided")}


def withdraw(ctx: Context, account: str) -> None:
    """Games that are over are locked too, as `erase` changes their seats."""
    for game in lock_with_games(ctx, account, STATUSES):
        now, seats = ctx.now(), game.seats_of(account)
        if game.match.status == "waiting":
            changes.save(ctx, game, seating.leave(game, account, now), now)
        elif all(seat.kind == "bot" for seat in game.match.seats):
            changes.save(ctx, game, playing.abort(game, "cancelled", now), now)
        else:
            for seat in seats:
                if game.match.status == "active" and seat in game.match.position.racing:
                    resign = Move([engine.Action("resign", seat=seat)], None)
                    game = make_move(ctx, game, seats, resign, automatic=True).game


def erase(ctx: Context, account: str) -> None:
    queries.forget_account(ctx.db, account)


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    def every_game() -> Iterator[Json]:
        after = None
        while games := reading.list_games(ctx, caller.id, STATUSES, after, 10).games:
            for game in games:
                yield {"game": views.game_view(game, caller.id), "events": history.whole(ctx.db, game)}
            after = (games[-1].created_at, games[-1].id)

    return {"games": every_game()}
