"""A game's events, and the answers that hold them."""

from typing import Any, get_args

from marshmallow import Schema, fields

from mucki import engine
from mucki.base.http.fields import Choice, Constant, ResponseSchema, Tagged, doc, required, text_field
from mucki.base.http.paging import page_of
from mucki.features.games.schemas.actions import action_field
from mucki.features.games.schemas.games import (
    END_REASON,
    ON_TIMEOUT,
    Clock,
    Game,
    Origin,
    Pile,
    Seat,
    Setup,
    Turn,
)


class Logged(ResponseSchema):
    seq = fields.Integer(metadata=doc("Counts from 1 without gaps. A preview's events have none."))
    time = fields.DateTime(required=True)
    text = text_field()
    state = fields.Nested(
        Game, metadata=doc("Only with `?include=state`: the game after this event, as `?version=` shows it.")
    )


class PositionPlayer(ResponseSchema):
    mole = required(fields.String, "Null before it has a start, and after a resignation.", null=True)
    rank = required(fields.Integer, "Null while racing.", null=True)
    resigned = fields.Boolean(required=True)
    holding_danger = fields.Boolean(required=True)


class PositionCard(ResponseSchema):
    open = required(fields.String, "The sides that it opens to. Null for a danger card.", null=True)
    placed_on_turn = fields.Integer(required=True)


class Position(ResponseSchema):
    """The position at which a game begins. Its fields mean the same as those of a game."""

    starter = fields.Integer(required=True)
    players = required(fields.List, "By seat.", fields.Nested(PositionPlayer))
    cards = required(fields.Dict, "By cell.", fields.String, fields.Nested(PositionCard))
    pile = fields.Nested(Pile, required=True)
    turn = fields.Nested(Turn, required=True)


class CreatedEvent(Logged, Setup):
    """The first event of every game."""

    type = Constant("created")
    clock = fields.Nested(Clock, allow_none=True, metadata=doc("An old event may lack it."))
    hints = fields.Boolean(metadata=doc("An old event may lack it."))
    rated = fields.Boolean(metadata=doc("Only in a rated game."))
    origin = fields.Nested(Origin, metadata=doc("Only if the game begins at a position of another game."))
    position = fields.Nested(Position, metadata=doc("Only with `origin`."))
    commitment = required(fields.String, "The hex SHA-256 of the game's secret.")
    seats = fields.List(fields.Nested(Seat), required=True)


class JoinedEvent(Logged, Seat):
    """An open seat was taken."""

    type = Constant("joined")
    seat = fields.Integer(required=True)


class LeftEvent(Logged):
    """A seat of a waiting game is open again."""

    type = Constant("left")
    seat = fields.Integer(required=True)


class DeclinedEvent(Logged):
    """The player for whom this seat was kept said no."""

    type = Constant("declined")
    seat = fields.Integer(required=True)


class TimeoutEvent(Logged):
    """The person on turn ran out of time. The actions that follow from it are `automatic`."""

    type = Constant("timeout")
    turn = fields.Integer(required=True)
    seat = fields.Integer(required=True)
    outcome = Choice(ON_TIMEOUT, required=True)


class StartedEvent(Logged):
    type = Constant("started")
    starter = fields.Integer(required=True)
    tied = required(fields.List, "The seats between which the lot was drawn; one if there was no tie.", fields.Integer)
    salt = fields.String(required=True)


class ActionEvent(Logged):
    """An accepted action, with all that is needed to narrate it."""

    class Meta(ResponseSchema.Meta):
        include = {"from": fields.String(metadata=doc("Where the mole was, if it moved or left."))}  # noqa: RUF012

    type = Constant("action")
    turn = fields.Integer(required=True)
    seat = fields.Integer(required=True)
    action = action_field(required=True)
    cost = required(fields.Integer, "The points that it took. A draw is paid for when its card is placed.")
    points_left = required(fields.Integer, "0 if the turn ended.")
    turn_ended = required(Choice, "Why the turn ended, if it did.", get_args(engine.TurnEnd), null=True)
    die = fields.Integer(metadata=doc("After a roll."))
    card = fields.String(metadata=doc("After a draw: a shape, or `danger`."))
    automatic = fields.Boolean(metadata=doc("True if the server did it for a person: after a time-out or a deletion."))
    auto_roll = fields.Boolean(metadata=doc("True for a roll that the server made because the player has `auto_roll`."))
    was = fields.String(metadata=doc("The form that a turned or moved tunnel card had."))


class TakenBackEvent(Logged):
    """The position is again that of `to_version`. The events between the two stay in the history, but do not count."""

    type = Constant("taken_back")
    turn = required(fields.Integer, "The turn that goes on.")
    seat = required(fields.Integer, "Who took a move back, and is on turn.")
    to_version = fields.Integer(required=True)


class EndedEvent(Logged):
    """The last event of a game that is over."""

    type = Constant("ended")
    status = Choice(("finished", "aborted"), required=True)
    end_reason = required(fields.String, END_REASON, null=True)
    winner = fields.Integer(required=True, allow_none=True)
    cause = fields.String(metadata=doc("The game's `abort_reason`, if it is aborted. An old event may lack it."))
    ranks = required(fields.List, "By seat.", fields.Integer(allow_none=True))


EVENTS: dict[str, Schema] = {
    "created": CreatedEvent(),
    "joined": JoinedEvent(),
    "left": LeftEvent(),
    "declined": DeclinedEvent(),
    "timeout": TimeoutEvent(),
    "started": StartedEvent(),
    "action": ActionEvent(),
    "taken_back": TakenBackEvent(),
    "ended": EndedEvent(),
}


class OtherEvent(Logged):
    """A type that a later release added. Ignore it."""


def event_field(**options: Any) -> Tagged:
    return Tagged("Event", "type", EVENTS, otherwise=OtherEvent, **options)


class MoveResult(ResponseSchema):
    game = fields.Nested(Game, required=True)
    events = required(
        fields.List,
        "What the move added to the history. That includes the next player's start or roll, if the server made it.",
        event_field(),
    )


class Preview(MoveResult):
    preview = required(fields.Boolean, "Always true: nothing was stored.")


class Record(ResponseSchema):
    format = required(fields.String, "`mucki-record`")
    format_version = required(fields.Integer, "2 if the game has a take-back or an `origin`, and otherwise 1.")
    game = required(fields.Nested, "As somebody without a seat would see it.", Game)
    events = fields.List(event_field(), required=True)


class PlayedTurn(ResponseSchema):
    turn = required(fields.Integer, "Turn 0 also holds all that came before the starts were chosen.")
    seat = required(
        fields.Integer,
        "Who played it or ran out of time. Null in turn 0, and if all it has is resignations.",
        null=True,
    )
    die = fields.Integer(required=True, allow_none=True)
    events = fields.List(event_field(), required=True)
    undone = required(fields.List, "The `seq` of each of these events that was taken back later.", fields.Integer)


EventPage = page_of("EventPage", event_field(), fields.Integer)
TurnPage = page_of("TurnPage", PlayedTurn, fields.Integer)
