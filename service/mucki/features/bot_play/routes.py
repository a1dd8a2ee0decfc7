from mucki.base.http.call import Call
from mucki.base.http.operation import Operation, Routes
from mucki.features.bot_play import service
from mucki.features.bot_play.schemas import Hint, HintQuery
from mucki.features.games.access import SEATED
from mucki.features.games.move_routes import MOVES
from mucki.features.games.problems import GAME_NOT_ACTIVE, GAME_NOT_FINISHED, NOT_YOUR_TURN
from mucki.jsontext import Json
from mucki.match.model import Game

ROUTES = Routes(MOVES, "/v1/games/<game_id>")


@Operation(
    ROUTES,
    "GET",
    "/hint",
    Hint,
    access=SEATED,
    query=HintQuery(),
    errors=[service.HINTS_OFF, GAME_NOT_ACTIVE, GAME_NOT_FINISHED, NOT_YOUR_TURN],
)
def get_hint(call: Call, game: Game) -> Json:
    """Ask for a hint

    What a bot would do in your place, up to the next die or card. Post it as it is to follow it. Once a game is
    finished, `version` asks about any moment of it, also if it was played without hints.
    """
    match = service.moment_to_hint_at(call.ctx, call.caller.id, game, call.query.get("version"))
    return service.hint(call.ctx, call.caller.id, game._replace(match=match), call.query["level"], call.translator)
