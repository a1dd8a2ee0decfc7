from mucki.base.feature import Feature
from mucki.features.clubs.leaving import CLOSED
from mucki.features.pupils import computing, routes, schemas, service

PUPILS = Feature(
    [routes.ROUTES], schemas.describe, hooks=[CLOSED.calls(service.erase_those_of)], at_exit=[computing.end_process]
)
