"""What is done to all the games of an account at once."""

from collections.abc import Iterable, Iterator

from mucki import engine
from mucki.base.context import Context
from mucki.base.db.failures import Conflict
from mucki.base.http.call import Caller
from mucki.features.accounts import access as accounts
from mucki.features.feed import service as feed
from mucki.features.games import changes, history, listing, news, queries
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
        withdraw_from(ctx, game, account)


def withdraw_from(ctx: Context, game: Game, account: str) -> Game:
    """Leaves it if it waits, and else resigns. It must be locked."""
    now, seats = ctx.now(), game.seats_of(account)
    if game.match.status == "waiting":
        return changes.save(ctx, game, seating.leave(game, account, now), now).game
    if all(seat.kind == "bot" for seat in game.match.seats):
        return changes.save(ctx, game, playing.abort(game, "cancelled", now), now).game
    for seat in seats:
        if game.match.status == "active" and seat in game.match.position.racing:
            game = make_move(ctx, game, seats, Move([engine.Action("resign", seat=seat)], None), automatic=True).game
    return game


def erase(ctx: Context, account: str) -> None:
    queries.forget_account(ctx.db, account)


def tell_of_rename(ctx: Context, account: str) -> None:
    all_news = [feed.about_itself(account, "renamed")]
    for game in lock_with_games(ctx, account):
        for seat in game.seats_of(account):
            if game.people[seat].name is None:
                all_news += news.news_for(game.audience - {account}, game, "renamed", seat=seat)
    feed.post(ctx, all_news, ctx.now())


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    def games(*statuses: str) -> Iterator[Game]:
        after = None
        while found := listing.page(ctx.db, caller.id, statuses, after, 10):
            yield from queries.load_many(ctx.db, [game_id for _, game_id in found])
            after = found[-1]

    viewer = views.Viewer(caller.id, may_play=True, now=ctx.now())
    return {
        "games": (
            {"game": views.game_view(game, viewer), "events": history.whole(ctx.db, game)} for game in games(*STATUSES)
        ),
        "seats": (seat for game in games("waiting", "aborted") for seat in views.own_seats_view(game, caller.id)),
    }
