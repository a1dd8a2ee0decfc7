from mucki.base.feature import Feature
from mucki.features.bot_play import routes, schemas, service
from mucki.features.games.changes import GAME_CHANGED

BOT_PLAY = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[GAME_CHANGED.calls(service.schedule)],
    jobs=[service.BOT_TURN],
    at_exit=[service.end_processes],
)
