from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.fields import MAX_INTEGER
from mucki.base.http.paging import cursor_of, page
from mucki.features.accounts import queries as accounts
from mucki.features.games.changes import Update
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


class _Outcome(NamedTuple):
    """What a game does to one seat's rating. `new` is None if the player is excused for leaving."""

    seat: int
    old: Rating
    new: Rating | None


def add_changes_to_seats(ctx: Context, update: Update) -> Game:
    """Gives each seat of a rated game that has just ended its `rating_change`."""
    if not (outcomes := _outcomes(ctx, update)):
        return update.game
    people = list(update.game.people)
    for seat, old, new in outcomes:
        people[seat] = people[seat]._replace(rating_change=new.value - old.value if new else 0)
    return update.game._replace(people=tuple(people))


def store_ratings(ctx: Context, update: Update) -> None:
    """Stores the new ratings when a rated game has ended."""
    if not (outcomes := _outcomes(ctx, update)):
        return
    game = update.game
    standings = queries.standings(ctx.db, [person.account or "" for person in game.people])
    strangers = _first_meetings(ctx, standings) if game.match.status == "finished" else {}
    for seat, old, new in outcomes:
        account = game.people[seat].account
        if new:
            change = RatingChange(game.id, seat, account, new.games, update.now, old.mu, old.sigma, new.mu, new.sigma)
            queries.add_change(ctx.db, change)
        if new and account:
            opponents = min(new.opponents + strangers.get(account, 0), PROVISIONAL_OPPONENTS)
            queries.save(ctx.db, account, standings[account]._replace(rating=new._replace(opponents=opponents)))


def _outcomes(ctx: Context, update: Update) -> list[_Outcome]:
    """An account that was deleted meanwhile counts as a newcomer."""
    game = update.game
    if not (update.has_just_ended and game.match.setup.rated and game.match.state):
        return []
    standings = queries.standings(ctx.db, [person.account or "" for person in game.people])
    old = [standings[person.account].rating if person.account else Rating() for person in game.people]
    outcomes = []
    for seat, new in changed_ratings(Change(game, update.events), old).items():
        account = game.people[seat].account
        if _never_came(game, seat) and _is_pupil(ctx, account):
            continue  # Their teacher has entered them, and they may be ill.
        allowed = old[seat].games // _GAMES_PER_EXCUSE
        is_excused = _may_be_excused(game, seat) and queries.times_excused(ctx.db, account, game.id) <= allowed
        outcomes.append(_Outcome(seat, old[seat], None if is_excused else new))
    return outcomes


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
