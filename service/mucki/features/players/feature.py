from mucki.base.feature import Feature
from mucki.base.http.openapi.additions import Additions
from mucki.features.accounts.hooks import ERASED, EXPORTED
from mucki.features.feed.wording import WORDED
from mucki.features.players import blocking, knowing, profile_routes, reactions, renaming, routes, schemas, service


def _describe(additions: Additions) -> None:
    schemas.describe(additions)
    reactions.describe(additions)


PLAYERS = Feature(
    [routes.ROUTES, profile_routes.ROUTES, reactions.ROUTES],
    _describe,
    hooks=[
        WORDED.calls(reactions.OF_REACTIONS),
        EXPORTED.calls(service.export),
        EXPORTED.calls(blocking.export),
        ERASED.calls(service.erase),
    ],
    jobs=[blocking.PART_AT_TABLES.job, renaming.RENAME_SEATS.job],
    periodic_tasks=[knowing.FORGET_OLD_SCORES],
)
