from mucki.base.feature import Feature
from mucki.features.feed.wording import WORDED
from mucki.features.reactions import routes, schemas, wording

REACTIONS = Feature([routes.ROUTES], schemas.describe, hooks=[WORDED.calls(wording.OF_REACTIONS)])
