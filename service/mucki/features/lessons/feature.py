from mucki.base.feature import Feature
from mucki.features.lessons import routes, schemas

LESSONS = Feature([routes.ROUTES], schemas.describe)
