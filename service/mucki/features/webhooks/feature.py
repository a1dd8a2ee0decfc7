from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, EXPORTED, TOKEN_REVOKED
from mucki.features.feed.service import ITEM_ADDED
from mucki.features.feed.wording import WORDED
from mucki.features.webhooks import delivering, routes, schemas, service

WEBHOOKS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        WORDED.calls(service.WORDING),
        TOKEN_REVOKED.calls(service.delete_those_of_token),
        ITEM_ADDED.calls(delivering.schedule),
        EXPORTED.calls(service.export),
        ERASED.calls(service.erase),
    ],
    jobs=[delivering.DELIVERY],
    chores=[delivering.FORGET_DELIVERIES],
)
