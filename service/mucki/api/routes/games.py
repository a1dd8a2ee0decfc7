from functools import partial

from flask import Response
from flask_smorest import Blueprint

from mucki.api import streams
from mucki.api.operation import Call, Operation
from mucki.api.schemas import events, games
from mucki.api.schemas.queries import GamePageQuery, GameQuery, MyGamesQuery, NewsQuery, SequenceQuery, VersionQuery
from mucki.match import views
from mucki.match.model import STATUSES, UNFINISHED, Game, Json
from mucki.render.svg import board_svg
from mucki.render.text import board_text
from mucki.usecases import reading

blueprint = Blueprint("games", __name__, url_prefix="/v1", description="Looking at games and their history.")

ReadGame = partial(Operation, blueprint, "GET", scope=None, game_access="visible")


@ReadGame("/games/<game_id>", games.Game, query=GameQuery(), errors=["rate_limited"])
def get_game(call: Call, game_id: str) -> Json:
    """Read a game

    Anyone may read a public game, with or without a token. A private one is not found for those without a seat.
    """

    def is_ready(game: Game) -> bool:
        return (
            "version" in call.query or game.match.is_over or (bool(call.viewer) and game.account_on_turn == call.viewer)
        )

    look = partial(reading.read_game, call.services, call.viewer, game_id, call.query.get("version"))
    return call.show(streams.long_poll(call, game_id, look, is_ready))


@ReadGame("/games/<game_id>/board.txt", query=VersionQuery(), content_type="text/plain")
def get_board_text(call: Call, game_id: str) -> Response:
    """See the board as text

    Also says whose turn it is, the points left and what may be done: all that a player with `curl` needs.
    """
    game = reading.read_game(call.services, call.viewer, game_id, call.query.get("version"))
    return Response(board_text(views.game_view(game, call.viewer, legal_actions=True)), mimetype="text/plain")


@ReadGame("/games/<game_id>/board.svg", query=VersionQuery(), content_type="image/svg+xml")
def get_board_picture(call: Call, game_id: str) -> Response:
    """See the board as a picture

    An SVG that stands alone, with the players and whose turn it is.
    """
    game = reading.read_game(call.services, call.viewer, game_id, call.query.get("version"))
    headers = {"Content-Security-Policy": "default-src 'none'"}
    return Response(board_svg(views.game_view(game, None)), headers=headers, mimetype="image/svg+xml")


@ReadGame("/games/<game_id>/record", events.Record)
def get_record(call: Call, game_id: str) -> Json:
    """Take the game's record

    The whole game as one document. Once the game is over, `mucki verify FILE` checks it with no server.
    """
    return reading.read_record(call.services, call.viewer, game_id)


@ReadGame("/games/<game_id>/events", events.EventPage, query=NewsQuery(), errors=["rate_limited"])
def list_events(call: Call, game_id: str) -> Json:
    """List a game's events

    All that happened, oldest first. The list only ever grows, and the game's `version` is its last `seq`.
    """
    look = partial(reading.read_events, call.services, call.viewer, game_id, call.query["after"], call.query["limit"])
    return streams.long_poll(call, game_id, look, lambda page: bool(page.items))._asdict()


@ReadGame("/games/<game_id>/turns", events.TurnPage, query=SequenceQuery())
def list_turns(call: Call, game_id: str) -> Json:
    """List a game's turns

    The same events, grouped by turn. `limit` counts turns.
    """
    return reading.read_turns(call.services, call.viewer, game_id, call.query["after"], call.query["limit"])._asdict()


@Operation(blueprint, "GET", "/me/games", games.MyGamePage, query=MyGamesQuery())
def list_my_games(call: Call) -> Json:
    """List my games

    Newest first and each whole, so that one call draws a home page.
    """
    query, statuses = call.query, call.query.get("status", STATUSES)
    feed_seq = reading.feed_seq(call.services, call.account.id)  # Before the games, so that it is never ahead of them.
    if query.get("my_turn"):
        page = reading.Page(
            reading.games_waiting_for(call.services, call.account.id) if "active" in statuses else [], None
        )
    else:
        page = reading.list_games(call.services, call.account.id, statuses, query.get("after"), query["limit"])
    return {"items": [call.show(game) for game in page.items], "next": page.next, "feed_seq": feed_seq}


@Operation(blueprint, "GET", "/games", games.GamePage, scope=None, optional_token=True, query=GamePageQuery())
def list_public_games(call: Call) -> Json:
    """List public games

    Newest first. `?status=waiting` is the lobby, and `?status=active` has those to watch. By default, both.
    """
    query = call.query
    page = reading.public_games(call.services, query.get("status", UNFINISHED), query.get("after"), query["limit"])
    return {"items": [call.show(game) for game in page.items], "next": page.next}
