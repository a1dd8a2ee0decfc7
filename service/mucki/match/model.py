"""`Match` is all that follows from a game's events. `Game` adds what the log must not hold: people and secrets."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from mucki import engine
from mucki.jsontext import Json

Event = Json

STATUSES = ("waiting", "active", "finished", "aborted")
UNFINISHED = STATUSES[:2]
ABORT_REASONS = {
    "cancelled": "It was called off before the start, or with its tournament, or its creator's account was deleted. "
    "Or it was a rated game with a pupil, and a player was removed from the club.",
    "declined": "The last player who was invited said no.",
    "lapsed": "It waited 14 days for a player, or for the answer to an invitation.",
    "resigned": "A player resigned while the starts were being chosen.",
    "no_show": "A player's time ran out while the starts were being chosen, or they did not open their tournament game "
    "in time.",
    "abandoned": "Nobody moved for 14 days.",
    "deserted": "Every person in the race missed three turns in a row.",
    "settled": "The organiser of its tournament has given it a result.",
    "agreed": "The players agreed to call it off.",
}
# The results that a tournament's organiser can give a game. The first two are wins, in the order of the seats.
SETTLEMENTS = ("first_wins", "second_wins", "draw", "void")
PROPOSAL_TYPES = ("take_back", "pause", "resume", "abort")
PROPOSAL_OUTCOMES = {
    "accepted": "Everybody accepted it, and it has taken effect.",
    "declined": "A player said no.",
    "withdrawn": "The proposer took it back.",
    "overtaken": "The game has moved on, so it no longer applies.",
    "expired": "It was not answered in time.",
}


class Clock(NamedTuple):
    seconds_per_turn: int
    on_timeout: str = "bot"


class Origin(NamedTuple):
    """A position of another game, and that game's version at it. Nothing else is kept of that game."""

    version: int
    position: engine.State


class Setup(NamedTuple):
    board: engine.Board
    options: engine.Options
    visibility: str = "private"
    rules_version: int = engine.RULES_VERSION
    hints: bool = True
    clock: Clock | None = None
    rated: bool = False
    # Set if the game begins at a position, and not on an empty board.
    origin: Origin | None = None

    @property
    def is_fast(self) -> bool:
        """Its players are expected to be online together."""
        return self.clock is not None and self.clock.seconds_per_turn <= 3600


class Seat(NamedTuple):
    kind: str = "open"
    colour: str | None = None
    # The event with which the occupant sat down. Earlier versions of the game do not show them.
    since: int = 0
    level: str | None = None
    # Time-outs since the occupant last moved.
    missed: int = 0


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
    # The person on turn ran out of time, and a bot plays the rest of that turn.
    stand_in: bool = False
    # That of the `ended` event.
    cause: str | None = None
    # For each take-back, in order: the version that it returned to, and the `seq` of its `taken_back` event.
    take_backs: tuple[tuple[int, int], ...] = ()
    # The seat whose steps since its last roll or draw could still be taken back.
    undo_seat: int | None = None

    def is_undone(self, seq: int) -> bool:
        """Whether a take-back has undone that event."""
        return any(to_version < seq < taken_at for to_version, taken_at in self.take_backs)

    @property
    def position(self) -> engine.State:
        """`state`, of a game that has started."""
        assert self.state is not None
        return self.state

    @property
    def turn_count(self) -> int:
        """How many turns the game has had. One that began at a position lacks the turns before that."""
        first = self.setup.origin.position.turn if self.setup.origin else 1
        return self.position.turn - max(first, 1) + 1

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def abort_reason(self) -> str | None:
        """Without a cause, the rules have aborted it, for a resignation in turn 0."""
        if self.status != "aborted" or self.cause:
            return self.cause
        return "no_show" if any(map(self.has_timed_out, self.seats)) else "resigned"

    def has_timed_out(self, seat: Seat) -> bool:
        """Whether it was the clock that made the seat resign."""
        return seat.missed > 0 and self.setup.clock is not None and self.setup.clock.on_timeout == "resign"

    @property
    def dropped_out(self) -> list[int]:
        """The seats that resigned from a game which went on without them."""
        if self.state is None:
            return []
        resigned = sorted((player.rank, seat) for seat, player in enumerate(self.state.players) if player.resigned)
        # Each takes the worst rank that is free, so the last to resign is the first here.
        return [seat for _, seat in (resigned[1:] if self.state.end_reason == "resignation" else resigned)]

    @property
    def placings(self) -> list[int]:
        """By seat, lower is better: those who arrived, then those still racing, then all who resigned alike."""
        last = len(self.seats)
        return [last + 2 if player.resigned else player.rank or last + 1 for player in self.position.players]

    @property
    def seat_on_turn(self) -> int | None:
        return self.position.seat if self.status == "active" else None

    @property
    def bot_on_turn(self) -> str | None:
        """The level of the bot that must move, if one must."""
        if self.status != "active":
            return None
        return "normal" if self.stand_in else self.seats[self.position.seat].level

    @property
    def turn_key(self) -> tuple[int, int] | None:
        """Changes whenever the turn passes, also from seat to seat within turn 0."""
        return (self.position.turn, self.position.seat) if self.status == "active" else None

    @property
    def stint(self) -> tuple[tuple[int, int], bool] | None:
        """Changes when the turn passes, and when a bot takes it over. None unless the game is active."""
        return (key, self.stand_in) if (key := self.turn_key) else None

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
    # The account for which an open seat is kept. `is_bot` is then its, and `name` what it was called at that time.
    invited: str | None = None
    # Counts a running vacation in full.
    vacation_used: int = 0
    vacation_until: int | None = None
    # A bot account. A house bot is no person.
    is_bot: bool = False
    rating_change: int | None = None
    # The account that has said no to a seat which is still open. `name` stays.
    declined: str | None = None
    # Only in a tournament: the player has opened the game, or moved in it.
    present: bool = False
    # The account's setting: the server rolls as soon as its turn begins.
    auto_roll: bool = False
    # The starts that the server tries for this seat, in order. Erased when it is the seat's turn to choose.
    starts: tuple[str, ...] = ()
    # The latest reaction from each other player: their seat, the reaction, and the turn in which it came.
    reactions: tuple[tuple[int, str, int], ...] = ()
    # How many proposals in a row were not accepted, and when the last was made. Kept on the account's first seat.
    failed_proposals: int = 0
    last_proposed_at: int | None = None


class Proposal(NamedTuple):
    """Something that one player asks the others to agree to. It is open until it has an `outcome`."""

    id: str
    type: str
    seat: int
    created_at: int
    expires_at: int
    # The seats whose players have yet to accept.
    waiting_for: tuple[int, ...]
    # Of a pause.
    until: int | None = None
    # Of a take-back: where it returns to, and whether the proposer has seen a die or card that will come again.
    to_version: int | None = None
    saw_chance: bool | None = None
    # It came soon after a different one, and a player who has not seen that one end may confuse the two.
    replaces_another: bool = False
    outcome: str | None = None
    # The seat whose answer or withdrawal ended it, and the turn in which it ended.
    ended_by: int | None = None
    ended_in_turn: int = 0


class Game(NamedTuple):
    id: str
    match: Match
    people: tuple[Person, ...]
    secret: str
    invite: str | None
    creator: str | None
    created_at: int
    deadline: int | None = None
    rematch: str | None = None
    rematch_of: str | None = None
    # In a rematch, the starter is known beforehand.
    fixed_starter: int | None = None
    # Outages from then on have not been made up for in the deadline.
    clock_since: int | None = None
    tournament: str | None = None
    round: int | None = None
    # When the game last moved on, if resignations out of turn have followed. They do not end the wait for a move.
    idle_since: int | None = None
    # While it waits for players, when it is aborted unless somebody joins.
    lapses_at: int | None = None
    # The games of one organiser's tournaments have the same, and their background work queues together.
    job_lane: str | None = None
    # The latest proposal, open or not. Proposals are not events, so they change neither the version nor the record.
    proposal: Proposal | None = None
    paused_until: int | None = None
    # The remaining fields are for a tournament's games. The first is the time that its players have to open it.
    seconds_to_show_up: int | None = None
    # While the tournament is paused, the game has no deadline, and this is the time that is left on its clock.
    time_left: int | None = None
    # One of `SETTLEMENTS`. It counts in the tournament in place of the game's own result.
    settlement: str | None = None
    # The seat whose player the organiser took out of the tournament, which ended the game.
    taken_out: int | None = None

    @property
    def open_proposal(self) -> Proposal | None:
        return self.proposal if self.proposal and not self.proposal.outcome else None

    @property
    def ended_proposal(self) -> Proposal | None:
        """The latest proposal, for a round after it has ended."""
        proposal = self.proposal
        return proposal if proposal and proposal.outcome and self.is_recent(proposal.ended_in_turn) else None

    def accounts_at(self, seats: Iterable[int]) -> set[str]:
        return {account for seat in seats if (account := self.people[seat].account)}

    def must_answer(self, account: str | None) -> bool:
        """Whether an open proposal waits for the account's answer."""
        return bool((proposal := self.open_proposal) and account in self.accounts_at(proposal.waiting_for))

    def is_recent(self, turn: int) -> bool:
        """Whether that turn is at most a round ago, so that every player gets to see what happened in it."""
        return self.match.state is not None and self.match.state.turn <= turn + len(self.people)

    def seats_of(self, account: str | None) -> list[int]:
        return [seat for seat, person in enumerate(self.people) if account and person.account == account]

    def is_racing(self, account: str) -> bool:
        """Whether the game is running, and the account has a mole that has neither arrived nor resigned."""
        match = self.match
        return match.status == "active" and any(seat in match.position.racing for seat in self.seats_of(account))

    @property
    def account_on_turn(self) -> str | None:
        seat = self.match.seat_on_turn
        return None if seat is None or self.match.stand_in else self.people[seat].account

    @property
    def awaited(self) -> set[str]:
        """The players of a running tournament game who have yet to open it."""
        if not (self.tournament and self.match.status == "active"):
            return set()
        return {person.account for person in self.people if person.account and not person.present}

    @property
    def seats_due_to_show_up(self) -> list[int]:
        """The seats whose players must open the game by its deadline. Empty if the deadline is that of a turn."""
        if not (self.seconds_to_show_up and self.match.status == "active"):
            return []
        return [seat for seat, person in enumerate(self.people) if not person.present]

    @property
    def presence(self) -> list[bool | None]:
        """For each seat: True if its player opened the game, False if they had the time and did not, or else None."""
        # A player has had the time if their own time ran out, or the other's while they were not on vacation.
        is_no_show = self.match.abort_reason == "no_show"
        return [
            True if person.present else False if seat.missed or (is_no_show and not person.vacation_until) else None
            for seat, person in zip(self.match.seats, self.people, strict=True)
        ]

    @property
    def won_by_absence(self) -> int | None:
        """In a tournament's game that is over, the seat of the player who came, if the other was absent."""
        if not self.match.is_over or self.settlement or self.match.abort_reason == "cancelled":
            return None
        presence = self.presence
        return presence.index(True) if {*presence} == {True, False} else None

    @property
    def is_held(self) -> bool:
        """Whether its tournament has stopped its clock."""
        return self.time_left is not None and self.match.status == "active"

    @property
    def asked_to_show_up(self) -> set[str]:
        """The awaited players who are not on turn, and so get no `your_turn`."""
        return self.awaited - {self.account_on_turn}

    @property
    def members(self) -> set[str]:
        """The accounts with a seat, and the creator, who needs none to look after the game."""
        return {account for account in (self.creator, *(person.account for person in self.people)) if account}

    @property
    def invited(self) -> set[str]:
        return {person.invited for person in self.people if person.invited}

    @property
    def insiders(self) -> set[str]:
        """Those who may see the game although it is private, and find it in their lists."""
        return self.members | self.invited

    @property
    def audience(self) -> set[str]:
        """Those who are told of it: the insiders, but for those who have dropped out."""
        if not (out := self.match.dropped_out):
            return self.insiders
        still_in = {person.account for seat, person in enumerate(self.people) if seat not in out}
        return self.insiders - ({self.people[seat].account for seat in out} - still_in)

    @property
    def is_seeking(self) -> bool:
        """It waits for players who come by pairing. Every other waiting game has an invite."""
        return self.match.status == "waiting" and self.invite is None

    @property
    def is_failed_search(self) -> bool:
        """It waited for players by pairing, and was cancelled or lapsed before it began."""
        return self.match.is_over and self.match.state is None and self.invite is None

    @property
    def is_listed(self) -> bool:
        """Among the public games. One whose open seats are all kept is of no use in the lobby."""
        match = self.match
        all_kept = match.status == "waiting" and all(self.people[seat].invited for seat in match.open_seats)
        return match.setup.visibility == "public" and not all_kept

    def result_for(self, account: str) -> str | None:
        """None unless it was against somebody else, and was finished, or won before the rest was aborted.

        A game that began at a position has no result, because a player could have chosen a position that is won.
        """
        seats, match = self.seats_of(account), self.match
        was_won = match.is_over and match.state and match.state.winner is not None
        if not (match.status == "finished" or was_won) or len(seats) in (0, len(self.people)) or match.setup.origin:
            return None
        winner, players = self.match.position.winner, self.match.position.players
        if winner in seats:
            return "won"
        return "undecided" if winner is None and not all(players[seat].resigned for seat in seats) else "lost"


class Change(NamedTuple):
    """A game, and the events that made it so."""

    game: Game
    events: list[Event]
    # The events are those of an earlier request with the same Idempotency-Key.
    replayed: bool = False

    @property
    def leaving(self) -> Event | None:
        """The resignation in turn 0 that has aborted the game, if any. The position does not show who resigned."""
        return self.events[-2] if self.game.match.abort_reason in ("resigned", "no_show") else None


def replaced(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without_ages(people: tuple[Person, ...]) -> tuple[Person, ...]:
    return tuple(person._replace(age=None, seen_mole=False) for person in people)
