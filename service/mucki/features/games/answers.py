"""A game, or a change to one, as the caller gets it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import orjson
from flask import Response

from mucki.base.context import Context
from mucki.base.http.call import Call
from mucki.base.http.paging import cursor_of, page
from mucki.base.http.responses import JSON, REPLAYED, etag_of, json_response
from mucki.base.http.streaming import json_pieces
from mucki.base.live.dependencies import account_subject
from mucki.base.subjects import Subject
from mucki.features.games import history, queries
from mucki.features.games.reading import at_version, since_last_turn, to_be_undone
from mucki.jsontext import Json
from mucki.match import views
from mucki.match.model import Change, Event, Game, Match
from mucki.match.record import record_view
from mucki.render.events import tell
from mucki.render.names import Cast
from mucki.render.standing import standing
from mucki.render.svg import board_svg
from mucki.render.text import Story, board_text, story_of

_MOST_EVENTS_IN_ONE_PIECE = 500


def wants_legal_actions(call: Call) -> bool:
    return call.includes("legal_actions")


def viewer_of(call: Call) -> views.Viewer:
    return views.Viewer(call.viewer_id, call.viewer is not None and call.viewer.may("play"), call.ctx.now())


def show(call: Call, game: Game) -> Json:
    """At `?version=`, where the operation takes that."""
    match = at_version(call.ctx, game, call.query.get("version"))
    return show_at(call, game, match, legal_actions=wants_legal_actions(call))


def show_at(call: Call, game: Game, match: Match, *, legal_actions: bool) -> Json:
    view = _view(call, game, match, legal_actions=legal_actions)
    return _with_standing(call, view) if call.includes("text") else view


def named_as_asked(call: Call, game: Game) -> Game:
    """The game, without its players' names if the request has `?names=false`. Never store the result."""
    return game if call.query.get("names", True) else views.without_names(game)


def board_in_text(call: Call, game: Game, match: Match) -> str:
    """At the version of `match`."""
    game = named_as_asked(call, game)
    view = _view(call, game, match, legal_actions=True)
    return board_text(view, call.translator, story_for(call.ctx, game, call.viewer_id, match))


def story_for(ctx: Context, game: Game, account: str | None, match: Match) -> Story:
    """What has happened since the account's last turn, and what a proposed take-back would undo."""
    cast, missed = Cast(game), since_last_turn(ctx, game, account, match)
    at_stake = to_be_undone(ctx, game) if match is game.match else []
    return story_of([tell(event, cast) for event in missed], [tell(event, cast) for event in at_stake])


def picture(call: Call, game: Game) -> str:
    """As SVG, at `?version=`. It is the same for every viewer of one language."""
    match = at_version(call.ctx, game, call.query.get("version"))
    return board_svg(views.version_view(game, match, views.Viewer()), call.translator)


def _view(call: Call, game: Game, match: Match, *, legal_actions: bool) -> Json:
    view = views.version_view(game, match, viewer_of(call), legal_actions=legal_actions)
    call.holds_code |= view["invite"] is not None
    call.ctx.db.depends_on(_subjects_shown(game))
    return view


def _subjects_shown(game: Game) -> Iterator[Subject]:
    yield queries.subject_of(game.id)
    yield from map(account_subject, game.insiders)


def with_text(call: Call, game: Game, events: Sequence[Event]) -> list[Event]:
    """For the few events of one change."""
    cast, translate = Cast(named_as_asked(call, game)), call.translator.translate
    return [event | {"text": translate(tell(event, cast))} for event in events]


def worded_change(call: Call, change: Change, view: Json) -> Json:
    if not call.includes("text"):
        return view
    return view | {"game": _with_standing(call, view["game"]), "events": with_text(call, change.game, view["events"])}


def _with_standing(call: Call, view: Json) -> Json:
    return view | {"text": call.translator.translate(standing(view))}


def show_page(
    call: Call,
    positions: Sequence[tuple[Any, ...]],
    limit: int,
    cursor: Callable[[Any], str] = cursor_of,
    keep: Callable[[Game], bool] = lambda _: True,
) -> Json:
    """Each position in the list ends with its game's id. Give one more than `limit`, if there are more."""
    games = queries.load_lazily(call.ctx.db, [position[-1] for position in positions[:limit]])
    return page(positions, limit, cursor, lambda _: show(call, game) if (game := next(games)) and keep(game) else None)


def record(call: Call, game: Game) -> Response:
    """The game's record, in pieces if it is long. The ETag leaves the events out, as the game's version fixes them."""
    pieces = json_pieces(record_view(game, history.whole(call.ctx.db, game)))
    body = pieces if game.match.version > _MOST_EVENTS_IN_ONE_PIECE else b"".join(pieces)
    return Response(body, headers={"ETag": etag_of(orjson.dumps(record_view(game, [])))}, content_type=JSON)


def answer(change: Change, shown: Json, status: int = 200) -> Response:
    response = json_response(shown, status)
    if status == 201:
        response.headers["Location"] = f"/v1/games/{change.game.id}"
    return _marked(response, change)


def text_answer(change: Change, text: str) -> Response:
    return _marked(Response(text, mimetype="text/plain"), change)


def _marked(response: Response, change: Change) -> Response:
    if change.replayed:
        response.headers[REPLAYED] = "true"
    return response
