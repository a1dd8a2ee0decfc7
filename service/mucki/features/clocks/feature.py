from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DESCRIBED, ERASED
from mucki.features.clocks import deadlines, outages, routes, schemas, vacations, warnings, wording
from mucki.features.feed.wording import WORDED
from mucki.features.games.changes import GAME_CHANGED, GAME_CHANGING

CLOCKS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        GAME_CHANGING.calls(deadlines.start_clock),
        GAME_CHANGED.calls(deadlines.schedule),
        GAME_CHANGED.calls(warnings.schedule),
        DESCRIBED.calls(vacations.describe_account),
        ERASED.calls(vacations.forget),
        WORDED.calls(wording.OF_GAMES),
        WORDED.calls(wording.OF_THE_ACCOUNT),
    ],
    jobs=[deadlines.DEADLINE, warnings.WARNING, vacations.VACATION],
    periodic_tasks=[outages.FORGET_OUTAGES],
    serving_tasks=[deadlines.HEARTBEAT],
)
