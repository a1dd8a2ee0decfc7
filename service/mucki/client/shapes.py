"""The answers' types. They are plain dicts, so fields that a later server adds do no harm."""

from typing import Any, NotRequired, TypedDict

Action = TypedDict(
    "Action",
    {
        "type": str,
        "at": NotRequired[str],
        "from": NotRequired[str],
        "to": NotRequired[str],
        "open": NotRequired[str],
        "seat": NotRequired[int],
        "version": NotRequired[int],
        "cost": NotRequired[int],
    },
)
# Their fields depend on their `type`, and new types may come.
Event = dict[str, Any]
FeedItem = dict[str, Any]


class Account(TypedDict):
    id: str
    name: str
    scope: str


class Session(Account):
    token: str


class NewAccount(Session):
    recovery_code: str


class Board(TypedDict):
    name: str | None
    rows: list[str]


class Player(TypedDict):
    seat: int
    kind: str
    level: NotRequired[str | None]
    account: str | None
    name: str | None
    colour: str | None
    mole: str | None
    rank: int | None
    resigned: bool
    holding_danger: bool


class Card(TypedDict):
    kind: str
    open: str | None
    placed_on_turn: int
    protected: bool


class Turn(TypedDict):
    number: int
    seat: int
    phase: str
    die: int | None
    points: int
    drawn: str | None


class Fairness(TypedDict):
    commitment: str
    salt: str | None
    secret: str | None


class Game(TypedDict):
    id: str
    status: str
    end_reason: str | None
    winner: int | None
    version: int
    visibility: str
    invite: str | None
    created_at: str
    updated_at: str
    deadline: str | None
    my_seats: list[int]
    my_turn: bool
    rematch: str | None
    board: Board
    options: dict[str, Any]
    players: list[Player]
    starter: int | None
    cards: dict[str, Card]
    pile: dict[str, int]
    turn: Turn | None
    fairness: Fairness
    legal_actions: list[Action]  # Not in the games of a list.


class MoveResult(TypedDict):
    game: Game
    events: list[Event]


class Hint(TypedDict):
    version: int
    actions: list[Action]
    why: str
    motive: str
