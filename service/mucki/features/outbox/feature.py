from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, TOKEN_REVOKED
from mucki.features.feed.service import ITEM_ADDED
from mucki.features.outbox import delivering, service

OUTBOX = Feature(
    hooks=[
        TOKEN_REVOKED.calls(service.delete_those_of_token),
        ITEM_ADDED.calls(delivering.schedule),
        ERASED.calls(service.erase),
    ],
    jobs=[delivering.DELIVERY, service.CLEAR_DELIVERIES.job],
    periodic_tasks=[delivering.FORGET_DELIVERIES],
)
