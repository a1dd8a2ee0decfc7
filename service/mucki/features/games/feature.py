from mucki.base.feature import Feature
from mucki.features.accounts.hooks import ERASED, EXPORTED, RENAMING, WITHDRAWN
from mucki.features.feed.wording import WORDED
from mucki.features.games import move_routes, of_account, problems, routes, wording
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
        WORDED.calls(wording.OF_GAMES),
        WORDED.calls(wording.OF_THE_ACCOUNT),
    ],
    refusals={Refused: problems.as_problem},
)
