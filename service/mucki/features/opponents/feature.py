from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, EXPORTED
from mucki.features.feed.service import FOLLOWED
from mucki.features.games.changes import GAME_CHANGED
from mucki.features.opponents import blocking, knowing, renaming, routes, schemas, service

OPPONENTS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        GAME_CHANGED.calls(knowing.keep_score),
        FOLLOWED.calls(service.note_follower),
        EXPORTED.calls(service.export),
        EXPORTED.calls(blocking.export),
        ERASED.calls(service.erase),
    ],
    jobs=[blocking.PART_AT_TABLES.job, renaming.RENAME_SEATS.job],
    periodic_tasks=[knowing.FORGET_OLD_SCORES],
)
