from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, erasing
from mucki.features.games.changes import GAME_CHANGING
from mucki.features.seating import admitting, hosting_routes, lapsing, routes, schemas, tables

SEATING = Feature(
    [routes.ROUTES, hosting_routes.ROUTES],
    schemas.describe,
    hooks=[
        GAME_CHANGING.calls(admitting.check),
        GAME_CHANGING.calls(lapsing.schedule),
        ERASED.calls(erasing(tables.removals)),
    ],
    jobs=[lapsing.LAPSE],
)
