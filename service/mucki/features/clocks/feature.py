from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DESCRIBED, ERASED
from mucki.features.clocks import deadlines, outages, routes, schemas, vacations, warnings, wording
from mucki.features.feed.wording import WORDED

CLOCKS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        DESCRIBED.calls(vacations.describe_account),
        ERASED.calls(vacations.forget),
        WORDED.calls(wording.OF_GAMES),
        WORDED.calls(wording.OF_THE_ACCOUNT),
    ],
    jobs=[deadlines.DEADLINE, warnings.WARNING, vacations.VACATION],
    periodic_tasks=[outages.FORGET_OUTAGES],
    serving_tasks=[deadlines.HEARTBEAT],
)
