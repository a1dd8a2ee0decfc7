"""All of an account's data as one JSON object, which is never in memory as a whole."""

from collections.abc import Iterable, Iterator
from functools import partial

import orjson

from mucki.match import views
from mucki.match.model import STATUSES, Json
from mucki.store import feeds, history
from mucki.store.tokens import Caller
from mucki.usecases import accounts, reading, sessions, webhooks
from mucki.usecases.services import Services


def export(services: Services, caller: Caller) -> Iterator[bytes]:
    lists = {
        "tokens": sessions.list_tokens(services, caller),
        "webhooks": webhooks.list_all(services, caller.id),
        "feed": _whole_feed(services, caller.id),
        "games": _every_game(services, caller.id),
    }
    return _in_pieces(accounts.describe(services, caller), lists)


def _in_pieces(account: Json, lists: dict[str, Iterable[Json]]) -> Iterator[bytes]:
    yield b'{"account":' + orjson.dumps(account)
    for name, items in lists.items():
        yield f',\n"{name}":['.encode()
        for index, item in enumerate(items):
            yield (b",\n" if index else b"") + orjson.dumps(item)
        yield b"]"
    yield b"}\n"


def _every_game(services: Services, account: str) -> Iterator[Json]:
    """Each game with its events, read a few at a time."""
    after = None
    while games := reading.list_games(services, account, STATUSES, after, 20).items:
        for game in games:
            yield {
                "game": views.game_view(game, account),
                "events": services.store.read(partial(history.whole, game=game)),
            }
        after = (games[-1].created_at, games[-1].id)


def _whole_feed(services: Services, account: str) -> Iterator[Json]:
    seq = 0
    while items := services.store.read(partial(feeds.after, account=account, seq=seq, limit=500)):
        yield from items
        seq = items[-1]["seq"]
