from flask import Response
from flask_smorest import Blueprint

from mucki import engine
from mucki.api.operation import Call, Operation
from mucki.api.schemas import games as schemas
from mucki.api.schemas.queries import BoardQuery, IncludeQuery
from mucki.api.schemas.setup import Entropy, Join, NewGame
from mucki.match.model import Clock, Json, Person, Seat, Setup
from mucki.match.seating import Place
from mucki.store.tokens import Caller
from mucki.usecases import tables

blueprint = Blueprint("tables", __name__, url_prefix="/v1", description="Creating a game, and getting a seat in one.")


@Operation(blueprint, "GET", "/boards", schemas.BoardPage, scope=None, optional_token=True, query=BoardQuery())
def list_boards(call: Call) -> Json:
    """List the built-in boards

    A built-in board never changes under its name.
    """
    names = list(engine.BOARDS)
    rest = names[names.index(call.query["after"]) + 1 :] if "after" in call.query else names
    page = rest[: call.query["limit"]]
    items = [{"name": name, "rows": engine.BOARDS[name]} for name in page]
    return {"items": items, "next": page[-1] if page != rest else None}


@Operation(
    blueprint,
    "POST",
    "/games",
    schemas.Game,
    scope="play",
    query=IncludeQuery(),
    body=NewGame(),
    status=201,
    idempotent=True,
    rate="new games",
    errors=["limit_reached"],
)
def create_game(call: Call) -> Response:
    """Create a game

    Every field is optional: an empty body gives a private game for you and one friend, who joins with its `invite`.
    The game starts as soon as no seat is open.
    """
    body, options = call.body, call.body["options"]
    setup = Setup(
        engine.make_board(body["board"]),
        engine.Options(**{**options, "tunnels": engine.make_mix(options["tunnels"])}),
        body["visibility"],
        hints=body["hints"],
        clock=Clock(**body["clock"]) if body["clock"] else None,
    )
    places = [_place(call.account, seat["kind"], seat) for seat in body["seats"]]
    change = tables.create_game(call.services, call.account.id, call.key, setup, places)
    return call.answer(change, call.show(change.game), 201)


@Operation(
    blueprint,
    "GET",
    "/invites/<code>",
    schemas.Game,
    scope=None,
    optional_token=True,
    query=IncludeQuery(),
    takes_code=True,
    errors=["not_found"],
)
def get_invite(call: Call, code: str) -> Json:
    """Look up an invite

    Shows the waiting game, so the code is all that a friend needs. Case and dashes do not matter.
    """
    return call.show(tables.find_invite(call.services, code))


@Operation(
    blueprint,
    "POST",
    "/games/<game_id>/join",
    schemas.Game,
    scope="play",
    game_access="joinable",
    query=IncludeQuery(),
    body=Join(),
    idempotent=True,
    takes_code=True,
    errors=["bad_invite", "already_joined", "game_full", "colour_taken", "game_not_waiting", "limit_reached"],
)
def join_game(call: Call, game_id: str) -> Response:
    """Join a game

    Takes the first open seat. Only `invite` is needed, and only for a private game.
    """
    body = call.body
    place = _place(call.account, "me", body)
    change = tables.join_game(
        call.services, call.account.id, call.key, game_id, body["invite"], place, body["another_seat"]
    )
    return call.answer(change, call.show(change.game))


@Operation(
    blueprint,
    "POST",
    "/games/<game_id>/rematch",
    schemas.Game,
    scope="play",
    game_access="seated",
    query=IncludeQuery(),
    body=Entropy(),
    status=201,
    idempotent=True,
    rate="new games",
    errors=["game_not_over", "game_full", "limit_reached"],
)
def rematch(call: Call, game_id: str) -> Response:
    """Play again

    Creates a game for the same table, and invites the others through their feeds. Their call joins that game. The seat
    after the previous starter's starts.
    """
    change = tables.rematch(call.services, call.account.id, call.key, game_id, call.body["entropy"] or "")
    return call.answer(change, call.show(change.game), 201)


def _place(account: Caller, kind: str, seat: Json) -> Place:
    if kind == "open":
        return Seat(), Person()
    if kind == "bot":
        return Seat("bot", seat["colour"], level=seat["level"]), Person()
    person = Person(account.id, account.name, seat["name"], seat["seen_mole"], seat["age"], seat["entropy"] or "")
    return Seat("human", seat["colour"]), person
