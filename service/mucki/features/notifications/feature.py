from mucki.base.feature import Feature
from mucki.base.http.openapi.additions import Additions
from mucki.features.accounts.hooks import ERASED, EXPORTED, TOKEN_REVOKED
from mucki.features.feed.service import ITEM_ADDED
from mucki.features.feed.wording import WORDED
from mucki.features.games.looking import SEEN
from mucki.features.notifications import (
    delivering,
    push,
    push_routes,
    push_schemas,
    push_sending,
    receivers,
    webhook_routes,
    webhook_schemas,
    webhook_sending,
    webhooks,
)


def _describe(additions: Additions) -> None:
    webhook_schemas.describe(additions)
    push_schemas.describe(additions)


NOTIFICATIONS = Feature(
    [webhook_routes.ROUTES, push_routes.ROUTES],
    _describe,
    hooks=[
        ITEM_ADDED.calls(delivering.schedule),
        SEEN.calls(push_sending.call_off),
        WORDED.calls(webhook_sending.WORDING),
        TOKEN_REVOKED.calls(receivers.delete_those_of_token),
        EXPORTED.calls(webhooks.export),
        EXPORTED.calls(push.export),
        ERASED.calls(receivers.erase),
    ],
    jobs=[delivering.DELIVERY, receivers.CLEAR_DELIVERIES.job],
    periodic_tasks=[delivering.FORGET_DELIVERIES],
)
