from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, EXPORTED, RENAMING, WITHDRAWN
from mucki.features.games import move_routes, of_account, problems, routes
from mucki.features.games.schemas import document
from mucki.match.refusal import Refused

GAMES = Feature(
    [routes.ROUTES, move_routes.ROUTES],
    document.describe,
    hooks=[
        RENAMING.calls(of_account.tell_of_rename),
        EXPORTED.calls(of_account.export),
        WITHDRAWN.calls(of_account.withdraw),
        ERASED.calls(of_account.erase),
    ],
    refusals={Refused: problems.as_problem},
)
