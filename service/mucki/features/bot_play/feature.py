from mucki.base.feature import Feature
from mucki.features.bot_play import routes, schemas, service

BOT_PLAY = Feature(
    [routes.ROUTES],
    schemas.describe,
    jobs=[service.BOT_TURN],
    at_exit=[service.end_processes],
)
