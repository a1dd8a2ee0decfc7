from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED
from mucki.features.games.changes import GAME_CHANGING
from mucki.features.invitations import service

INVITATIONS = Feature(
    hooks=[GAME_CHANGING.calls(service.note_change), ERASED.calls(service.erase)],
    periodic_tasks=[service.FORGET_INVITATIONS],
)
