from collections.abc import Callable
from functools import partial

from flask import Response

from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.features.games import changes, proposals
from mucki.features.games.access import SEATED
from mucki.features.games.answers import answer, show
from mucki.features.games.problems import (
    CANNOT_PROPOSE,
    GAME_NOT_ACTIVE,
    NOT_YOUR_PART,
    PROPOSAL_ENDED,
    PROPOSAL_OPEN,
    PROPOSED_TOO_OFTEN,
)
from mucki.features.games.schemas import games
from mucki.features.games.schemas.proposals import NewProposal
from mucki.features.games.schemas.query_strings import IncludeQuery
from mucki.jsontext import Json
from mucki.match.model import Game
from mucki.words import Words

ROUTES = Routes(
    Tag("proposals", "Agreeing to take a move back, to pause a game, or to call it off."),
    "/v1/games/<game_id>/proposals",
)
Route = partial(Operation, ROUTES, response=games.Game, scope="play", access=SEATED, query=IncludeQuery())

PROPOSALS = Rate(Words("proposals"), 60)
PROPOSING_ERRORS = [GAME_NOT_ACTIVE, CANNOT_PROPOSE, PROPOSAL_OPEN, PROPOSED_TOO_OFTEN]
ANSWERING_ERRORS = [NOT_YOUR_PART, PROPOSAL_ENDED]


@Route(
    "POST",
    "",
    body=NewProposal(),
    status=201,
    idempotent=True,
    rate=PROPOSALS,
    headers={"Location": "The game's address."},
    errors=PROPOSING_ERRORS,
)
def propose(call: Call, game: Game) -> Callable[[], Response]:
    """Make a proposal

    It takes effect once all the other people who are still racing have accepted, so at once against house bots. It
    ends by itself if the game overtakes it, or after 7 days. The game's `can_propose` lists the types that it allows.

    `take_back` returns to just after your last roll or draw, until another person has done more than roll. No die or
    card changes. `pause` stops the clock until `until`, and `resume` ends a pause early. `abort` ends the game without
    a result. A rated game allows only `pause` and `resume`, and a tournament game none of them.

    After three proposals in a row that were not accepted, you must wait a day. Each further one doubles the wait.
    """
    ctx, account, body = call.ctx, call.caller.id, call.body
    change = changes.once(
        ctx, account, call.key, lambda: proposals.propose(ctx, account, game, body["type"], body["until"])
    )
    return lambda: answer(change, show(call, change.game), 201)


@Route("POST", "/<proposal_id>/accept", body=EMPTY, errors=ANSWERING_ERRORS)
def accept_proposal(call: Call, game: Game, proposal_id: str) -> Callable[[], Json]:
    """Accept a proposal

    If a move has overtaken it, the response is a 409 and nothing changes. Accepting twice is no error.
    """
    return partial(show, call, proposals.accept(call.ctx, call.caller.id, game, proposal_id).game)


@Route("POST", "/<proposal_id>/decline", body=EMPTY, errors=ANSWERING_ERRORS)
def decline_proposal(call: Call, game: Game, proposal_id: str) -> Callable[[], Json]:
    """Decline a proposal

    One refusal ends it for everybody.
    """
    return partial(show, call, proposals.decline(call.ctx, call.caller.id, game, proposal_id).game)


@Route("DELETE", "/<proposal_id>", errors=ANSWERING_ERRORS)
def withdraw_proposal(call: Call, game: Game, proposal_id: str) -> Callable[[], Json]:
    """Withdraw my proposal

    It counts as one that was not accepted.
    """
    return partial(show, call, proposals.withdraw(call.ctx, call.caller.id, game, proposal_id).game)
