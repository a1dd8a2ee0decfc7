"""All of an account's data as one JSON object, which is never in memory as a whole."""

from collections.abc import Iterable, Iterator

import orjson

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.features.accounts import hooks, service, sessions
from mucki.features.accounts.queries import Account
from mucki.jsontext import Json


def on_behalf_of(account: Account) -> Caller:
    """For the operator, or a pupil's leader."""
    return Caller(account.id, account.name, "", "account", account.time_zone)


def export(ctx: Context, caller: Caller) -> Iterator[bytes]:
    lists: dict[str, Iterable[Json]] = {"tokens": sessions.list_tokens(ctx, caller)}
    for more in ctx.hooked(hooks.EXPORTED):
        lists |= more(ctx, caller)
    return _in_pieces(service.describe(ctx, caller), lists)


def _in_pieces(account: Json, lists: dict[str, Iterable[Json]]) -> Iterator[bytes]:
    yield b'{"account":' + orjson.dumps(account)
    for name, items in lists.items():
        yield f',\n"{name}":['.encode()
        for index, item in enumerate(items):
            yield (b",\n" if index else b"") + orjson.dumps(item)
        yield b"]"
    yield b"}\n"
