from mucki.base.feature import Feature
from mucki.features.pictures import routes, service

PICTURES = Feature([routes.ROUTES], routes.describe, at_exit=[service.end_process])
