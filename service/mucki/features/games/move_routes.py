from collections.abc import Callable
from functools import partial
from typing import TypeVar

from flask import Response

from mucki import engine
from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.features.games import moves
from mucki.features.games.access import SEATED
from mucki.features.games.answers import (
    answer,
    show,
    viewer_of,
    wants_legal_actions,
    worded_change,
)
from mucki.features.games.opening import WATCHED
from mucki.features.games.problems import (
    GAME_NOT_ACTIVE,
    ILLEGAL_ACTION,
    NOT_ABANDONED,
    NOT_YOUR_TURN,
    STALE_VERSION,
)
from mucki.features.games.schemas import games
from mucki.features.games.schemas.actions import MoveBody
from mucki.features.games.schemas.events import MoveResult, Preview
from mucki.features.games.schemas.query_strings import IncludeQuery
from mucki.jsontext import Json
from mucki.match import views
from mucki.match.model import Change, Game
from mucki.match.refusal import Refused

T = TypeVar("T")

MOVES = Tag("moves", "Playing.")
ROUTES = Routes(MOVES, "/v1/games/<game_id>")
AsPlayer = partial(Operation, ROUTES, "POST", access=SEATED, query=IncludeQuery())
PostMove = partial(AsPlayer, errors=[STALE_VERSION, GAME_NOT_ACTIVE, NOT_YOUR_TURN, ILLEGAL_ACTION])


@Operation(ROUTES, "GET", "/legal-actions", games.LegalActions, scope=None, optional_token=True, access=WATCHED)
def get_legal_actions(call: Call, game: Game) -> Json:
    """List the legal actions

    Every action that the player on turn may take, `resign` aside, each once and ready to be posted as it is.
    """
    match = game.match
    actions = views.legal_actions_view(match, match.version)
    return {"version": match.version, "seat": match.seat_on_turn, "actions": actions}


@PostMove("/actions", MoveResult, scope="play", body=MoveBody(with_chance=True), idempotent=True)
def act(call: Call, game: Game) -> Callable[[], Response]:
    """Make a move

    Takes one action, or a batch of one turn's actions, of which all or none are played. The answer is sent once the
    move is on disk.
    """
    change = _with_move(call, partial(moves.act, call.ctx, call.caller.id, call.key, game))
    return partial(_in_json, call, change)


def _in_json(call: Call, change: Change) -> Response:
    view = views.change_view(change, viewer_of(call), legal_actions=wants_legal_actions(call))
    return answer(change, worded_change(call, change, view))


@PostMove("/preview", Preview, body=MoveBody(with_chance=False), in_a_write=False)
def preview(call: Call, game: Game) -> Json:
    """Try a move out

    Answers as a move would, and stores nothing, so a front end can offer undo and confirm. It takes no `roll` or
    `draw`. Its game keeps the stored `version`, and its legal actions are those that can be appended to the batch:
    none once the turn has ended.
    """
    change = _with_move(call, partial(moves.preview, call.ctx, call.caller.id, game))
    view = views.preview_view(game, change, viewer_of(call), legal_actions=wants_legal_actions(call))
    return worded_change(call, change, view)


@AsPlayer("/abort", games.Game, scope="play", body=EMPTY, errors=[GAME_NOT_ACTIVE, NOT_ABANDONED])
def abort_game(call: Call, game: Game) -> Json:
    """Abort an abandoned game

    In a game with no clock, after 14 days without a move, for any player but the one on turn and those who have
    resigned. The game's `can_abort` says whether it would be accepted. A rated game is not aborted: the player on turn
    resigns.
    """
    return show(call, moves.abort_abandoned(call.ctx, call.caller.id, game))


def _with_move(call: Call, do: Callable[[moves.Move], T]) -> T:
    """Hands the body on as a move. A refusal has an `index` only if the body was a batch."""
    try:
        return do(moves.Move([*map(engine.Action.from_json, call.body["actions"])], call.body["version"]))
    except Refused as refused:
        if "actions" not in call.raw_body:
            refused.facts.pop("index", None)
        raise
