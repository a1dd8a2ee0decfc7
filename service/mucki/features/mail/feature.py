from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DESCRIBED, ERASED, EXPORTED, MAIL_CODE_USED, RECOVERY_CODE_REPLACED
from mucki.features.feed.service import ITEM_ADDED
from mucki.features.feed.wording import WORDED
from mucki.features.mail import inboxes, mail_codes, routes, schemas, sending, service, signing_in, wording

MAIL = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        ITEM_ADDED.calls(sending.schedule_for_news),
        DESCRIBED.calls(service.describe_account),
        EXPORTED.calls(service.export),
        MAIL_CODE_USED.calls(signing_in.use_code),
        RECOVERY_CODE_REPLACED.calls(signing_in.void_what_is_pending),
        WORDED.calls(wording.OF_THE_ADDRESS),
        ERASED.calls(service.erase),
    ],
    jobs=[sending.MAIL, signing_in.SIGN_IN_REQUEST],
    periodic_tasks=[inboxes.FORGET_MAILS, mail_codes.FORGET_CODES],
)
