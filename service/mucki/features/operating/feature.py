from mucki.base.feature import Feature
from mucki.features.operating import routes

OPERATING = Feature([routes.ROUTES], routes.describe)
