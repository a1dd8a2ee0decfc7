"""A game as answers show it."""

from typing import get_args

from marshmallow import fields

from mucki import engine
from mucki.base.http.fields import Choice, ResponseSchema, doc, required, text_field
from mucki.base.http.openapi.problem import open_list
from mucki.base.http.paging import page_of
from mucki.bots import LEVELS
from mucki.features.games.schemas.actions import action_field
from mucki.features.games.schemas.fields import Cell, Form
from mucki.match.model import ABORT_REASONS, PROPOSAL_OUTCOMES, PROPOSAL_TYPES, STATUSES

VISIBILITIES = ("private", "public")
ON_TIMEOUT = ("bot", "resign")
KINDS = ("human", "bot", "open")
END_REASON = f"What happened last, once finished: {', '.join(get_args(engine.EndReason))}. More may come."


def abort_reason() -> fields.String:
    return fields.String(
        required=True, allow_none=True, metadata=open_list("Null unless it is aborted.", ABORT_REASONS)
    )


class Board(ResponseSchema):
    name = required(fields.String, "Null for a custom board.", null=True)
    rows = required(fields.List, "Top row first: `.` soil, `#` rock, `S` start, `F` finish.", fields.String)


class TunnelMix(ResponseSchema):
    straight = fields.Integer(required=True)
    curve = fields.Integer(required=True)
    tee = fields.Integer(required=True)
    cross = fields.Integer(required=True)


class Pile(TunnelMix):
    """How many of each card are left. The pile has no order."""

    danger = fields.Integer(required=True)


class Options(ResponseSchema):
    variant = Choice(engine.CHOICES["variant"], required=True)
    finish = Choice(engine.CHOICES["finish"], required=True)
    late_danger = Choice(engine.CHOICES["late_danger"], required=True)
    max_turns = fields.Integer(required=True)
    tunnels = fields.Nested(TunnelMix, required=True)


class Clock(ResponseSchema):
    seconds_per_turn = fields.Integer(required=True)
    on_timeout = Choice(ON_TIMEOUT, required=True)


class Setup(ResponseSchema):
    visibility = Choice(VISIBILITIES, required=True)
    board = fields.Nested(Board, required=True)
    options = fields.Nested(Options, required=True)
    rules_version = required(fields.Integer, "The version of the rules that the game began under.")
    clock = required(fields.Nested, "Null if there is no time limit.", Clock, null=True)
    hints = required(fields.Boolean, "Whether players may ask for a hint.")
    rated = required(fields.Boolean, "Whether its result changes its players' ratings.")


class Seat(ResponseSchema):
    kind = Choice(KINDS, required=True)
    colour = required(Choice, "Null for an open seat.", engine.COLOURS, null=True)
    level = Choice(LEVELS, allow_none=True, metadata=doc("Only for a bot."))


class SeatVacation(ResponseSchema):
    until = required(fields.DateTime, "The seat is away if this lies ahead.", null=True)
    seconds_left = required(fields.Integer, "What is left beyond `until`.")


class Player(Seat):
    seat = required(fields.Integer, "From 0, in the order of play.")
    level = required(Choice, "Null unless it is a house bot.", LEVELS, null=True)
    account = required(fields.String, "The id of the person's account.", null=True)
    name = required(fields.String, "Text that a user wrote: escape it.", null=True)
    bot = required(fields.Boolean, "A house bot or a bot account. Mark it.")
    invited = required(fields.String, "The account for which this open seat is kept.", null=True)
    invited_name = required(fields.String, "Its name when it was invited. Shown only at the table.", null=True)
    declined = required(fields.String, "The account that has said no to this seat. Shown only at the table.", null=True)
    declined_name = required(fields.String, "Its name when it said no. Shown only at the table.", null=True)
    vacation = fields.Nested(
        SeatVacation, metadata=doc("Only in games with a day or more per turn. As it is now, also with `?version=`.")
    )
    mole = Cell("Null before it has a start, and after a resignation.", allow_none=True)
    rank = required(fields.Integer, "Null while racing.", null=True)
    resigned = fields.Boolean(required=True)
    timed_out = required(fields.Boolean, "It was the clock that made them resign.")
    holding_danger = required(fields.Boolean, "Holds a danger card, which becomes `drawn` with their next roll.")
    rating_change = required(
        fields.Integer,
        "Null unless the game is rated, and was either finished, or left by this player in turn 0.",
        null=True,
    )


class Card(ResponseSchema):
    kind = Choice(("tunnel", "danger"), required=True)
    open = Form("The sides that it opens to. Null for a danger card.", allow_none=True)
    placed_on_turn = required(fields.Integer, "When it was last laid or moved.")
    protected = required(fields.Boolean, "It cannot be moved in this turn.")


class Turn(ResponseSchema):
    number = required(fields.Integer, "Starts are chosen in turn 0.")
    seat = fields.Integer(required=True)
    phase = Choice(get_args(engine.Phase), required=True)
    die = required(fields.Integer, "Null before the roll.", null=True)
    points = required(fields.Integer, "What is left to spend.")
    drawn = required(Choice, "The card that waits to be placed.", engine.Pile._fields, null=True)


class Fairness(ResponseSchema):
    commitment = required(fields.String, "The hex SHA-256 of `secret`.")
    salt = required(fields.String, "The seats' entropy, joined by commas. Null until the start.", null=True)
    secret = required(fields.String, "Null until the game is over.", null=True)


class GameSettlement(ResponseSchema):
    result = required(fields.String, "`win`, `draw` or `void`.")
    winner = required(fields.Integer, "With `win`, the seat.", null=True)


class GameRound(ResponseSchema):
    id = required(fields.String, "The tournament's.")
    round = required(fields.Integer, "From 1.")
    paused = required(fields.Boolean, "The organiser has stopped the clock, so `deadline` is null. Moves are allowed.")
    awaited = required(
        fields.List,
        "With `seconds_to_show_up`, the seats whose players must open the game by `deadline`. The first turn's own "
        "time begins when this is empty.",
        fields.Integer,
    )
    settlement = required(
        fields.Nested,
        "The result that the organiser gave it. In the tournament, it counts in place of the game's own.",
        GameSettlement,
        null=True,
    )
    taken_out = required(fields.Integer, "The seat whose player the organiser took out during the game.", null=True)
    won_by_absence = required(
        fields.Integer,
        "Once the game is over: the seat that wins in the tournament because the other player was absent.",
        null=True,
    )


class Proposal(ResponseSchema):
    id = fields.String(required=True)
    type = required(fields.String, f"One of {', '.join(PROPOSAL_TYPES)}. More may come.")
    seat = required(fields.Integer, "Who made it.")
    created_at = fields.DateTime(required=True)
    expires_at = required(fields.DateTime, "When it ends if it has not been answered.")
    waiting_for = required(fields.List, "The seats that have yet to accept. Empty once it has ended.", fields.Integer)
    until = required(fields.DateTime, "For a pause: when it is to end.", null=True)
    to_version = required(fields.Integer, "For a take-back: the version whose position it returns to.", null=True)
    saw_chance = required(
        fields.Boolean,
        "For a take-back: the proposer has seen a die or a card that will come again. Tell those who must accept.",
        null=True,
    )
    outcome = fields.String(
        required=True, allow_none=True, metadata=open_list("Null while it is open.", PROPOSAL_OUTCOMES)
    )
    ended_by = required(fields.Integer, "The seat whose answer or withdrawal ended it.", null=True)


class ReceivedReaction(ResponseSchema):
    seat = required(fields.Integer, "Who sent it.")
    reaction = required(fields.String, "As in `POST /v1/games/{id}/reactions`.")


class Origin(ResponseSchema):
    version = required(fields.Integer, "The other game's version at the position. That game is not named.")


class Game(Setup):
    id = fields.String(required=True)
    origin = required(fields.Nested, "Null unless it began at a position of another game.", Origin, null=True)
    status = Choice(STATUSES, required=True)
    end_reason = required(fields.String, END_REASON, null=True)
    abort_reason = abort_reason()
    winner = required(fields.Integer, "The seat with rank 1.", null=True)
    version = required(fields.Integer, "The `seq` of the last event.")
    invite = required(
        fields.String, "Shown to the players of a waiting game; if it is private, not to a `read` token.", null=True
    )
    created_at = fields.DateTime(required=True)
    updated_at = required(fields.DateTime, "The time of the last event.")
    my_seats = required(fields.List, "The caller's seats.", fields.Integer)
    my_turn = required(fields.Boolean, "The game waits for the caller.")
    can_abort = required(fields.Boolean, "The caller's `POST /v1/games/{id}/abort` would be accepted now.")
    can_propose = required(fields.List, "The types of proposal that the game allows the caller.", fields.String)
    proposal = required(fields.Nested, "The open proposal.", Proposal, null=True)
    last_proposal = required(
        fields.Nested, "The latest proposal with its `outcome`, for a round after it has ended.", Proposal, null=True
    )
    reactions = required(
        fields.List, "Each other player's latest reaction to the caller, for a round.", fields.Nested(ReceivedReaction)
    )
    rematch = required(fields.String, "The next game's id.", null=True)
    rematch_of = required(fields.String, "The id of the game before.", null=True)
    tournament = required(fields.Nested, "Null unless a tournament has made it.", GameRound, null=True)
    creator = required(fields.String, "The account that looks after the game while it waits.", null=True)
    deadline = required(
        fields.DateTime, "When the person on turn runs out of time, with any vacation or pause.", null=True
    )
    paused_until = required(fields.DateTime, "When the agreed pause ends. Null without one.", null=True)
    lapses_at = required(
        fields.DateTime, "While it waits, when it is aborted as `lapsed` unless somebody joins.", null=True
    )
    players = fields.List(fields.Nested(Player), required=True)
    starter = required(fields.Integer, "The seat that plays turn 1. Null until the start.", null=True)
    cards = required(fields.Dict, "The cards on the board, by cell.", fields.String, fields.Nested(Card))
    pile = fields.Nested(Pile, required=True)
    turn = required(fields.Nested, "Null unless the game is active.", Turn, null=True)
    fairness = fields.Nested(Fairness, required=True)
    legal_actions = fields.List(action_field(), metadata=doc("Only with `?include=legal_actions`."))
    text = text_field()


class LegalActions(ResponseSchema):
    version = fields.Integer(required=True)
    seat = required(fields.Integer, "The seat on turn. Null unless the game is active.", null=True)
    actions = required(fields.List, "Each can be posted as it is. `resign` is not listed.", action_field())


class OwnSeat(ResponseSchema):
    """What is stored about a player's seat, and no game shows."""

    game = fields.String(required=True)
    seat = fields.Integer(required=True)
    age = required(fields.Integer, "Erased at the start.", null=True)
    seen_mole = required(fields.Boolean, "Erased likewise.")
    entropy = required(fields.String, "Part of the game's `salt` from the start on.")
    starts = required(fields.List, "Erased when it is the seat's turn to choose.", fields.String)
    failed_proposals = fields.Integer(metadata=doc("How many in a row were not accepted. Erased when the game ends."))
    last_proposed_at = fields.DateTime(metadata=doc("Only with `failed_proposals`."))


class Results(ResponseSchema):
    """Games against somebody else, bots included, that were finished, or won before the rest was aborted.

    A game that began at a position does not count.
    """

    won = fields.Integer(required=True)
    lost = fields.Integer(required=True)
    undecided = required(fields.Integer, "Ended at the turn limit with no winner.")


GamePage = page_of("GamePage", Game)
MyGamePage = page_of(
    "MyGamePage", Game, feed_seq=required(fields.Integer, "Following the feed from here misses nothing.")
)
