from mucki.base.feature import Feature
from mucki.features.accounts import decisions, deleting, routes, schemas, session_routes, sessions

ACCOUNTS = Feature(
    [routes.ROUTES, session_routes.ROUTES],
    schemas.describe,
    jobs=[deleting.DELETION.job],
    periodic_tasks=[sessions.FORGET_LINK_CODES, decisions.FORGET_DECISIONS],
)
