from functools import partial

from flask_smorest import Blueprint

from mucki.api.operation import Call, Operation
from mucki.api.schemas.base import EMPTY
from mucki.api.schemas.games import Game
from mucki.api.schemas.news import NewReaction
from mucki.api.schemas.queries import IncludeQuery
from mucki.api.schemas.setup import NewBot
from mucki.match.model import Json, Seat
from mucki.usecases import hosting

blueprint = Blueprint(
    "hosting", __name__, url_prefix="/v1/games/<game_id>", description="At the table, besides moving."
)

_CREATOR_ERRORS = ["not_the_creator", "game_not_waiting"]
AsPlayer = partial(Operation, blueprint, "POST", scope="play", game_access="seated", body=EMPTY)
AsCreator = partial(AsPlayer, answer=Game, game_access="visible", query=IncludeQuery(), errors=_CREATOR_ERRORS)


@AsPlayer("/leave", status=204, errors=["game_not_waiting"])
def leave_game(call: Call, game_id: str) -> None:
    """Leave a waiting game

    All your seats become open, also one that a rematch keeps for you, so this declines an invitation.
    If you created it, the next person takes it over; with nobody left it is cancelled.
    """
    hosting.leave(call.services, call.account.id, game_id)


@AsCreator("/cancel")
def cancel_game(call: Call, game_id: str) -> Json:
    """Cancel a waiting game

    For its creator. The game is aborted.
    """
    return call.show(hosting.cancel(call.services, call.account.id, game_id))


@AsCreator("/invite")
def replace_invite(call: Call, game_id: str) -> Json:
    """Replace the invite

    For the creator of a waiting game. The old invite stops working.
    """
    return call.show(hosting.replace_invite(call.services, call.account.id, game_id))


@AsCreator("/bots", body=NewBot(), errors=[*_CREATOR_ERRORS, "game_full", "colour_taken", "limit_reached"])
def add_bot(call: Call, game_id: str) -> Json:
    """Give an open seat to a bot

    For the creator of a waiting game. It may also be a seat that was kept for somebody.
    """
    bot = Seat("bot", call.body["colour"], level=call.body["level"])
    return call.show(hosting.seat_bot(call.services, call.account.id, game_id, bot, call.body["seat"]))


@AsPlayer("/abort", Game, query=IncludeQuery(), errors=["game_not_active", "not_abandoned"])
def abort_game(call: Call, game_id: str) -> Json:
    """Abort an abandoned game

    In a game with no clock, after 14 days without a move, for any player but the one on turn.
    """
    return call.show(hosting.abort_abandoned(call.services, call.account.id, game_id))


@AsPlayer("/reactions", body=NewReaction(), status=204, rate="reactions and vacations")
def react(call: Call, game_id: str) -> None:
    """Send a reaction

    Children play here, so there is no free chat. It goes to the players' feeds, and does not change `version`.
    """
    hosting.react(call.services, call.account.id, game_id, call.body["reaction"])
