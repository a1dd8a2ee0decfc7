from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, EXPORTED
from mucki.features.clubs.leaving import CLOSED
from mucki.features.moderation import reports, routes

MODERATION = Feature(
    [routes.ROUTES],
    routes.describe,
    hooks=[EXPORTED.calls(reports.export), ERASED.calls(reports.erase), CLOSED.calls(reports.forget_club)],
    periodic_tasks=[reports.FORGET_REPORTS],
)
