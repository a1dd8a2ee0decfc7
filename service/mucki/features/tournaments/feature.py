from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DELETING, DETACHED, ERASED, EXPORTED, erasing
from mucki.features.clubs.leaving import CLOSED, CLOSING, LEAVING
from mucki.features.feed.wording import WORDED
from mucki.features.games.access import WATCHABLE
from mucki.features.games.checking import CHECKED
from mucki.features.games.discarding import STILL_SHOWN
from mucki.features.tournaments import access, departures, news, reading, results, routes, running, schemas, tables

TOURNAMENTS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        CHECKED.calls(results.check_result),
        WATCHABLE.calls(access.may_watch),
        WORDED.calls(news.OF_TOURNAMENTS),
        LEAVING.calls(departures.leave_club),
        CLOSING.calls(departures.check_closing),
        CLOSED.calls(departures.erase_those_of),
        EXPORTED.calls(reading.export),
        STILL_SHOWN.calls(departures.is_in_a_tournament),
        DELETING.calls(departures.withdraw),
        DETACHED.calls(departures.detach),
        ERASED.calls(erasing(tables.removals)),
    ],
    jobs=[running.ADVANCE],
    at_exit=[running.end_process],
)
