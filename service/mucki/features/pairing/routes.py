from flask import Response

from mucki.base.http.call import Call
from mucki.base.http.operation import Operation, Routes
from mucki.base.http.problems import LIMIT_REACHED
from mucki.features.games.answers import answer, show
from mucki.features.games.problems import GAME_FULL
from mucki.features.games.schemas import games
from mucki.features.games.schemas.query_strings import IncludeQuery
from mucki.features.pairing import service
from mucki.features.pairing.schemas import Pairing
from mucki.features.seating import routes as seating
from mucki.features.seating.admitting import LOBBY_CLOSED, check_lobby
from mucki.features.seating.schemas import setup_of

ROUTES = Routes(seating.ROUTES.tag)


@Operation(
    ROUTES,
    "POST",
    "/pairings",
    games.Game,
    scope="play",
    for_pupils=False,
    query=IncludeQuery(),
    body=Pairing(),
    status=201,
    other_statuses={200: "The caller has joined a game, or was waiting in it already."},
    idempotent=True,
    rate=seating.NEW_GAMES,
    errors=[LOBBY_CLOSED, GAME_FULL, LIMIT_REACHED],
)
def pair(call: Call) -> Response:
    """Play someone

    Joins the oldest waiting pairing with the same terms, or else starts one. The game is private, has no invite and is
    not in the lobby. Asking again while it waits gives the same game. A game with an hour or less per turn is offered
    only while its creator is here: they hold a stream or a long poll, or have read the game or asked again in the last
    30 seconds. A pairing lapses if nobody joins it or asks for it again for 14 days. One that never began is removed 30
    days after its end.
    """
    check_lobby(call.ctx)
    body = call.body
    setup, entropy = setup_of(body, "private"), body["entropy"] or ""
    change = service.pair(call.ctx, call.caller, call.key, setup, body["players"], body["bots"], entropy)
    is_new = any(event["type"] == "created" for event in change.events)
    return answer(change, show(call, change.game), 201 if is_new else 200)
