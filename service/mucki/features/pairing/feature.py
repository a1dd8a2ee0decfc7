from mucki.base.feature import Feature
from mucki.features.games.checking import CHECKED
from mucki.features.games.looking import HOSTED
from mucki.features.pairing import offering, routes, schemas

PAIRING = Feature(
    [routes.ROUTES],
    schemas.describe,
    hooks=[
        CHECKED.calls(offering.check_game),
        HOSTED.calls(offering.note_host),
    ],
)
