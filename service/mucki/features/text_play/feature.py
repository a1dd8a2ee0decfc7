from mucki.base.feature import Feature
from mucki.features.text_play import guide_routes, routes, schemas

TEXT_PLAY = Feature([routes.ROUTES, guide_routes.ROUTES], schemas.describe)
