from mucki.base.feature import Feature
from mucki.features.web_game import routes

WEB_GAME = Feature(pages=[routes.PAGES])
