from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, EXPORTED, TOKEN_REVOKED
from mucki.features.games.access import SHARED
from mucki.features.games.changes import GAME_CHANGED
from mucki.features.shares import routes, schemas, service

SHARES = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        SHARED.calls(service.admits),
        GAME_CHANGED.calls(service.revoke_those_of_leavers),
        TOKEN_REVOKED.calls(service.revoke_those_of_token),
        EXPORTED.calls(service.export),
        ERASED.calls(service.erase),
    ],
    jobs=[service.REVOKE_SHARES.job],
)
