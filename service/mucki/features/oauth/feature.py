from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, EXPORTED, erasing
from mucki.features.oauth import routes, schemas, service, tables

OAUTH = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[EXPORTED.calls(service.export), ERASED.calls(erasing(tables.authorizations))],
    periodic_tasks=[service.FORGET_AUTHORIZATIONS],
)
