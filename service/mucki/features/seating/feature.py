from mucki.base.feature import Feature
from mucki.features.seating import hosting_routes, routes, schemas

SEATING = Feature([routes.ROUTES, hosting_routes.ROUTES], schemas.describe)
