from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DELETING, DETACHED, ERASED, EXPORTED, erasing
from mucki.features.clubs import games, leaving, news, routes, schemas, service, tables
from mucki.features.feed.wording import WORDED
from mucki.features.games.access import WATCHABLE
from mucki.features.games.changes import GAME_CHANGING
from mucki.features.games.discarding import KEPT

CLUBS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        GAME_CHANGING.calls(games.note_change),
        WATCHABLE.calls(games.may_watch),
        WORDED.calls(news.OF_CLUBS),
        EXPORTED.calls(service.export),
        KEPT.calls(games.may_be_watched),
        DELETING.calls(leaving.check_deletion),
        DETACHED.calls(leaving.detach),
        ERASED.calls(erasing(tables.club_applicants)),
    ],
    jobs=[leaving.CLEAR_AWAY, games.ENDING.job, games.HIDING.job],
)
