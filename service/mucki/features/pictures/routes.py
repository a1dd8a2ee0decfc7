from flask import Response

from mucki.base.http.call import Call
from mucki.base.http.limits import address_of
from mucki.base.http.openapi.additions import Additions
from mucki.base.http.operation import Operation, Routes
from mucki.features.games import routes as games
from mucki.features.games.access import WATCHED
from mucki.features.games.answers import picture
from mucki.features.games.schemas.query_strings import VersionQuery
from mucki.features.pictures import service
from mucki.match.model import Game

PNG = "image/png"
ROUTES = Routes(games.ROUTES.tag, "/v1/games/<game_id>")


@Operation(
    ROUTES, "GET", "/board.png", scope=None, optional_token=True, access=WATCHED, query=VersionQuery(), content_type=PNG
)
def get_board_png(call: Call, game: Game) -> Response:
    """See the board as a PNG

    `board.svg` for chat apps, which show no SVG.
    """
    asker = call.viewer_id or address_of(call.environ, call.ctx.settings)
    return Response(service.png(picture(call, game), asker), mimetype=PNG)


def describe(additions: Additions) -> None:
    additions.examples[PNG] = "The bytes of a PNG."
