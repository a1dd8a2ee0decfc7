"""Removes what has served its purpose. No game is ever removed for its age."""

from mucki.match.times import DAY
from mucki.store import keys
from mucki.usecases.services import Services

KEYS_KEPT = 2 * DAY
# Small transactions, so that no move waits behind one.
_ROWS_AT_ONCE = 500


def tidy(services: Services) -> None:
    now = services.now()
    while services.store.write(lambda tx: keys.forget(tx, now - KEYS_KEPT, _ROWS_AT_ONCE)) == _ROWS_AT_ONCE:
        pass
