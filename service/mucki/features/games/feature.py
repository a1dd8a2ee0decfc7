from mucki.base.feature import Feature
from mucki.features.accounts.hooks import DETACHED, EXPORTED
from mucki.features.feed.service import GAME_STATE
from mucki.features.feed.wording import WORDED
from mucki.features.games import (
    discarding,
    move_routes,
    of_account,
    pictures,
    problems,
    proposal_routes,
    proposals,
    routes,
    states,
    wording,
)
from mucki.features.games.schemas import document
from mucki.match.refusal import Refused

GAMES = Feature(
    [routes.ROUTES, move_routes.ROUTES, proposal_routes.ROUTES],
    document.describe,
    hooks=[
        EXPORTED.calls(of_account.export),
        DETACHED.calls(of_account.detach),
        GAME_STATE.calls(states.current_state),
        WORDED.calls(wording.OF_GAMES),
        WORDED.calls(wording.OF_THE_ACCOUNT),
    ],
    jobs=[discarding.DISCARD, proposals.EXPIRY, of_account.RENAME_NEWS.job, of_account.WITHDRAWAL.job],
    refusals={Refused: problems.as_problem},
    at_exit=[pictures.end_process],
)
