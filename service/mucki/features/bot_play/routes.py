from mucki.base.http.call import Call
from mucki.base.http.operation import Operation, Routes
from mucki.features.bot_play import service
from mucki.features.bot_play.schemas import Hint
from mucki.features.games.access import SEATED
from mucki.features.games.move_routes import MOVES
from mucki.features.games.problems import GAME_NOT_ACTIVE, NOT_YOUR_TURN
from mucki.jsontext import Json
from mucki.match.model import Game

ROUTES = Routes(MOVES, "/v1/games/<game_id>")


@Operation(ROUTES, "GET", "/hint", Hint, access=SEATED, errors=[service.HINTS_OFF, GAME_NOT_ACTIVE, NOT_YOUR_TURN])
def get_hint(call: Call, game: Game) -> Json:
    """Ask for a hint

    What the `normal` bot would do in your place, up to the next die or card. Post it as it is to follow it.
    """
    return service.hint(call.ctx, call.caller.id, game, call.reader)
