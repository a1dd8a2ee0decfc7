from mucki.base.feature import Feature
from mucki.features.accounts.hooks import EXPORTED, WITHDRAWN
from mucki.features.analysis import routes, schemas, service

ANALYSIS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[EXPORTED.calls(service.export), WITHDRAWN.calls(service.forget)],
    jobs=[service.ANALYSE],
    at_exit=[service.end_process],
)
