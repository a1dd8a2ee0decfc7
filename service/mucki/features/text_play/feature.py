from mucki.base.feature import Feature
from mucki.features.text_play import routes, schemas

TEXT_PLAY = Feature([routes.ROUTES], schemas.describe)
