"""A game, or a change to one, as the caller gets it."""

from collections.abc import Sequence

import orjson
from flask import Response

from mucki.base import loop
from mucki.base.http.answers import REPLAYED, json_answer
from mucki.base.http.call import Call
from mucki.features.games.reading import GamePage, at_version, since_last_turn
from mucki.jsontext import Json
from mucki.match import views
from mucki.match.model import Change, Event, Game, Match
from mucki.render.events import tell
from mucki.render.names import Cast
from mucki.render.standing import standing
from mucki.render.svg import board_svg
from mucki.render.text import board_text


def wants_legal_actions(call: Call) -> bool:
    return call.includes("legal_actions")


def viewer_of(call: Call) -> views.Viewer:
    return views.Viewer(call.viewer_id, call.viewer is not None and call.viewer.may("play"), call.ctx.now())


def show(call: Call, game: Game) -> Json:
    """At `?version=`, where the operation takes that."""
    match = at_version(call.ctx, game, call.query.get("version"))
    view = _view(call, game, match, legal_actions=wants_legal_actions(call))
    return _with_standing(call, view) if call.includes("text") else view


def board_in_text(call: Call, game: Game, match: Match) -> str:
    """At the version of `match`."""
    cast, missed = Cast(game), since_last_turn(call.ctx, game, call.viewer_id, match.version)
    view = _view(call, game, match, legal_actions=True)
    return board_text(view, call.reader, [tell(event, cast) for event in missed])


def picture(call: Call, game: Game) -> str:
    """As SVG, at `?version=`. It is the same for every viewer of one language."""
    match = at_version(call.ctx, game, call.query.get("version"))
    return board_svg(views.version_view(game, match, views.Viewer()), call.reader)


def _view(call: Call, game: Game, match: Match, *, legal_actions: bool) -> Json:
    view = views.version_view(game, match, viewer_of(call), legal_actions=legal_actions)
    call.holds_code |= view["invite"] is not None
    return view


def with_text(call: Call, game: Game, events: Sequence[Event]) -> list[Event]:
    """`game` must be no older than the events."""
    cast, reader, told = Cast(game), call.reader, []
    for event in events:
        loop.give_way()
        told.append(event | {"text": reader.read(tell(event, cast))})
    return told


def worded(call: Call, game: Game, events: list[Event]) -> list[Event]:
    return with_text(call, game, events) if call.includes("text") else events


def worded_change(call: Call, change: Change, view: Json) -> Json:
    if not call.includes("text"):
        return view
    return view | {"game": _with_standing(call, view["game"]), "events": with_text(call, change.game, view["events"])}


def _with_standing(call: Call, view: Json) -> Json:
    return view | {"text": call.reader.read(standing(view))}


def show_page(call: Call, page: GamePage) -> Json:
    items = []
    for game in page.games:
        loop.give_way()
        items.append(orjson.Fragment(orjson.dumps(show(call, game))))  # Or all would be encoded in one go.
    return {"items": items, "next": page.next}


def answer(change: Change, shown: Json, status: int = 200) -> Response:
    response = json_answer(shown, status)
    if status == 201:
        response.headers["Location"] = f"/v1/games/{change.game.id}"
    return _marked(response, change)


def text_answer(change: Change, text: str) -> Response:
    return _marked(Response(text, mimetype="text/plain"), change)


def _marked(response: Response, change: Change) -> Response:
    if change.replayed:
        response.headers[REPLAYED] = "true"
    return response
