from functools import partial

from flask import Response

from mucki import engine
from mucki.base.http.call import Call
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.paging import page_of_fixed_list
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOR_PUPILS, NOT_FOUND, invalid
from mucki.features.accounts import word_list
from mucki.features.games.access import SEATED
from mucki.features.games.answers import answer, show
from mucki.features.games.problems import (
    ALREADY_JOINED,
    COLOUR_TAKEN,
    GAME_FULL,
    GAME_NOT_FINISHED,
    GAME_NOT_WAITING,
    NOT_AVAILABLE,
    RATED_GAME,
)
from mucki.features.games.schemas import games
from mucki.features.games.schemas.query_strings import IncludeQuery
from mucki.features.seating import positions, service
from mucki.features.seating.access import BAD_INVITE, BY_INVITE, JOINABLE, JOINABLE_BY_INVITE
from mucki.features.seating.admitting import LOBBY_CLOSED
from mucki.features.seating.schemas import (
    BoardDraft,
    BoardPage,
    BoardQuery,
    BoardVerdict,
    Join,
    JoinByInvite,
    NewGame,
    SeatWishes,
    default_seats,
    setup_of,
    without_age,
)
from mucki.jsontext import Json
from mucki.match.model import Game, Person, Seat
from mucki.match.seating import Occupant
from mucki.words import Words

ROUTES = Routes(Tag("seating", "Creating a game, and getting a seat in one."))

NEW_GAMES = Rate(Words("new games"), 1200)
_LOCATION = {"Location": "The game's address."}
Joining = partial(
    Operation,
    ROUTES,
    "POST",
    response=games.Game,
    scope="play",
    query=IncludeQuery(),
    idempotent=True,
    redact=without_age,
    errors=[NOT_FOR_PUPILS, ALREADY_JOINED, GAME_FULL, COLOUR_TAKEN, GAME_NOT_WAITING, RATED_GAME, LIMIT_REACHED],
)


@Operation(ROUTES, "GET", "/boards", BoardPage, scope=None, optional_token=True, query=BoardQuery())
def list_boards(call: Call) -> Json:
    """List the built-in boards

    A built-in board never changes under its name.
    """
    boards = [{"name": name, "rows": rows} for name, rows in engine.BOARDS.items()]
    return page_of_fixed_list(boards, "name", call.query)


@Operation(
    ROUTES,
    "POST",
    "/boards/check",
    BoardVerdict,
    scope=None,
    optional_token=True,
    body=BoardDraft(),
    in_a_write=False,
    rate=Rate(Words("checks of boards"), 1200),
)
def check_board(call: Call) -> Json:
    """Check a custom board

    For an editor: judges a board and its tunnel cards as creating a game would, and stores nothing.
    """
    try:
        board = engine.make_board(call.body["rows"])
        engine.check_players(board, engine.MIN_PLAYERS)
        engine.make_mix(call.body["tunnels"])
    except engine.InvalidSetup as error:
        return {"fault": call.translator.translate(error.args[0]), "max_players": 0}
    return {"fault": None, "max_players": min(len(board.starts), engine.MAX_PLAYERS)}


@Operation(
    ROUTES,
    "POST",
    "/games",
    games.Game,
    scope="play",
    query=IncludeQuery(),
    body=NewGame(),
    status=201,
    idempotent=True,
    redact=lambda body: body | {"seats": list(map(without_age, body["seats"]))},
    rate=NEW_GAMES,
    headers=_LOCATION,
    errors=[NOT_FOR_PUPILS, LOBBY_CLOSED, NOT_FOUND, GAME_NOT_FINISHED, NOT_AVAILABLE, LIMIT_REACHED],
)
def create_game(call: Call) -> Response:
    """Create a game

    Every field is optional: an empty body gives a private game for you and one friend, who joins with its `invite`.
    The game starts as soon as no seat is open. An `invited` seat challenges a player that you know. The game is aborted
    as `lapsed` if they do not answer within 14 days, or if nobody joins for that long. With `from`, the game begins at
    a position of a finished game.
    """
    seats, setup = call.body["seats"], setup_of(call.body, call.body["visibility"])
    if origin := call.body.get("origin"):
        past = positions.find(call, origin["game"], origin["version"])
        seats, setup = positions.seats_at(past, seats or default_seats(past)), positions.setup_at(past, setup)
    occupants = [
        _occupant(call, seat["kind"], seat, setup.board, f"seats.{number}.") for number, seat in enumerate(seats)
    ]
    change = service.create_game(call.ctx, call.caller.id, call.key, setup, occupants)
    return answer(change, show(call, change.game), 201)


@Operation(
    ROUTES,
    "GET",
    "/invites/<code>",
    games.Game,
    scope=None,
    optional_token=True,
    query=IncludeQuery(),
    access=BY_INVITE,
    watchable=True,
    wrong_code=[NOT_FOUND],
)
def get_invite(call: Call, game: Game) -> Json:
    """Look up an invite

    Shows the waiting game, so the code is all that a friend needs. Case and dashes do not matter. A game with a
    pupil is found only by the members of their club.
    """
    call.holds_code = True
    return show(call, game)


@Joining("/invites/<code>/join", access=JOINABLE_BY_INVITE, body=JoinByInvite(), wrong_code=[NOT_FOUND])
def join_by_invite(call: Call, game: Game) -> Response:
    """Join a game by its invite

    The same as joining it by its id, for a friend who has only the invite.
    """
    return join_game(call, game)


@Joining("/games/<game_id>/join", access=JOINABLE, body=Join(), wrong_code=[BAD_INVITE, NOT_FOUND])
def join_game(call: Call, game: Game) -> Response:
    """Join a game

    Takes the seat that is kept for the caller, or else the first open one. Only `invite` is needed, and only for a
    private game to which the caller is not invited.
    """
    body = call.body
    occupant = _occupant(call, "me", body, game.match.setup.board)
    change = service.join_game(call.ctx, call.caller.id, call.key, game, occupant, body["another_seat"])
    return answer(change, show(call, change.game))


@Operation(
    ROUTES,
    "POST",
    "/games/<game_id>/rematch",
    games.Game,
    scope="play",
    access=SEATED,
    query=IncludeQuery(),
    body=SeatWishes(),
    status=201,
    idempotent=True,
    rate=NEW_GAMES,
    headers=_LOCATION,
    errors=[NOT_FOR_PUPILS, service.GAME_NOT_OVER, GAME_FULL, NOT_AVAILABLE, LIMIT_REACHED],
)
def rematch(call: Call, game: Game) -> Response:
    """Play again

    Creates a game for the same table, and invites the others, as a challenge does. They join it, or make this call too.
    The seat after the previous starter's starts. Asking again invites anew whoever has declined. If the
    rematch has been played already, the call goes on to the rematch after that one. The rematch of a game with an
    `origin` begins at the same position.
    """
    starts = _starts(call.body, game.match.setup.board)
    caller = Person(call.caller.id, entropy=call.body["entropy"] or "", starts=starts)
    change = service.rematch(call.ctx, call.caller.id, call.key, game, caller)
    return answer(change, show(call, change.game), 201)


def _starts(seat: Json, board: engine.Board, path: str = "") -> tuple[str, ...]:
    starts = tuple(seat.get("starts", ()))
    if not set(starts) <= set(board.starts):
        advice = Words("Must be starts of this board: {cells}.").format(cells=", ".join(sorted(board.starts)))
        raise invalid({f"{path}starts": [advice]})
    return starts


def _occupant(call: Call, kind: str, seat: Json, board: engine.Board, path: str = "") -> Occupant:
    """`path` says where the seat is in the request's body, for an error."""
    if kind == "open":
        return Seat(), Person()
    if kind == "invited":
        return Seat(), Person(invited=seat["account"])
    if kind == "bot":
        return Seat("bot", seat["colour"], level=seat["level"]), Person()
    caller, name = call.caller, seat["name"]
    if name not in (None, caller.name):
        caller.check_no_pupil()
        word_list.check(call.ctx, name=name)
    name = None if caller.pupil_of else name
    person = Person(caller.id, caller.name, name, seat["seen_mole"], seat["age"], seat["entropy"] or "")
    return Seat("human", seat["colour"]), person._replace(is_bot=caller.is_bot, starts=_starts(seat, board, path))
