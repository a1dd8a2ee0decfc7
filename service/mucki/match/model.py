"""`Match` is all that follows from a game's events. `Game` adds what the log must not hold: people and secrets."""

from typing import Any, NamedTuple

from mucki import engine

Json = dict[str, Any]
Event = Json

STATUSES = ("waiting", "active", "finished", "aborted")
UNFINISHED = STATUSES[:2]


class Setup(NamedTuple):
    board: engine.Board
    options: engine.Options
    visibility: str = "private"
    rules_version: int = engine.RULES_VERSION
    hints: bool = True


class Seat(NamedTuple):
    kind: str = "open"
    colour: str | None = None
    # The event with which the occupant sat down. Earlier versions of the game do not show them.
    since: int = 0
    level: str | None = None


class Match(NamedTuple):
    setup: Setup
    commitment: str
    seats: tuple[Seat, ...]
    version: int = 0
    updated_at: str = ""
    status: str = "waiting"
    salt: str | None = None
    draws: int = 0
    state: engine.State | None = None

    @property
    def started(self) -> engine.State:
        assert self.state is not None
        return self.state

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def seat_on_turn(self) -> int | None:
        return self.started.seat if self.status == "active" else None

    @property
    def bot_on_turn(self) -> str | None:
        """The level of the bot that must move, if one must."""
        return self.seats[self.started.seat].level if self.status == "active" else None

    @property
    def turn_key(self) -> tuple[int, int] | None:
        """Changes whenever the turn passes, also from seat to seat within turn 0."""
        return (self.started.turn, self.started.seat) if self.status == "active" else None

    @property
    def open_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == "open"]


class Person(NamedTuple):
    """Who has a seat. `name` is the seat's own; without one the account's name is shown."""

    account: str | None = None
    account_name: str | None = None
    name: str | None = None
    seen_mole: bool = False
    age: int | None = None
    entropy: str = ""


class Game(NamedTuple):
    id: str
    match: Match
    people: tuple[Person, ...]
    secret: str
    invite: str | None
    creator: str | None
    created_at: int

    def seats_of(self, account: str | None) -> list[int]:
        return [seat for seat, person in enumerate(self.people) if account and person.account == account]

    @property
    def account_on_turn(self) -> str | None:
        seat = self.match.seat_on_turn
        return None if seat is None else self.people[seat].account

    @property
    def members(self) -> set[str]:
        """The accounts with a seat, and the creator, who needs none to look after the game."""
        return {account for account in (self.creator, *(person.account for person in self.people)) if account}


class Change(NamedTuple):
    """A game, and the events that made it so."""

    game: Game
    events: list[Event]
    # The events are those of an earlier request with the same Idempotency-Key.
    replayed: bool = False


def replaced(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])
