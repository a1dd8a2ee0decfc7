from collections.abc import Callable
from functools import partial
from typing import TypeVar

from flask import Response
from flask_smorest import Blueprint

from mucki import engine
from mucki.api.operation import Call, Operation
from mucki.api.schemas.actions import MoveBody
from mucki.api.schemas.events import MoveResult, Preview
from mucki.api.schemas.games import Hint, LegalActions
from mucki.api.schemas.queries import IncludeQuery
from mucki.match import views
from mucki.match.model import Json
from mucki.problems import Problem
from mucki.usecases import bots, moves, reading

T = TypeVar("T")

blueprint = Blueprint("moves", __name__, url_prefix="/v1/games/<game_id>", description="Playing.")

PostMove = partial(
    Operation,
    blueprint,
    "POST",
    game_access="seated",
    query=IncludeQuery(),
    errors=["stale_version", "game_not_active", "not_your_turn", "illegal_action"],
)


@Operation(blueprint, "GET", "/legal-actions", LegalActions, scope=None, game_access="visible")
def get_legal_actions(call: Call, game_id: str) -> Json:
    """List the legal actions

    Every action that the player on turn may take, `resign` aside, each once and ready to be posted as it is.
    """
    match = reading.read_game(call.services, call.viewer, game_id).match
    actions = views.legal_actions_view(match, match.version)
    return {"version": match.version, "seat": match.seat_on_turn, "actions": actions}


@PostMove(
    "/actions", MoveResult, scope="play", body=MoveBody(with_chance=True), idempotent=True, identifies_itself=True
)
def act(call: Call, game_id: str) -> Response:
    """Make a move

    Takes one action, or a batch of one turn's actions, of which all or none are played. The answer is sent once the
    move is on disk.
    """
    change = _with_move(call, partial(moves.act, call.services, call.identify, call.key, game_id))
    return call.answer(change, views.change_view(change, call.viewer, legal_actions=call.legal_actions))


@PostMove("/preview", Preview, body=MoveBody(with_chance=False))
def preview(call: Call, game_id: str) -> Json:
    """Try a move out

    Answers as a move would, and stores nothing, so a front end can offer undo and confirm. It takes no `roll` or
    `draw`. Its game keeps the stored `version`, and its legal actions are those that can be appended to the batch:
    none once the turn has ended.
    """
    stored, change = _with_move(call, partial(moves.preview, call.services, call.account.id, game_id))
    return views.preview_view(stored, change, call.viewer, legal_actions=call.legal_actions)


@Operation(
    blueprint, "GET", "/hint", Hint, game_access="seated", errors=["hints_off", "game_not_active", "not_your_turn"]
)
def get_hint(call: Call, game_id: str) -> Json:
    """Ask for a hint

    What the `normal` bot would do in your place, up to the next die or card. Post it as it is to follow it.
    """
    return bots.hint(call.services, call.account.id, game_id)


def _with_move(call: Call, do: Callable[[moves.Move], T]) -> T:
    """Hands the body on as a move. A refusal has an `index` only if the body was a batch."""
    try:
        return do(moves.Move([*map(engine.Action.from_json, call.body["actions"])], call.body["version"]))
    except Problem as problem:
        if "actions" not in call.raw_body:
            problem.extra.pop("index", None)
        raise
