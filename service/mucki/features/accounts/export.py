"""All of an account's data as one JSON object, which is never in memory as a whole."""

from collections.abc import Iterable, Iterator

from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.streaming import json_pieces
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
    lazy = {name: (item for item in items) for name, items in lists.items()}
    return json_pieces({"account": service.describe(ctx, caller), **lazy})
