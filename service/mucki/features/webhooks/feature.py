from mucki.base.feature import Feature
from mucki.features.accounts.hooks import EXPORTED
from mucki.features.feed.wording import WORDED
from mucki.features.outbox.delivering import CARRIED
from mucki.features.webhooks import routes, schemas, service, signing

WEBHOOKS = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[WORDED.calls(signing.WORDING), CARRIED.calls(signing.WEBHOOK), EXPORTED.calls(service.export)],
)
