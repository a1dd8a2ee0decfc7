from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DELETING, ERASED, EXPORTED, erasing
from mucki.features.feed import routes, schemas, service, tables, wording

FEED = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        wording.WORDED.calls(wording.OWN),
        EXPORTED.calls(service.export),
        DELETING.calls(service.stop_forwarding),
        ERASED.calls(erasing(tables.feed_items, tables.forwarded_feeds)),
    ],
)
