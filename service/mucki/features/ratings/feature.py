from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DESCRIBED, ERASED, EXPORTED, LISTING_CHANGED
from mucki.features.games.changes import GAME_ENDING
from mucki.features.games.checking import CHECKED
from mucki.features.ratings import checking, routes, schemas, service

RATINGS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        GAME_ENDING.calls(service.rate),
        LISTING_CHANGED.calls(service.rank_anew),
        CHECKED.calls(checking.check_game),
        DESCRIBED.calls(service.describe_account),
        EXPORTED.calls(service.export),
        ERASED.calls(service.erase),
    ],
)
