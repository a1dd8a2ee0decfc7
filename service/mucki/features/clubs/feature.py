from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DELETING, DETACHED, ERASED, EXPORTED
from mucki.features.clubs import checking, games, leaving, news, queries, routes, schemas, service
from mucki.features.feed.wording import WORDED
from mucki.features.games.access import WATCHABLE
from mucki.features.games.checking import CHECKED
from mucki.features.games.discarding import STILL_SHOWN

CLUBS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        CHECKED.calls(checking.check_game),
        WATCHABLE.calls(games.may_watch),
        WORDED.calls(news.OF_CLUBS),
        EXPORTED.calls(service.export),
        STILL_SHOWN.calls(games.is_in_a_club),
        DELETING.calls(leaving.check_deletion),
        DETACHED.calls(leaving.detach),
        ERASED.calls(lambda ctx, account: queries.erase_applications(ctx.db, account)),
    ],
    jobs=[leaving.CLEAR_AWAY, games.END_GAMES.job, games.HIDE_GAMES.job],
)
