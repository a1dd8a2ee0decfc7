from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, erasing
from mucki.features.idempotency import service, tables

IDEMPOTENCY = Feature(hooks=[ERASED.calls(erasing(tables.keys))], periodic_tasks=[service.FORGET_KEYS])
