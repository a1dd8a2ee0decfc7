"""A request that is repeated with its Idempotency-Key does nothing again."""

from collections.abc import Callable
from typing import NamedTuple

from mucki.match.model import Change
from mucki.problems import Problem
from mucki.store import history, keys
from mucki.store.transaction import Tx
from mucki.usecases import access


class Key(NamedTuple):
    text: str
    request_hash: str


def once(tx: Tx, account: str, key: Key | None, now: int, do: Callable[[], Change]) -> Change:
    """Call it under the lock and before any 409. The key is stored in the transaction of what `do` stores.

    Two requests that hold different locks meet at the key's uniqueness: the later one is run again, and finds it.
    """
    if key is None:
        return do()
    first = keys.find(tx, account, key.text)
    if first is None:
        change = do()
        version = change.game.match.version
        outcome = keys.Outcome(key.request_hash, change.game.id, version - len(change.events), version)
        keys.add(tx, account, key.text, outcome, now)
        return change
    if first.request_hash != key.request_hash:
        raise Problem("idempotency_key_reused", "You sent this key with another request. Give each its own key.")
    events = list(history.between(tx, first.game_id, first.version_before, first.version_after))
    return Change(access.visible(tx, first.game_id, account), events, replayed=True)
