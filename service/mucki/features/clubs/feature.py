from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DELETING, ERASED, EXPORTED
from mucki.features.clubs import games, leaving, news, routes, schemas, service
from mucki.features.feed.wording import WORDED
from mucki.features.games.access import WATCHABLE
from mucki.features.games.changes import GAME_CHANGING

CLUBS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        GAME_CHANGING.calls(games.note_change),
        WATCHABLE.calls(games.may_watch),
        WORDED.calls(news.OF_CLUBS),
        EXPORTED.calls(service.export),
        DELETING.calls(leaving.prepare_deletion),
        ERASED.calls(leaving.erase),
    ],
    jobs=[leaving.CLEAR_AWAY],
)
