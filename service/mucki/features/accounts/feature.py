from mucki.base.feature import Feature
from mucki.features.accounts import decisions, routes, schemas, session_routes, sessions

ACCOUNTS = Feature(
    [routes.ROUTES, session_routes.ROUTES],
    schemas.describe,
    chores=[sessions.FORGET_LINK_CODES, decisions.FORGET_DECISIONS],
)
