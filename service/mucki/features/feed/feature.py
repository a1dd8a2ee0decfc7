from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, EXPORTED, erasing
from mucki.features.feed import routes, schemas, service, tables

FEED = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[EXPORTED.calls(service.export), ERASED.calls(erasing(tables.feed_items, tables.forwarded_feeds))],
)
