"""A game as answers show it."""

from typing import get_args

from marshmallow import fields

from mucki import engine
from mucki.base.http.fields import Answer, Choice, about, given, text_field
from mucki.base.http.openapi.problem import open_list
from mucki.base.http.paging import page_of
from mucki.bots import LEVELS
from mucki.features.games.schemas.actions import action_field
from mucki.features.games.schemas.fields import Cell, Form
from mucki.match.model import ABORT_REASONS, STATUSES

VISIBILITIES = ("private", "public")
ON_TIMEOUT = ("bot", "resign")
KINDS = ("human", "bot", "open")
END_REASON = f"What happened last, once finished: {', '.join(get_args(engine.EndReason))}. More may come."


def abort_reason() -> fields.String:
    return fields.String(
        required=True, allow_none=True, metadata=open_list("Null unless it is aborted.", ABORT_REASONS)
    )


class Board(Answer):
    name = given(fields.String, "Null for a custom board.", null=True)
    rows = given(fields.List, "Top row first: `.` soil, `#` rock, `S` start, `F` finish.", fields.String)


class TunnelMix(Answer):
    straight = fields.Integer(required=True)
    curve = fields.Integer(required=True)
    tee = fields.Integer(required=True)
    cross = fields.Integer(required=True)


class Pile(TunnelMix):
    """How many of each card are left. The pile has no order."""

    danger = fields.Integer(required=True)


class Options(Answer):
    variant = Choice(engine.CHOICES["variant"], required=True)
    finish = Choice(engine.CHOICES["finish"], required=True)
    late_danger = Choice(engine.CHOICES["late_danger"], required=True)
    max_turns = fields.Integer(required=True)
    tunnels = fields.Nested(TunnelMix, required=True)


class Clock(Answer):
    seconds_per_turn = fields.Integer(required=True)
    on_timeout = Choice(ON_TIMEOUT, required=True)


class Setup(Answer):
    visibility = Choice(VISIBILITIES, required=True)
    board = fields.Nested(Board, required=True)
    options = fields.Nested(Options, required=True)
    rules_version = given(fields.Integer, "The version of the rules that the game began under.")
    clock = fields.Nested(Clock, allow_none=True)
    hints = fields.Boolean(metadata=about("Whether players may ask for a hint."))
    rated = fields.Boolean(metadata=about("Whether its result changes its players' ratings."))


class Seat(Answer):
    kind = Choice(KINDS, required=True)
    colour = given(Choice, "Null for an open seat.", engine.COLOURS, null=True)
    level = Choice(LEVELS, allow_none=True, metadata=about("A bot's."))


class SeatVacation(Answer):
    until = given(fields.DateTime, "The seat is away if this lies ahead.", null=True)
    seconds_left = given(fields.Integer, "What is left beyond `until`.")


class Player(Seat):
    seat = given(fields.Integer, "From 0, in the order of play.")
    account = given(fields.String, "The id of the person's account.", null=True)
    name = given(fields.String, "Text that a user wrote: escape it.", null=True)
    bot = given(fields.Boolean, "A house bot or a bot account. Mark it.")
    invited = given(fields.String, "The account for which this open seat is kept.", null=True)
    invited_name = given(fields.String, "Its name when it was invited. Shown only at the table.", null=True)
    declined_name = given(fields.String, "Who has said no to this open seat. Likewise shown only there.", null=True)
    vacation = fields.Nested(
        SeatVacation, metadata=about("Only in games with a day or more per turn. As it is now, also with `?version=`.")
    )
    mole = Cell("Null before it has a start, and after a resignation.", allow_none=True)
    rank = given(fields.Integer, "Null while racing.", null=True)
    resigned = fields.Boolean(required=True)
    timed_out = given(fields.Boolean, "It was the clock that made them resign.")
    holding_danger = given(fields.Boolean, "Holds a danger card, which becomes `drawn` with their next roll.")
    rating_change = given(
        fields.Integer,
        "Null unless the game is rated, and was either finished, or left by this player in turn 0.",
        null=True,
    )


class Card(Answer):
    kind = Choice(("tunnel", "danger"), required=True)
    open = Form("The sides that it opens to. Null for a danger card.", allow_none=True)
    placed_on_turn = given(fields.Integer, "When it was last laid or moved.")
    protected = given(fields.Boolean, "It cannot be moved in this turn.")


class Turn(Answer):
    number = given(fields.Integer, "Starts are chosen in turn 0.")
    seat = fields.Integer(required=True)
    phase = Choice(get_args(engine.Phase), required=True)
    die = given(fields.Integer, "Null before the roll.", null=True)
    points = given(fields.Integer, "What is left to spend.")
    drawn = given(Choice, "The card that waits to be placed.", engine.Pile._fields, null=True)


class Fairness(Answer):
    commitment = given(fields.String, "The hex SHA-256 of `secret`.")
    salt = given(fields.String, "The seats' entropy, joined by commas. Null until the start.", null=True)
    secret = given(fields.String, "Null until the game is over.", null=True)


class GameRound(Answer):
    id = given(fields.String, "The tournament's.")
    round = given(fields.Integer, "From 1.")


class Game(Setup):
    id = fields.String(required=True)
    status = Choice(STATUSES, required=True)
    end_reason = given(fields.String, END_REASON, null=True)
    abort_reason = abort_reason()
    winner = given(fields.Integer, "The seat with rank 1.", null=True)
    version = given(fields.Integer, "The `seq` of the last event.")
    invite = given(
        fields.String, "Shown to the players of a waiting game; if it is private, not to a `read` token.", null=True
    )
    created_at = fields.DateTime(required=True)
    updated_at = given(fields.DateTime, "The time of the last event.")
    my_seats = given(fields.List, "The caller's seats.", fields.Integer)
    my_turn = given(fields.Boolean, "The game waits for the caller.")
    can_abort = given(fields.Boolean, "The caller's `POST /v1/games/{id}/abort` would be accepted now.")
    rematch = given(fields.String, "The next game's id.", null=True)
    rematch_of = given(fields.String, "The id of the game before.", null=True)
    tournament = given(fields.Nested, "Null unless a tournament has made it.", GameRound, null=True)
    creator = given(fields.String, "The account that looks after the game while it waits.", null=True)
    deadline = given(fields.DateTime, "When the person on turn runs out of time, their vacation included.", null=True)
    lapses_at = fields.DateTime(
        allow_none=True, metadata=about("While it waits, when it is aborted as `lapsed` unless somebody joins.")
    )
    players = fields.List(fields.Nested(Player), required=True)
    starter = given(fields.Integer, "The seat that plays turn 1. Null until the start.", null=True)
    cards = given(fields.Dict, "The cards on the board, by cell.", fields.String, fields.Nested(Card))
    pile = fields.Nested(Pile, required=True)
    turn = given(fields.Nested, "Null unless the game is active.", Turn, null=True)
    fairness = fields.Nested(Fairness, required=True)
    legal_actions = fields.List(action_field(), metadata=about("Only with `?include=legal_actions`."))
    text = text_field()


class LegalActions(Answer):
    version = fields.Integer(required=True)
    seat = given(fields.Integer, "The seat on turn. Null unless the game is active.", null=True)
    actions = given(fields.List, "Each can be posted as it is. `resign` is not listed.", action_field())


class OwnSeat(Answer):
    """What a player said on sitting down, and no game shows."""

    game = fields.String(required=True)
    seat = fields.Integer(required=True)
    age = given(fields.Integer, "Erased at the start.", null=True)
    seen_mole = given(fields.Boolean, "Erased likewise.")
    entropy = given(fields.String, "Part of the game's `salt` from the start on.")


class Results(Answer):
    """Games against somebody else, bots included, that were finished, or won before the rest was aborted."""

    won = fields.Integer(required=True)
    lost = fields.Integer(required=True)
    undecided = given(fields.Integer, "Ended at the turn limit with no winner.")


GamePage = page_of("GamePage", Game)
MyGamePage = page_of("MyGamePage", Game, feed_seq=given(fields.Integer, "Following the feed from here misses nothing."))
