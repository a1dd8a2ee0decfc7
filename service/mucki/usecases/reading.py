"""Looking at games and their history."""

from collections.abc import Collection
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from mucki.match import views
from mucki.match.model import Event, Game, Json
from mucki.match.record import record_view
from mucki.problems import invalid
from mucki.store import feeds, games, history, listing
from mucki.store.transaction import Tx
from mucki.usecases import access
from mucki.usecases.services import Services

T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    items: list[T]
    next: str | int | None


def read_game(services: Services, account: str | None, game_id: str, version: int | None = None) -> Game:
    def read(tx: Tx) -> Game:
        game = access.visible(tx, game_id, account)
        if version is None or version == game.match.version:
            return game
        if version > game.match.version:
            raise invalid({"version": [f"The game has the versions 1 to {game.match.version}."]})
        return views.as_it_was(game, history.match_at(tx, game, version))

    return services.store.read(read)


def read_events(services: Services, account: str | None, game_id: str, after: int, limit: int) -> Page[Event]:
    def read(tx: Tx) -> Page[Event]:
        access.visible(tx, game_id, account)
        return _numbered_page(history.after(tx, game_id, after, limit + 1), limit)

    return services.store.read(read)


def read_turns(services: Services, account: str | None, game_id: str, after: int, limit: int) -> Page[Json]:
    def read(tx: Tx) -> Page[Json]:
        last = access.visible(tx, game_id, account).match.version
        turns = list(islice(views.turns_view(history.between(tx, game_id, after, last)), limit + 1))
        return Page(turns[:limit], turns[limit - 1]["events"][-1]["seq"] if len(turns) > limit else None)

    return services.store.read(read)


def read_record(services: Services, account: str | None, game_id: str) -> Json:
    def read(tx: Tx) -> Json:
        game = access.visible(tx, game_id, account)
        return record_view(game, history.whole(tx, game))

    return services.store.read(read)


def read_feed(services: Services, account: str, after: int, limit: int) -> Page[Json]:
    return _numbered_page(services.store.read(lambda tx: feeds.after(tx, account, after, limit + 1)), limit)


def feed_seq(services: Services, account: str) -> int:
    return services.store.read(lambda tx: feeds.last_seq(tx, account))


def list_games(
    services: Services, account: str | None, statuses: Collection[str], after: listing.Position | None, limit: int
) -> Page[Game]:
    """The account's games, or without one the public games. Newest first."""

    def read(tx: Tx) -> Page[Game]:
        positions = listing.page(tx, account, statuses, after or listing.NEWEST, limit + 1)
        cursor = "{}-{}".format(*positions[limit - 1]) if len(positions) > limit else None
        return Page(games.load_many(tx, [game_id for _, game_id in positions[:limit]]), cursor)

    return services.store.read(read)


def public_games(
    services: Services, statuses: Collection[str], after: listing.Position | None, limit: int
) -> Page[Game]:
    """A rematch whose open seats are all kept for its players is of no use in the lobby."""
    found, cursor = list_games(services, None, statuses, after, limit)
    return Page([game for game in found if not _all_kept(game)], cursor)


def games_waiting_for(services: Services, account: str) -> list[Game]:
    """The nearest deadline first, and then those without one, newest first."""
    found = services.store.read(lambda tx: games.load_many(tx, listing.on_turn(tx, account)))
    found = [game for game in found if game.account_on_turn == account]
    return sorted(found, key=lambda game: (game.deadline is None, game.deadline, -game.created_at))


def _all_kept(game: Game) -> bool:
    return game.match.status == "waiting" and all(game.people[seat].invited for seat in game.match.open_seats)


def _numbered_page(items: list[Json], limit: int) -> Page[Json]:
    return Page(items[:limit], items[limit - 1]["seq"] if len(items) > limit else None)
