from collections.abc import Iterable, Iterator, Sequence

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.fields import MAX_INTEGER
from mucki.base.http.paging import cursor_of, page
from mucki.features.games.changes import has_just_ended
from mucki.features.ratings import queries
from mucki.features.ratings.queries import RatingChange
from mucki.jsontext import Json
from mucki.match.model import Game, Match
from mucki.match.rating import Rating, after_game
from mucki.match.times import rfc3339

_TOP = (0, 2**62, "")


def counts(match: Match) -> bool:
    return match.setup.rated and match.status == "finished"


def after(match: Match, before: Sequence[Rating]) -> list[Rating]:
    return after_game(before, match.placings, [player.resigned for player in match.position.players])


def rate(ctx: Context, before: Game | None, game: Game, now: int) -> Game:
    """In the write that ends the game. An account that was deleted meanwhile counts as a newcomer."""
    if not (counts(game.match) and has_just_ended(before, game)):
        return game
    standings = queries.standings(ctx.db, [person.account or "" for person in game.people])
    old = [standings[person.account].rating if person.account else Rating() for person in game.people]
    people = []
    for seat, (person, was, new) in enumerate(zip(game.people, old, after(game.match, old), strict=True)):
        change = RatingChange(game.id, seat, person.account, new.games, now, was.mu, was.sigma, new.mu, new.sigma)
        queries.add_change(ctx.db, change)
        if person.account:
            queries.save(ctx.db, person.account, standings[person.account]._replace(rating=new))
        people.append(person._replace(rating_change=new.value - was.value))
    return game._replace(people=tuple(people))


def rank_anew(ctx: Context, account: str) -> None:
    standing = queries.standings(ctx.db, [account]).get(account)
    if standing and standing.rating.games:
        queries.save(ctx.db, account, standing)


def rating_of(ctx: Context, account: str) -> Json:
    standing = queries.standings(ctx.db, [account]).get(account)
    return describe(standing.rating if standing else Rating())


def describe(rating: Rating) -> Json:
    return {"value": rating.value, "games": rating.games, "provisional": rating.is_provisional}


def describe_account(ctx: Context, caller: Caller) -> Json:
    return {"rating": rating_of(ctx, caller.id)}


def leaderboard(ctx: Context, after: tuple[int, int, str] | None, limit: int) -> Json:
    last_rank, mu, account = after or _TOP
    found = [*enumerate(queries.ranked(ctx.db, (mu, account), limit + 1), last_rank + 1)]
    shown = page(found, limit, lambda place: cursor_of([place[0], place[1][2].mu, place[1][0]]))
    items = [
        {"rank": rank, "id": account, "name": name, "rating": describe(rating)}
        for rank, (account, name, rating) in shown["items"]
    ]
    return shown | {"items": items}


def history(ctx: Context, account: str, before: int, limit: int) -> Json:
    """Only the day, as the hours in which a child plays are nobody's business."""
    items = [
        {"number": change.number, "date": rfc3339(change.created_at)[:10], "value": change.after.value}
        for change in queries.history(ctx.db, account, before, limit + 1)
    ]
    return page(items, limit, lambda item: item["number"])


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    def whole_history() -> Iterator[Json]:
        before = MAX_INTEGER
        while before:
            found = history(ctx, caller.id, before, 500)
            yield from found["items"]
            before = found["next"]

    return {"ratings": whole_history()}


def erase(ctx: Context, account: str) -> None:
    queries.forget_account(ctx.db, account)
