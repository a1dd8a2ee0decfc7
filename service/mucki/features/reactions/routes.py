from mucki.base.http.call import Call
from mucki.base.http.operation import Operation, Routes
from mucki.features.games import news
from mucki.features.games.access import SEATED
from mucki.features.games.move_routes import HOSTING, TELLING_OTHERS
from mucki.features.reactions.schemas import NewReaction
from mucki.match.model import Game

ROUTES = Routes(HOSTING, "/v1/games/<game_id>")


@Operation(
    ROUTES, "POST", "/reactions", scope="play", access=SEATED, body=NewReaction(), status=204, rate=TELLING_OTHERS
)
def react(call: Call, game: Game) -> None:
    """Send a reaction

    Children play here, so there is no free chat. It goes to the players' feeds, and does not change `version`.
    """
    seat = game.seats_of(call.caller.id)[0]
    news.tell_members(call.ctx, game, "reaction", call.ctx.now(), seat=seat, reaction=call.body["reaction"])
