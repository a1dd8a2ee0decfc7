from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, EXPORTED, TOKEN_REVOKED
from mucki.features.shares import routes, schemas, service

SHARES = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        TOKEN_REVOKED.calls(service.revoke_those_of_token),
        EXPORTED.calls(service.export),
        ERASED.calls(service.erase),
    ],
    jobs=[service.REVOKE_SHARES.job],
)
