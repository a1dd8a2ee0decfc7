from functools import partial

from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.problems import LIMIT_REACHED
from mucki.features.accounts.routes import TELLING_OTHERS
from mucki.features.games.answers import show
from mucki.features.games.problems import COLOUR_TAKEN, GAME_FULL, GAME_NOT_WAITING, RATED_GAME
from mucki.features.games.schemas import games
from mucki.features.games.schemas.query_strings import IncludeQuery
from mucki.features.seating import hosting
from mucki.features.seating.access import CREATOR, INVITED, SEATED_OR_INVITED
from mucki.features.seating.schemas import NewBot, Removal
from mucki.jsontext import Json
from mucki.match.model import Game, Seat

ROUTES = Routes(Tag("hosting", "Leaving a waiting game, and managing its seats."), "/v1/games/<game_id>")
WhileWaiting = partial(Operation, ROUTES, "POST", scope="play", body=EMPTY, errors=[GAME_NOT_WAITING])
AsCreator = partial(WhileWaiting, response=games.Game, access=CREATOR, query=IncludeQuery())


@WhileWaiting("/leave", access=SEATED_OR_INVITED, status=204)
def leave_game(call: Call, game: Game) -> None:
    """Leave a waiting game

    All your seats become open. If you created it, the next person takes it over; with nobody left it is cancelled.
    It also declines an invitation.
    """
    hosting.leave(call.ctx, call.caller.id, game)


@WhileWaiting("/decline", access=INVITED, status=204)
def decline_game(call: Call, game: Game) -> None:
    """Decline an invitation

    The table is told. If nobody else is still invited, the game is aborted as `declined`.
    """
    hosting.leave(call.ctx, call.caller.id, game)


@AsCreator("/remove", body=Removal(), errors=[GAME_NOT_WAITING, hosting.NOT_AT_TABLE])
def remove_player(call: Call, game: Game) -> Json:
    """Remove somebody from a waiting game

    For its creator. All that player's seats become open, also kept ones, and they cannot come back to this game.
    """
    return show(call, hosting.remove(call.ctx, game, call.body["account"], call.body["seat"]))


@AsCreator("/cancel")
def cancel_game(call: Call, game: Game) -> Json:
    """Cancel a waiting game

    For its creator. The game is aborted, which also withdraws its invitations.
    """
    return show(call, hosting.cancel(call.ctx, game))


@AsCreator("/invite", rate=TELLING_OTHERS, errors=[GAME_NOT_WAITING, hosting.PAIRED_GAME])
def replace_invite(call: Call, game: Game) -> Json:
    """Replace the invite

    For the creator of a waiting game. The old invite stops working. A game from pairing has none.
    """
    return show(call, hosting.replace_invite(call.ctx, game))


@AsCreator("/bots", body=NewBot(), errors=[GAME_NOT_WAITING, GAME_FULL, COLOUR_TAKEN, RATED_GAME, LIMIT_REACHED])
def add_bot(call: Call, game: Game) -> Json:
    """Give an open seat to a bot

    For the creator of a waiting game. It may also be a seat that was kept for somebody.
    """
    bot = Seat("bot", call.body["colour"], level=call.body["level"])
    return show(call, hosting.seat_bot(call.ctx, game, bot, call.body["seat"]))
