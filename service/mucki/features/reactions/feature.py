from mucki.base.feature import Feature
from mucki.features.reactions import routes, schemas

REACTIONS = Feature([routes.ROUTES], schemas.describe)
