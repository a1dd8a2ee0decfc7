"""The bodies that create and join a game."""

from typing import Any

from marshmallow import ValidationError, fields, post_load, validate, validates_schema

from mucki import engine
from mucki.base import codes
from mucki.base.http.fields import (
    Choice,
    Constant,
    Flag,
    Id,
    Items,
    Name,
    RequestSchema,
    ResponseSchema,
    Tagged,
    Text,
    Whole,
    choose,
    doc,
    required,
)
from mucki.base.http.openapi.additions import EXAMPLE_IDS, Additions
from mucki.base.http.paging import AFTER, LimitQuery, example_page, page_of
from mucki.bots import LEVELS
from mucki.features.accounts.names import check_no_bots_name
from mucki.features.games.schemas.document import EXAMPLE_INVITE
from mucki.features.games.schemas.fields import Cell
from mucki.features.games.schemas.games import ON_TIMEOUT, VISIBILITIES, Board
from mucki.jsontext import Json
from mucki.match.model import Clock, Match, Setup
from mucki.match.seating import RATED_SEATS
from mucki.match.timing import with_clock_if_rated
from mucki.words import Words

MAX_SECONDS_PER_TURN = 30 * 24 * 3600
_DEFAULT = engine.Options()


class Row(Text):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return super()._deserialize(value, attr, data).upper()


class CustomBoard(RequestSchema):
    rows = Items(
        Row(16, 4), 4, 16, required=True, metadata=doc("Top row first: `.` soil, `#` rock, `S` start, `F` finish.")
    )


class BoardField(fields.Field[Any]):
    """Gives a built-in board's name, or a custom board's rows."""

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, str):
            return choose(value, engine.BOARDS)
        if not isinstance(value, dict):
            raise ValidationError(Words('Must be the name of a built-in board, or {"rows": [...]}.'))
        rows = CustomBoard().load(value)["rows"]
        try:
            engine.make_board(rows)
        except engine.InvalidSetup as error:
            raise ValidationError(error.args[0]) from None
        return rows

    def to_openapi(self, converter: Any) -> dict[str, Any]:
        return {
            "oneOf": [{"type": "string", "enum": list(engine.BOARDS)}, converter.resolve_nested_schema(CustomBoard)]
        }


class TunnelCounts(RequestSchema):
    straight = Whole(0, engine.TUNNEL_CARDS)
    curve = Whole(0, engine.TUNNEL_CARDS)
    tee = Whole(0, engine.TUNNEL_CARDS)
    cross = Whole(0, engine.TUNNEL_CARDS)


class NewTunnelMix(TunnelCounts):
    """How many of the 10 tunnel cards have each shape. A shape that is left out has none."""

    @post_load
    def complete(self, data: dict[str, int], **_: Any) -> dict[str, int]:
        try:
            return engine.make_mix(data)._asdict()
        except engine.InvalidSetup as error:
            raise ValidationError(error.args[0]) from None


def _option(name: str, description: str) -> Choice:
    return Choice(engine.CHOICES[name], load_default=getattr(_DEFAULT, name), metadata=doc(description))


class NewOptions(RequestSchema):
    variant = _option("variant", "Danger cards: one for each player, none (`junior`) or all six (`expert`).")
    finish = _option("finish", "Whether the first arrival ends the game, or all play on for their places.")
    late_danger = _option("late_danger", "What happens to a danger card that is drawn after points were spent.")
    max_turns = Whole(engine.MIN_TURNS, engine.MAX_TURNS, load_default=_DEFAULT.max_turns)
    tunnels = fields.Nested(NewTunnelMix, load_default=_DEFAULT.tunnels._asdict)


class NewClock(RequestSchema):
    seconds_per_turn = Whole(2, MAX_SECONDS_PER_TURN, required=True, metadata=doc("A day or more brings vacations."))
    on_timeout = Choice(
        ON_TIMEOUT, load_default="bot", metadata=doc("A bot plays that one turn, or the player resigns.")
    )


class Entropy(RequestSchema):
    entropy = Text(
        64,
        0,
        load_default=None,
        validate=validate.Regexp(
            r"^[A-Za-z0-9]*$", error=Words("Must be letters from A to Z and digits, and nothing else.")
        ),
        metadata=doc("Mixed into every die and card, so that the server cannot have chosen them."),
    )


class SeatWishes(Entropy):
    """What a player can ask for on taking any seat."""

    # Without a default, which would change the hashes of the requests that are stored under an Idempotency-Key.
    starts = Items(
        Cell("A start of the board."),
        0,
        16,
        metadata=doc(
            "When it is this seat's turn to choose a start, the server takes the first of these that is free. "
            "If none is, the player chooses as usual."
        ),
    )


class Player(SeatWishes):
    name = Name(
        validate=check_no_bots_name,
        load_default=None,
        metadata=doc("The seat's own name. Without one, the account's is shown."),
    )
    colour = Choice(engine.COLOURS, load_default=None, metadata=doc("By default the first that is free."))
    seen_mole = Flag(load_default=False, metadata=doc("Whoever alone has seen a real mole starts, unless it is rated."))
    age = Whole(0, 150, load_default=None, metadata=doc("Else the youngest starts. Never shown; erased at the start."))


def without_age(seat: dict[str, Any]) -> dict[str, Any]:
    """There are so few ages that a request's hash would give its own away, long after the start has erased it."""
    return seat | {"age": None, "seen_mole": False} if "age" in seat else seat


class MySeat(Player):
    kind = Constant("me")


class OpenSeat(RequestSchema):
    kind = Constant("open")


class InvitedSeat(RequestSchema):
    """Challenges a player that the caller knows."""

    kind = Constant("invited")
    account = Id(required=True)


class Removal(RequestSchema):
    account = Id(load_default=None, metadata=doc("Whom to remove. Prefer it to `seat`, as a seat can change hands."))
    seat = Whole(
        0,
        engine.MAX_PLAYERS - 1,
        load_default=None,
        metadata=doc("Without `account`, whoever has this seat now is removed. With it, that account must have it."),
    )

    @validates_schema
    def _check_one_is_given(self, data: Json, **_: Any) -> None:
        if data["account"] is None and data["seat"] is None:
            raise ValidationError(Words("Must name the account to remove."), "account")


class Bot(RequestSchema):
    level = Choice(LEVELS, load_default="normal", metadata=doc("`easy` suits a five-year-old."))
    colour = Choice(engine.COLOURS, load_default=None)


class NewBot(Bot):
    seat = Whole(0, engine.MAX_PLAYERS - 1, load_default=None, metadata=doc("By default the first open one."))


class BotSeat(Bot):
    kind = Constant("bot")


SEATS = {"me": MySeat(), "open": OpenSeat(), "bot": BotSeat(), "invited": InvitedSeat()}


class Terms(RequestSchema):
    board = BoardField(load_default="garden")
    clock = fields.Nested(
        NewClock, load_default=None, metadata=doc("By default no time limit, or three days a turn if it is rated.")
    )
    options = fields.Nested(NewOptions, load_default=lambda: NewOptions().load({}))
    # Without a default, which would change the hashes of the requests that are stored under an Idempotency-Key.
    rated = Flag(
        metadata=doc(
            "Its result changes its players' ratings. It has a built-in board, one seat for each account, no house "
            "bot and no hints. It always has a clock, and whoever runs out of time resigns. The starter is drawn by "
            "lot, and leaving in turn 0 costs rating."
        )
    )

    @post_load(pass_original=True)
    def hold_to_rated(self, data: dict[str, Any], sent: dict[str, Any], **_: Any) -> dict[str, Any]:
        """What was sent must fit a rated game, and what was left out is made to."""
        if not data.get("rated"):
            return data
        clock, kinds = data["clock"], [seat["kind"] for seat in data.get("seats", ())]
        for field, is_against, advice in (
            ("board", not isinstance(data["board"], str), Words("A rated game needs a built-in board.")),
            ("hints", sent.get("hints"), Words("A rated game has no hints.")),
            ("seats", "bot" in kinds or kinds.count("me") > 1, RATED_SEATS),
            (
                "clock",
                clock and "on_timeout" in sent["clock"] and clock["on_timeout"] != "resign",
                Words("In a rated game, whoever runs out of time resigns."),
            ),
        ):
            if is_against:
                raise ValidationError(advice, field)
        return data | {"hints": False, "clock": clock and clock | {"on_timeout": "resign"}}


def setup_of(terms: dict[str, Any], visibility: str) -> Setup:
    options = terms["options"]
    setup = Setup(
        engine.make_board(terms["board"]),
        engine.Options(**{**options, "tunnels": engine.make_mix(options["tunnels"])}),
        visibility,
        hints=terms.get("hints", True),
        clock=Clock(**terms["clock"]) if terms["clock"] else None,
        rated=terms.get("rated", False),
    )
    return with_clock_if_rated(setup)


def check_board_has_room(terms: dict[str, Any], players: int) -> None:
    try:
        engine.check_players(engine.make_board(terms["board"]), players)
    except engine.InvalidSetup as error:
        raise ValidationError(error.args[0], "board") from None


class PastPosition(RequestSchema):
    game = Id(required=True, metadata=doc("A finished game that the caller may see."))
    version = Whole(1, required=True, metadata=doc("A version at which that game was active."))


class NewGame(Terms):
    # Without a default, which would change the hashes of the requests that are stored under an Idempotency-Key.
    origin = fields.Nested(
        PastPosition,
        data_key="from",
        allow_none=True,
        metadata=doc(
            "Begins at that position, with that game's board and options, and with new dice and cards. `seats` must "
            "be as many as it had. By default, the caller takes the seat on turn and `normal` bots take the others. "
            "The new game counts in no results or ratings."
        ),
    )
    visibility = Choice(VISIBILITIES, load_default="private", metadata=doc("Anybody may read and join a public game."))
    hints = Flag(load_default=True, metadata=doc("Whether players may ask for a hint."))
    seats = Items(
        Tagged("NewSeat", "kind", SEATS),
        engine.MIN_PLAYERS,
        engine.MAX_PLAYERS,
        load_default=lambda: [SEATS[kind].load({"kind": kind}) for kind in ("me", "open")],
        metadata=doc("By default one `me` and one `open`. Several `me` seats share a device."),
    )

    @validates_schema
    def check_seats(self, data: dict[str, Any], **_: Any) -> None:
        colours = [seat["colour"] for seat in data["seats"] if seat.get("colour")]
        if len(set(colours)) < len(colours):
            raise ValidationError(Words("Two seats have the same colour. Give each its own."), "seats")
        invited = [seat["account"] for seat in data["seats"] if seat["kind"] == "invited"]
        if len(set(invited)) < len(invited):
            raise ValidationError(Words("Two seats invite the same player. Give each one seat."), "seats")
        check_board_has_room(data, len(data["seats"]))

    @post_load(pass_original=True)
    def fit_to_position(self, data: dict[str, Any], sent: dict[str, Any], **_: Any) -> dict[str, Any]:
        """With `from`, the default seats depend on the position, so they are left empty here."""
        if not data.get("origin"):
            return data
        if given := sorted(sent.keys() & {"board", "options"}):
            raise ValidationError(Words("Comes from the game in `from`. Leave it out."), given[0])
        if data.get("rated"):
            raise ValidationError(Words("A game that begins at a position cannot be rated."), "rated")
        return data if "seats" in sent else data | {"seats": []}


def default_seats(match: Match) -> list[Json]:
    """The seats of a game that begins at this position: the caller on turn, and bots for the other moles."""
    kinds = ("me" if seat == match.seat_on_turn else "bot" for seat in range(len(match.seats)))
    return [SEATS[kind].load({"kind": kind}) for kind in kinds]


class Invite(Text):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return codes.canonical(super()._deserialize(value, attr, data))


class JoinByInvite(Player):
    another_seat = Flag(load_default=False, metadata=doc("Takes a seat although the caller has one."))


class Join(JoinByInvite):
    invite = Invite(
        100, 0, load_default=None, metadata=doc("Needed for a private game. Case and dashes do not matter.")
    )


class BoardQuery(LimitQuery):
    after = Choice(engine.BOARDS, metadata=AFTER)


class BoardDraft(RequestSchema):
    """What an editor has so far, however wrong."""

    rows = Items(Row(200, 0), 0, 200, required=True, metadata=doc("As for a custom board."))
    tunnels = fields.Nested(TunnelCounts, load_default=_DEFAULT.tunnels._asdict)


class BoardVerdict(ResponseSchema):
    fault = required(fields.String, "In words, why no game can be played on it. Null if one can.", null=True)
    max_players = required(fields.Integer, "How many can play on it. 0 with a fault.")


BoardPage = page_of("BoardPage", Board)


def describe(additions: Additions) -> None:
    own_game = doc("With `not_found` for an invite: the id of its game, which waits no more, if it is the caller's.")
    additions.more_fields["Problem"]["game"] = fields.String(metadata=own_game)
    additions.examples |= {
        "BoardPage": example_page(*({"name": name, "rows": list(rows)} for name, rows in engine.BOARDS.items())),
        "BoardDraft": {"rows": list(engine.BOARDS["garden"])},
        "BoardVerdict": {"fault": None, "max_players": 4},
        "NewGame": {"board": "garden", "seats": [{"kind": "me", "seen_mole": True}, {"kind": "open"}]},
        "Join": {"invite": EXAMPLE_INVITE, "age": 7},
        "JoinByInvite": {"starts": ["c1", "e1"]},
        "SeatWishes": {"entropy": "molehill42"},
        "Removal": {"account": EXAMPLE_IDS[1]},
        "NewBot": {"level": "easy"},
    }
