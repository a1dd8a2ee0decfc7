from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, EXPORTED
from mucki.features.games.access import SHARED
from mucki.features.games.changes import GAME_CHANGED
from mucki.features.shares import routes, schemas, service

SHARES = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        SHARED.calls(service.admits),
        GAME_CHANGED.calls(service.revoke_those_of_leavers),
        EXPORTED.calls(service.export),
        ERASED.calls(service.erase),
    ],
)
