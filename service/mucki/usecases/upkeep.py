"""Removes what has served its purpose. No game is ever removed for its age."""

from functools import partial

from mucki.match.times import DAY
from mucki.store import keys, tokens, webhooks
from mucki.usecases.services import Services

KEYS_KEPT = 2 * DAY
DELIVERIES_KEPT = 7 * DAY
# Small transactions, so that no move waits behind one.
_ROWS_AT_ONCE = 500


def tidy(services: Services) -> None:
    now, store = services.now(), services.store
    store.write(lambda tx: tokens.forget_links(tx, now))
    for forget, kept in ((keys.forget, KEYS_KEPT), (webhooks.forget_deliveries, DELIVERIES_KEPT)):
        while store.write(partial(forget, before=now - kept, limit=_ROWS_AT_ONCE)) == _ROWS_AT_ONCE:
            pass
