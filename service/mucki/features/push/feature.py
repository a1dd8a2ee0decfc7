from mucki.base.feature import Feature
from mucki.features.accounts.hooks import EXPORTED
from mucki.features.games.looking import SEEN
from mucki.features.outbox.delivering import CARRIED
from mucki.features.push import routes, schemas, sending, service

PUSH = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[CARRIED.calls(sending.PUSH), SEEN.calls(sending.call_off), EXPORTED.calls(service.export)],
)
