from mucki.base.http.call import Call
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes
from mucki.features.games import news
from mucki.features.games.access import SEATED
from mucki.features.games.move_routes import HOSTING
from mucki.features.reactions.schemas import NewReaction
from mucki.match import playing
from mucki.match.model import Game
from mucki.words import Words

ROUTES = Routes(HOSTING, "/v1/games/<game_id>")


@Operation(
    ROUTES,
    "POST",
    "/reactions",
    scope="play",
    access=SEATED,
    body=NewReaction(),
    status=204,
    rate=Rate(Words("reactions"), 60),
)
def react(call: Call, game: Game) -> None:
    """Send a reaction

    Children play here, so there is no free chat. It goes to the players' feeds, and does not change `version`.
    """
    playing.check_still_in(game, call.caller.id)
    seat = game.seats_of(call.caller.id)[0]
    news.tell_table(call.ctx, game, "reaction", call.ctx.now(), seat=seat, reaction=call.body["reaction"])
