from contextlib import nullcontext

import orjson
from flask import Response

from mucki.base.http.call import Call
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.paging import large_response
from mucki.base.http.problems import RATE_LIMITED
from mucki.base.http.responses import json_response
from mucki.features.analysis import service
from mucki.features.analysis.schemas import Analysis, AnalysisUnderWay
from mucki.features.games.access import check_finished
from mucki.features.games.opening import WATCHED
from mucki.features.games.problems import GAME_NOT_FINISHED
from mucki.jsontext import Json
from mucki.match.model import Game
from mucki.pacing import paced
from mucki.words import Words

ROUTES = Routes(Tag("analysis", "A game explained afterwards."), "/v1/games/<game_id>")
_NEW_ANALYSES = Rate(Words("new analyses"), 10, seconds=300)
_TURNS_OF_A_SMALL_ANALYSIS = 300


@Operation(
    ROUTES,
    "GET",
    "/analysis",
    Analysis,
    scope=None,
    optional_token=True,
    access=WATCHED,
    watchable=True,
    other_statuses={202: "It is being worked out. Ask again after the seconds in `Retry-After`."},
    other_response=AnalysisUnderWay,
    errors=[GAME_NOT_FINISHED, RATE_LIMITED],
)
def get_analysis(call: Call, game: Game) -> Json | Response:
    """Have a finished game analysed

    Each seat's chance to win after every turn, and how much of it was luck and how much skill. The first request
    starts the work, of which a caller may start 10 in five minutes. The result is stored.
    """
    check_finished(game)
    with large_response() if game.match.turn_count > _TURNS_OF_A_SMALL_ANALYSIS else nullcontext():
        if whole := service.stored(call.ctx, game):
            return json_response(
                whole | {"turns": [orjson.Fragment(orjson.dumps(turn)) for turn in paced(whole["turns"])]}
            )
    if not service.is_under_way(call.ctx, game):
        call.count(_NEW_ANALYSES)
        call.ctx.write(lambda ctx: service.begin(ctx, game.id, call.viewer_id))
    response = json_response({"done": service.share_done(call.ctx, game)}, 202)
    response.headers["Retry-After"] = "1"
    return response
