"""The records of all an account's finished games. Games are read a few at a time, so memory does not grow with them."""

from collections.abc import Iterator

from mucki.base.db.transaction import Db
from mucki.features.games import history, listing, queries
from mucki.jsontext import Json
from mucki.match.model import Game
from mucki.match.record import record_view

_LISTED_AT_ONCE = 100


def of_account(
    db: Db,
    account: str,
    *,
    since: int = 0,
    until: int = listing.NEWEST[0],
    opponent: str | None = None,
    rated: bool | None = None,
) -> Iterator[Json]:
    """In the order in which the games ended. A record's events are a generator, to be read before the next record."""
    for game in _finished(db, account, since, until):
        is_against = opponent is None or (opponent != account and game.seats_of(opponent))
        if is_against and rated in (None, game.match.setup.rated):
            yield record_view(game, history.whole(db, game))


def _finished(db: Db, account: str, since: int, until: int) -> Iterator[Game]:
    after = since, ""
    while found := listing.finished_oldest_first(db, account, after, until, _LISTED_AT_ONCE):
        yield from filter(None, queries.load_lazily(db, [game_id for _, game_id in found]))
        after = found[-1]
