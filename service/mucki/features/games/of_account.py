"""What is done to all the games of an account. It may have any number, so each write changes only a few."""

from collections.abc import Iterable, Iterator, Sequence

from mucki import engine
from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.paging import cursor_of
from mucki.base.jobs.stepwise import StepwiseJob
from mucki.features.accounts import queries as accounts
from mucki.features.feed import service as feed
from mucki.features.games import changes, discarding, history, listing, news, queries
from mucki.features.games.moves import Move, make_move
from mucki.jsontext import Json
from mucki.match import playing, seating, views
from mucki.match.model import STATUSES, UNFINISHED, Game

# How many games one write changes, and how many it only reads or unlinks.
CHANGED_AT_ONCE, READ_AT_ONCE = 2, 10


def next_ids(
    ctx: Context, account: str, statuses: Sequence[str], cursor: str, count: int
) -> tuple[list[str], str | None]:
    """For a `StepwiseJob` that goes through the account's games: the next few, and the cursor for the step after."""
    created_at, _, game_id = cursor.partition("-")
    found = listing.page(ctx.db, account, statuses, (int(created_at), game_id) if cursor else None, count + 1)
    return [game_id for _, game_id in found[:count]], cursor_of(found[count - 1]) if found[count:] else None


def lock_with_players(ctx: Context, game_ids: Sequence[str]) -> list[Game]:
    games = queries.lock_many(ctx.db, game_ids)
    accounts.lock(ctx.db, *(account for game in games for account in game.insiders))
    return games


def count_results(ctx: Context, account: str) -> Json:
    counts = listing.count_results(ctx.db, account)
    return {result: counts.get(result, 0) for result in ("won", "lost", "undecided")}


def _withdraw_from_some(ctx: Context, account: str, cursor: str) -> str | None:
    """Takes a suspended account out of a few of its games."""
    if not ((found := accounts.by_id(ctx.db, account)) and found.suspended):
        return None
    game_ids, following = next_ids(ctx, account, UNFINISHED, cursor, CHANGED_AT_ONCE)
    for game in lock_with_players(ctx, game_ids):
        withdraw_from(ctx, game, account)
    return following


def withdraw_from(ctx: Context, game: Game, account: str) -> Game:
    """Leaves it if it waits, and else resigns. It must be locked."""
    now, seats = ctx.now(), game.seats_of(account)
    if game.match.is_over or account not in game.insiders:
        return game
    if game.match.status == "waiting":
        return changes.save(ctx, game, seating.leave(game, account, now), now).game
    if all(seat.kind == "bot" for seat in game.match.seats):
        return changes.save(ctx, game, playing.abort(game, "cancelled", now), now).game
    for seat in seats:
        if game.match.status == "active" and seat in game.match.position.racing:
            game = make_move(ctx, game, seats, Move([engine.Action("resign", seat=seat)], None), automatic=True).game
    return game


def detach(ctx: Context, account: str) -> bool:
    """Withdraws an account that is being deleted from a few games, and takes its name off their seats."""
    if game_ids := next_ids(ctx, account, UNFINISHED, "", CHANGED_AT_ONCE)[0]:
        for game in lock_with_players(ctx, game_ids):
            if withdraw_from(ctx, game, account) is game:  # It had resigned before, so nobody has been told.
                feed.post(ctx, news.news_for(game.insiders - {account}, game, "changed"), ctx.now())
    elif game_ids := next_ids(ctx, account, STATUSES, "", READ_AT_ONCE)[0] or listing.declined_by(ctx.db, account):
        queries.lock_many(ctx.db, game_ids)
    for game_id in game_ids:
        queries.forget_account(ctx.db, game_id, account)
    for game in queries.load_many(ctx.db, game_ids):
        discarding.plan(ctx, game)
    return bool(game_ids)


def tell_of_rename(ctx: Context, account: str) -> None:
    feed.post(ctx, [feed.about_itself(account, "renamed")], ctx.now())
    RENAME_NEWS.begin(ctx, account)


def _tell_some_of_rename(ctx: Context, account: str, cursor: str) -> str | None:
    game_ids, following = next_ids(ctx, account, UNFINISHED, cursor, READ_AT_ONCE)
    games = queries.lock_many(ctx.db, game_ids)
    for game in games:
        ctx.db.wake(queries.subject_of(game.id))
    all_news = [
        item
        for game in games
        for seat in game.seats_of(account)
        if game.people[seat].name is None and not game.match.is_over
        for item in news.news_for(game.insiders - {account}, game, "renamed", seat=seat)
    ]
    feed.post(ctx, all_news, ctx.now())
    return following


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
        "seats": (seat for game in games(*UNFINISHED, "aborted") for seat in views.own_seats_view(game, caller.id)),
    }


RENAME_NEWS = StepwiseJob("rename_news", _tell_some_of_rename)
WITHDRAWAL = StepwiseJob("withdrawal", _withdraw_from_some)
