from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DESCRIBED, ERASED, erasing
from mucki.features.clocks import deadlines, routes, schemas, tables, vacations
from mucki.features.games.changes import GAME_CHANGED, GAME_CHANGING

CLOCKS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        GAME_CHANGING.calls(deadlines.start_clock),
        GAME_CHANGED.calls(deadlines.schedule),
        DESCRIBED.calls(vacations.describe_account),
        ERASED.calls(erasing(tables.vacations)),
    ],
    jobs=[deadlines.DEADLINE],
    chores=[deadlines.HEARTBEAT],
)
