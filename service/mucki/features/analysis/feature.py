from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DELETING, EXPORTED
from mucki.features.analysis import routes, schemas, service

ANALYSIS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        EXPORTED.calls(service.export),
        DELETING.calls(service.cancel_those_of),
    ],
    jobs=[service.ANALYSE],
    at_exit=[service.end_process],
)
