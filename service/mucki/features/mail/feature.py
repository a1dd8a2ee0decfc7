from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DESCRIBED, ERASED, EXPORTED
from mucki.features.feed.service import ITEM_ADDED
from mucki.features.feed.wording import WORDED
from mucki.features.mail import routes, schemas, sending, service, wording

MAIL = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        ITEM_ADDED.calls(sending.schedule_for_news),
        DESCRIBED.calls(service.describe_account),
        EXPORTED.calls(service.export),
        WORDED.calls(wording.OF_THE_ADDRESS),
        ERASED.calls(service.erase),
    ],
    jobs=[sending.MAIL],
)
