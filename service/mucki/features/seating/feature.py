from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, erasing
from mucki.features.seating import hosting_routes, invitations, lapsing, routes, schemas, tables

SEATING = Feature(
    [routes.ROUTES, hosting_routes.ROUTES],
    schemas.describe,
    hooks=[
        ERASED.calls(erasing(tables.removals)),
        ERASED.calls(invitations.erase),
    ],
    jobs=[lapsing.LAPSE],
    periodic_tasks=[invitations.FORGET_INVITATIONS],
)
