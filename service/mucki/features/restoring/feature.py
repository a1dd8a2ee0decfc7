from mucki.base.feature import Feature
from mucki.features.feed.wording import WORDED
from mucki.features.restoring import schemas, service, wording

RESTORING = Feature(describe=schemas.describe, hooks=[WORDED.calls(wording.OF_RESTORES)], jobs=[service.TELLING])
