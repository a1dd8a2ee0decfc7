"""A game, or a change to one, as the caller gets it."""

from collections.abc import Sequence

import orjson
from flask import Response

from mucki.base import loop
from mucki.base.http.answers import REPLAYED, json_answer
from mucki.base.http.call import Call
from mucki.features.games.reading import GamePage, at_version
from mucki.jsontext import Json
from mucki.match import views
from mucki.match.model import Change, Event, Game
from mucki.render.events import tell
from mucki.render.names import Cast
from mucki.render.standing import standing


def wants_legal_actions(call: Call) -> bool:
    return call.includes("legal_actions")


def viewer_of(call: Call) -> views.Viewer:
    return views.Viewer(call.viewer_id, call.viewer is not None and call.viewer.may("play"), call.ctx.now())


def show(call: Call, game: Game, *, legal_actions: bool = False) -> Json:
    """At `?version=`, where the operation takes that."""
    match = at_version(call.ctx, game, call.query.get("version"))
    view = views.version_view(game, match, viewer_of(call), legal_actions=legal_actions or wants_legal_actions(call))
    call.holds_code |= view["invite"] is not None
    return _with_standing(call, view) if call.includes("text") else view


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
    if change.replayed:
        response.headers[REPLAYED] = "true"
    return response
