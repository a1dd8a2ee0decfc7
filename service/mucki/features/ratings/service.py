from collections.abc import Iterable, Iterator, Sequence

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.fields import MAX_INTEGER
from mucki.base.http.paging import cursor_of, page
from mucki.features.accounts import queries as accounts
from mucki.features.ratings import queries
from mucki.features.ratings.queries import RatingChange, Standing
from mucki.jsontext import Json
from mucki.match.model import Change, Game
from mucki.match.rating import PROVISIONAL_OPPONENTS, Rating, after_game, after_leaving
from mucki.match.times import rfc3339

_TOP = (0, 2**62, "")
_GAMES_PER_EXCUSE = 10


def changed_ratings(ending: Change, before: Sequence[Rating]) -> dict[int, Rating]:
    """The new ratings by seat, for a rated game that has ended. `before` has each seat's old one."""
    game, leaving = ending.game, ending.leaving
    if game.match.status == "finished":
        resigned = [player.resigned for player in game.match.position.players]
        return dict(enumerate(after_game(before, game.match.placings, resigned)))
    return {leaving["seat"]: after_leaving(before[leaving["seat"]])} if leaving else {}


def _never_came(game: Game, seat: int) -> bool:
    """Whether the player left a tournament's game in turn 0 without opening it."""
    return bool(game.tournament) and game.match.status == "aborted" and not game.people[seat].present


def _is_pupil(ctx: Context, account: str | None) -> bool:
    found = accounts.by_id(ctx.db, account or "")
    return bool(found and found.pupil_of)


def _may_be_excused(game: Game, seat: int) -> bool:
    """Whether a player who left in turn 0 may not have known that the game had begun."""
    return _never_came(game, seat) or (game.match.abort_reason == "no_show" and game.match.setup.is_fast)


def rate(ctx: Context, ending: Change, now: int) -> Game:
    """In the write that ends the game. An account that was deleted meanwhile counts as a newcomer."""
    game = ending.game
    if not (game.match.setup.rated and game.match.state):
        return game
    standings = queries.standings(ctx.db, [person.account or "" for person in game.people])
    old = [standings[person.account].rating if person.account else Rating() for person in game.people]
    strangers = _first_meetings(ctx, standings) if game.match.status == "finished" else {}
    people = list(game.people)
    for seat, new in changed_ratings(ending, old).items():
        was, account = old[seat], people[seat].account
        if _never_came(game, seat) and _is_pupil(ctx, account):
            continue  # Their teacher has entered them, and they may be ill.
        if _may_be_excused(game, seat) and queries.times_excused(ctx.db, account) <= was.games // _GAMES_PER_EXCUSE:
            people[seat] = people[seat]._replace(rating_change=0)
            continue
        queries.add_change(
            ctx.db, RatingChange(game.id, seat, account, new.games, now, was.mu, was.sigma, new.mu, new.sigma)
        )
        if account:
            opponents = min(new.opponents + strangers.get(account, 0), PROVISIONAL_OPPONENTS)
            queries.save(ctx.db, account, standings[account]._replace(rating=new._replace(opponents=opponents)))
        people[seat] = people[seat]._replace(rating_change=new.value - was.value)
    return game._replace(people=tuple(people))


def _first_meetings(ctx: Context, table: dict[str, Standing]) -> dict[str, int]:
    """For each account that still needs opponents, how many at the table it has never finished a rated game with."""
    return {
        account: len(table.keys() - {account, *queries.opponents_of(ctx.db, account)})
        for account, standing in table.items()
        if standing.rating.opponents < PROVISIONAL_OPPONENTS
    }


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
    found = enumerate(queries.ranked(ctx.db, (mu, account), limit + 1), last_rank + 1)

    def show(place: tuple[int, tuple[str, str, Rating]]) -> Json:
        rank, (account, name, rating) = place
        return {"rank": rank, "id": account, "name": name, "rating": describe(rating)}

    return page(found, limit, lambda place: cursor_of([place[0], place[1][2].mu, place[1][0]]), show)


def history(ctx: Context, account: str, before: int, limit: int) -> Json:
    return page(queries.history(ctx.db, account, before, limit + 1), limit, lambda last: last.number, _describe_change)


def _describe_change(change: RatingChange) -> Json:
    """Only the day, as the hours in which a child plays are nobody's business."""
    return {"number": change.number, "date": rfc3339(change.created_at)[:10], "value": change.after.value}


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    def whole_history() -> Iterator[Json]:
        before = MAX_INTEGER
        while found := queries.history(ctx.db, caller.id, before, 500):
            yield from map(_describe_change, found)
            before = found[-1].number

    return {"ratings": whole_history()}


def erase(ctx: Context, account: str) -> bool:
    return queries.forget_account(ctx.db, account)
