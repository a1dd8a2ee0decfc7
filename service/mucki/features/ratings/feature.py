from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DESCRIBED, ERASED, EXPORTED
from mucki.features.games.checking import CHECKED
from mucki.features.ratings import checking, routes, schemas, service

RATINGS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        CHECKED.calls(checking.check_game),
        DESCRIBED.calls(service.describe_account),
        EXPORTED.calls(service.export),
        ERASED.calls(service.erase),
    ],
)
