"""Looking at games and their history."""

from collections.abc import Collection
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from mucki.match import views
from mucki.match.model import Event, Game, Json
from mucki.problems import invalid
from mucki.store import games, history, listing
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
        events = history.after(tx, game_id, after, limit + 1)
        return Page(events[:limit], after + limit if len(events) > limit else None)

    return services.store.read(read)


def read_turns(services: Services, account: str | None, game_id: str, after: int, limit: int) -> Page[Json]:
    def read(tx: Tx) -> Page[Json]:
        last = access.visible(tx, game_id, account).match.version
        turns = list(islice(views.turns_view(history.between(tx, game_id, after, last)), limit + 1))
        return Page(turns[:limit], turns[limit - 1]["events"][-1]["seq"] if len(turns) > limit else None)

    return services.store.read(read)


def my_games(
    services: Services, account: str, statuses: Collection[str], after: listing.Position | None, limit: int
) -> Page[Game]:
    def read(tx: Tx) -> Page[Game]:
        positions = listing.of_account(tx, account, statuses, after or listing.NEWEST, limit + 1)
        return _page_of_games(tx, positions, limit)

    return services.store.read(read)


def games_waiting_for(services: Services, account: str) -> list[Game]:
    found = services.store.read(lambda tx: games.load_many(tx, listing.on_turn(tx, account)))
    return [game for game in found if game.account_on_turn == account]


def _page_of_games(tx: Tx, positions: list[listing.Position], limit: int) -> Page[Game]:
    cursor = "{}-{}".format(*positions[limit - 1]) if len(positions) > limit else None
    return Page(games.load_many(tx, [game_id for _, game_id in positions[:limit]]), cursor)
