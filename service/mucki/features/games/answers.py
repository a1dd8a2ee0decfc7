"""A game, or a change to one, as the caller gets it."""

import orjson
from flask import Response

from mucki.base import loop
from mucki.base.http.answers import json_answer
from mucki.base.http.call import Call
from mucki.features.games.reading import GamePage
from mucki.jsontext import Json
from mucki.match import views
from mucki.match.model import Change, Game


def wants_legal_actions(call: Call) -> bool:
    return "legal_actions" in call.query.get("include", ())


def show(call: Call, game: Game) -> Json:
    return views.game_view(game, call.viewer_id, legal_actions=wants_legal_actions(call))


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
        response.headers["Idempotent-Replayed"] = "true"
    return response
