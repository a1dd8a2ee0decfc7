from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar
from urllib.parse import unquote

import orjson
from flask import Response

from mucki import engine, notation
from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY
from mucki.base.http.inputs import TextBody
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.features.games import moves
from mucki.features.games.access import SEATED, WATCHED
from mucki.features.games.answers import (
    answer,
    board_in_text,
    show,
    text_answer,
    viewer_of,
    wants_legal_actions,
    with_text,
    worded_change,
)
from mucki.features.games.problems import (
    GAME_NOT_ACTIVE,
    ILLEGAL_ACTION,
    NOT_ABANDONED,
    NOT_YOUR_TURN,
    STALE_VERSION,
    UNCLEAR_MOVE,
)
from mucki.features.games.schemas import games
from mucki.features.games.schemas.actions import MoveBody
from mucki.features.games.schemas.events import MoveResult, Preview
from mucki.features.games.schemas.query_strings import IncludeQuery, PlayQuery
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


def _typed(body: Json) -> str:
    """Some clients send any body as JSON, or percent-encoded."""
    with suppress(orjson.JSONDecodeError):
        if isinstance(text := orjson.loads(body["text"]), str):
            return text
    return unquote(body["text"])


def _by_meaning(body: Json) -> Json:
    try:
        return {"moves": [*map(str, notation.parse(_typed(body)))]}
    except notation.NotUnderstood:
        return {}


@AsPlayer(
    "/play",
    scope="play",
    query=PlayQuery(),
    body=TextBody("text/plain; charset=utf-8", None, "lay c2 NS, run c2"),
    content_type="text/plain",
    idempotent=True,
    redact=_by_meaning,
    keyed_query=["version"],
    errors=[STALE_VERSION, GAME_NOT_ACTIVE, NOT_YOUR_TURN, ILLEGAL_ACTION, UNCLEAR_MOVE],
)
def play_in_words(call: Call, game: Game) -> Callable[[], Response]:
    """Make a move in words

    The moves are `start c1`, `roll`, `draw`, `lay c2 NS`, `turn c2 EW`, `move c2 c4 NS`, `run c2`, `under c4` and
    `resign`, in any case, and as short as fits only one legal move. Commas, semicolons and line ends separate them, and
    all or none are played. `roll` and `draw` may only come last. The answer tells what happened, and has `board.txt`
    after an empty line. A 422 says what could be typed.
    """
    change = moves.act_in_words(call.ctx, call.caller.id, call.key, game, _typed(call.body), call.query.get("version"))
    return partial(_in_words, call, change)


def _in_words(call: Call, change: Change) -> Response:
    happened = "".join(f"{event['text']}\n" for event in with_text(call, change.game, change.events))
    return text_answer(change, f"{happened}\n{board_in_text(call, change.game, change.game.match)}")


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
