from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED
from mucki.features.blocks import queries

BLOCKS = Feature(hooks=[ERASED.calls(queries.erase)])
