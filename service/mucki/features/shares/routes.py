from functools import partial

from flask import Response

from mucki.base import codes
from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY, LinkQuery
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.origins import own_origin
from mucki.base.http.pages import HTML
from mucki.base.http.paging import ShortListQuery, page_of_short_list
from mucki.base.http.problems import LIMIT_REACHED
from mucki.features.games.access import SEATED, shared
from mucki.features.games.opening import WATCHED
from mucki.features.shares import schemas, service
from mucki.features.web_game.files import front_page
from mucki.jsontext import Json
from mucki.match import views
from mucki.match.model import Game
from mucki.render.standing import standing
from mucki.words import Words

ROUTES = Routes(Tag("shares", "Showing a game to others."), "")
AsPlayer = partial(Operation, ROUTES, scope="play", access=SEATED)
_SHARES = "/v1/games/<game_id>/shares"


@AsPlayer(
    "POST",
    _SHARES,
    schemas.NewShare,
    body=EMPTY,
    for_pupils=False,
    status=201,
    idempotent=True,
    rate=Rate(Words("shares"), 60),
    errors=[LIMIT_REACHED],
)
def share_game(call: Call, game: Game) -> Response:
    """Share a game

    Whoever has the code can watch this game, and sees colours in place of names. A repeat of the `Idempotency-Key` gets
    a new code, and the first stops working. One that a token of the scope `play` makes is revoked with that token.
    """
    return service.create(call.ctx, call.caller, call.key, game, own_origin(call.environ, call.ctx.settings)).answer()


@AsPlayer("GET", _SHARES, schemas.SharePage, scope="read", query=ShortListQuery(), watchable=True)
def list_shares(call: Call, game: Game) -> Json:
    """List a game's shares

    Those of all its players, in the order of their ids, and without their codes.
    """
    return page_of_short_list(service.list_all(call.ctx, game), call.query)


@AsPlayer("DELETE", f"{_SHARES}/<share_id>", status=204)
def revoke_share(call: Call, game: Game, share_id: str) -> None:
    """Revoke a share

    Any player who has not resigned from a running game may revoke any. Its streams end.
    """
    service.revoke(call.ctx, call.caller.id, game, share_id)


@Operation(
    ROUTES,
    "GET",
    "/watch/<game_id>",
    scope=None,
    access=WATCHED._replace(admit=shared),
    query=LinkQuery(),
    content_type=HTML,
)
def watch_game(call: Call, game: Game) -> Response:
    """Open a share's link

    The web game, for watching. Its Open Graph tags give a chat app a preview with the board as it is now.
    """
    origin, code = own_origin(call.environ, call.ctx.settings), codes.canonical(call.credentials.code or "")
    read = call.translator.translate
    return front_page(
        {
            "mucki-route": f"watch/{game.id}",
            "mucki-share": code,
            "robots": "noindex",
            "og:type": "website",
            "og:title": read(Words("Watch a game of Mucki Maulwurf")),
            "og:description": read(standing(views.game_view(game))),
            "og:url": service.watch_url(origin, game.id, code),
            "og:image": f"{origin}/v1/games/{game.id}/board.png?share={code}&version={game.match.version}",
            "og:image:alt": read(Words("The board")),
            "twitter:card": "summary_large_image",
        }
    )
