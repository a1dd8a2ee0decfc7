# Generated from openapi.yaml by `.venv/bin/python scripts/generate_types.py`. Do not edit.

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict


class NewAccount(TypedDict):
    id: str
    """The account's id."""
    name: str
    """The account's name."""
    bot: bool
    """It is a bot account."""
    pupil_of: str | None
    """The id of the club that looks after it. Null unless it is a pupil."""
    scope: Literal["read", "play", "account"]
    """The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all."""
    token: str
    """Send it as `Authorization: Bearer TOKEN`. It is shown only once."""
    recovery_code: str
    """Signs in on any device. It is shown only once, so write it down."""


class PastRating(TypedDict):
    number: int
    """After which of the account's rated games, from 1."""
    date: str
    """In UTC."""
    value: int


class Opponent(TypedDict):
    games: int
    won: int
    lost: int
    id: str
    """The account's id."""
    name: str
    """Text that a user wrote: escape it."""
    bot: bool
    """A bot account. Mark it."""


class Block(TypedDict):
    id: str
    """The account's id."""
    name: str | None
    """As the caller saw it when they made the block. Null if they could not."""
    bot: bool
    """A bot account. Mark it."""
    created_at: str


class Session(TypedDict):
    id: str
    """The account's id."""
    name: str
    """The account's name."""
    bot: bool
    """It is a bot account."""
    pupil_of: str | None
    """The id of the club that looks after it. Null unless it is a pupil."""
    scope: Literal["read", "play", "account"]
    """The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all."""
    token: str
    """Send it as `Authorization: Bearer TOKEN`. It is shown only once."""


class Vacation(TypedDict):
    until: str | None
    """When it ends at the latest. A seat with fewer days left is back sooner."""
    games: list[str]
    """The ids of the games whose clock it stops, or lets run again."""
    ends: dict[str, str | None]
    """By the id of each running game with vacations, when it ends there. Null where the clock runs."""


class AnalysedPlayer(TypedDict):
    seat: int
    luck: float
    """The sum over its turns."""
    loss: float
    """The sum over its turns."""
    best_turn: int | None
    """Of its own `best` and `good` turns, the one of most `merit`."""


class Board(TypedDict):
    name: str | None
    """Null for a custom board."""
    rows: list[str]
    """Top row first: `.` soil, `#` rock, `S` start, `F` finish."""


class Card(TypedDict):
    kind: Literal["tunnel", "danger"]
    open: Literal["NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW", "NESW"] | None
    """The sides that it opens to. Null for a danger card."""
    placed_on_turn: int
    """When it was last laid or moved."""
    protected: bool
    """It cannot be moved in this turn."""


class Clock(TypedDict):
    seconds_per_turn: int
    on_timeout: Literal["bot", "resign"]


class ClubAdmittedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["club_admitted"]
    club: str
    """The club's id."""


class ClubApplicantNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["club_applicant"]
    club: str
    """The club's id."""


class ClubClosedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["club_closed"]
    club: str
    """The club's id."""


class ClubLeaderNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["club_leader"]
    club: str
    """The club's id."""


class ClubMemberNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["club_member"]
    club: str
    """The club's id."""


class ClubRefusedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["club_refused"]
    club: str
    """The club's id."""


class ClubRemovedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["club_removed"]
    club: str
    """The club's id."""


class EmailNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["email"]
    change: str
    """`confirmed`, `unsubscribed`, or `refused` by the mail server. More may come."""


class Fairness(TypedDict):
    commitment: str
    """The hex SHA-256 of `secret`."""
    salt: str | None
    """The seats' entropy, joined by commas. Null until the start."""
    secret: str | None
    """Null until the game is over."""


class Origin(TypedDict):
    version: int
    """The other game's version at the position. That game is not named."""


class Pile(TypedDict):
    straight: int
    curve: int
    tee: int
    cross: int
    danger: int


class Proposal(TypedDict):
    id: str
    type: str
    """One of take_back, pause, resume, abort. More may come."""
    seat: int
    """Who made it."""
    created_at: str
    expires_at: str
    """When it ends if it has not been answered."""
    waiting_for: list[int]
    """The seats that have yet to accept. Empty once it has ended."""
    until: str | None
    """For a pause: when it is to end."""
    to_version: int | None
    """For a take-back: the version whose position it returns to."""
    saw_chance: bool | None
    """For a take-back: the proposer has seen a die or a card that will come again. Tell those who must accept."""
    outcome: str | None
    """
    Null while it is open. More may come.

    - `accepted`: Everybody accepted it, and it has taken effect.
    - `declined`: A player said no.
    - `withdrawn`: The proposer took it back.
    - `overtaken`: The game has moved on, so it no longer applies.
    - `expired`: It was not answered in time.
    """
    ended_by: int | None
    """The seat whose answer or withdrawal ended it."""


class Rating(TypedDict):
    value: int
    """1500 at first. Whoever is 400 ahead wins about ten games for each that they lose."""
    games: int
    """The rated games that it rests on."""
    provisional: bool
    """It has under 20 games, or under 5 different opponents."""


class ReceivedReaction(TypedDict):
    seat: int
    """Who sent it."""
    reaction: str
    """As in `POST /v1/games/{id}/reactions`."""


class RecoveryCodeReplacedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["recovery_code_replaced"]


class Results(TypedDict):
    won: int
    lost: int
    undecided: int
    """Ended at the turn limit with no winner."""


class Score(TypedDict):
    games: int
    won: int
    lost: int


class SignedInByMailNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["signed_in_by_mail"]


class TournamentAbortedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["tournament_aborted"]
    tournament: str
    """Its id."""


class TournamentCorrectedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["tournament_corrected"]
    tournament: str
    """Its id."""
    round: int


class TournamentEnteredNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["tournament_entered"]
    tournament: str
    """Its id."""


class TournamentFinishedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["tournament_finished"]
    tournament: str
    """Its id."""


class TournamentPausedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["tournament_paused"]
    tournament: str
    """Its id."""


class TournamentRestNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["tournament_rest"]
    tournament: str
    """Its id."""
    round: int


class TournamentResumedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["tournament_resumed"]
    tournament: str
    """Its id."""


class TournamentRoundNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["tournament_round"]
    tournament: str
    """Its id."""
    round: int


class TournamentRoundOverNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["tournament_round_over"]
    tournament: str
    """Its id."""
    round: int


class TournamentWithdrawnNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["tournament_withdrawn"]
    tournament: str
    """Its id."""
    absent: NotRequired[bool]
    """True if that is for not opening its game."""


class Turn(TypedDict):
    number: int
    """Starts are chosen in turn 0."""
    seat: int
    phase: Literal["choose_start", "roll", "act", "place_tunnel", "place_danger"]
    die: int | None
    """Null before the roll."""
    points: int
    """What is left to spend."""
    drawn: Literal["straight", "curve", "tee", "cross", "danger"] | None
    """The card that waits to be placed."""


class VacationEndedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["vacation_ended"]


class WebhookDisabledNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["webhook_disabled"]
    webhook: str
    """Its id."""


class ChooseStartAction(TypedDict):
    type: Literal["choose_start"]
    at: str
    """The start."""
    version: NotRequired[int]
    """The game's version as the player saw it. If the game has moved on: 409."""
    cost: NotRequired[int]
    """The points that it takes, as the legal actions give it. Ignored when posted."""


class DrawAction(TypedDict):
    type: Literal["draw"]
    version: NotRequired[int]
    """The game's version as the player saw it. If the game has moved on: 409."""
    cost: NotRequired[int]
    """The points that it takes, as the legal actions give it. Ignored when posted."""


class GameSettlement(TypedDict):
    result: str
    """`win`, `draw` or `void`."""
    winner: int | None
    """With `win`, the seat."""


MoveDangerAction = TypedDict(
    "MoveDangerAction",
    {
        "type": Literal["move_danger"],
        "from": str,
        "to": str,
        "version": NotRequired[int],
        "cost": NotRequired[int],
    },
)


MoveTunnelAction = TypedDict(
    "MoveTunnelAction",
    {
        "type": Literal["move_tunnel"],
        "from": str,
        "to": str,
        "open": Literal["NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW", "NESW"],
        "version": NotRequired[int],
        "cost": NotRequired[int],
    },
)


class PassUnderAction(TypedDict):
    type: Literal["pass_under"]
    to: str
    """The cell beyond the other mole."""
    version: NotRequired[int]
    """The game's version as the player saw it. If the game has moved on: 409."""
    cost: NotRequired[int]
    """The points that it takes, as the legal actions give it. Ignored when posted."""


class PlaceDangerAction(TypedDict):
    type: Literal["place_danger"]
    at: str
    """An empty cell."""
    version: NotRequired[int]
    """The game's version as the player saw it. If the game has moved on: 409."""
    cost: NotRequired[int]
    """The points that it takes, as the legal actions give it. Ignored when posted."""


class PlaceTunnelAction(TypedDict):
    type: Literal["place_tunnel"]
    at: str
    """An empty cell."""
    open: Literal["NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW", "NESW"]
    """How it lies."""
    version: NotRequired[int]
    """The game's version as the player saw it. If the game has moved on: 409."""
    cost: NotRequired[int]
    """The points that it takes, as the legal actions give it. Ignored when posted."""


class ResignAction(TypedDict):
    type: Literal["resign"]
    seat: NotRequired[int]
    """Needed where the caller races with several seats."""
    version: NotRequired[int]
    """The game's version as the player saw it. If the game has moved on: 409."""
    cost: NotRequired[int]
    """The points that it takes, as the legal actions give it. Ignored when posted."""


class RollAction(TypedDict):
    type: Literal["roll"]
    version: NotRequired[int]
    """The game's version as the player saw it. If the game has moved on: 409."""
    cost: NotRequired[int]
    """The points that it takes, as the legal actions give it. Ignored when posted."""


class RotateAction(TypedDict):
    type: Literal["rotate"]
    at: str
    """Where it lies."""
    open: Literal["NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW", "NESW"]
    """Its new form."""
    version: NotRequired[int]
    """The game's version as the player saw it. If the game has moved on: 409."""
    cost: NotRequired[int]
    """The points that it takes, as the legal actions give it. Ignored when posted."""


class RunAction(TypedDict):
    type: Literal["run"]
    to: str
    """A neighbouring cell."""
    version: NotRequired[int]
    """The game's version as the player saw it. If the game has moved on: 409."""
    cost: NotRequired[int]
    """The points that it takes, as the legal actions give it. Ignored when posted."""


class SeatVacation(TypedDict):
    until: str | None
    """The seat is away if this lies ahead."""
    seconds_left: int
    """What is left beyond `until`."""


class TunnelMix(TypedDict):
    straight: int
    curve: int
    tee: int
    cross: int


class Seat(TypedDict):
    kind: Literal["human", "bot", "open"]
    colour: Literal["red", "blue", "green", "yellow"] | None
    """Null for an open seat."""
    level: NotRequired[Literal["easy", "normal", "hard", "master"] | None]
    """Only for a bot."""


class PositionCard(TypedDict):
    open: str | None
    """The sides that it opens to. Null for a danger card."""
    placed_on_turn: int


class PositionPlayer(TypedDict):
    mole: str | None
    """Null before it has a start, and after a resignation."""
    rank: int | None
    """Null while racing."""
    resigned: bool
    holding_danger: bool


class Account(TypedDict):
    id: str
    """The account's id."""
    name: str
    """The account's name."""
    bot: bool
    """It is a bot account."""
    pupil_of: str | None
    """The id of the club that looks after it. Null unless it is a pupil."""
    scope: Literal["read", "play", "account"]
    """The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all."""
    created_at: str
    """When it signed up."""
    listed: bool
    """Anybody may see its profile, challenge it, and find it on the leaderboard."""
    auto_roll: bool
    """The server rolls for it as soon as its turn begins. Off by default."""
    language: str
    """That of its mails."""
    time_zone: str | None
    """An IANA name, such as `Europe/Paris`. Times in words are given in it. Shown only to a token with the scope `account`."""
    recovery_code_check: str | None
    """The first 8 hex digits of the recovery code's SHA-256, by which a device knows whether the code that it shows still holds. Shown only to a token with the scope `account`."""
    rating: Rating
    vacation_until: str | None
    """Null unless it is on vacation."""
    email: str | None
    """Shown only to a token with the scope `account`."""
    email_confirmed: bool
    email_notices: bool
    """The address is confirmed, and has not unsubscribed."""
    sign_in_email: str | None
    """`email`, if it is confirmed for signing in. Otherwise set it again."""
    email_refused: bool
    """The mail server would not take the last mail. Check the address."""
    email_delayed: bool
    """The last attempt to send a mail failed, through no fault of the address."""
    email_available: bool
    """Whether this server sends mail."""


class Place(TypedDict):
    rank: int
    id: str
    name: str
    rating: Rating


class Profile(TypedDict):
    id: str
    """The account's id."""
    name: str
    """Text that a user wrote: escape it."""
    bot: bool
    """A bot account. Mark it."""
    rating: Rating
    results: Results
    score: Score
    blocked: bool
    """The caller has blocked them. The other way round is never shown."""


class OnlineBot(TypedDict):
    id: str
    """The account's id."""
    name: str
    """Text that a user wrote: escape it."""
    bot: bool
    """A bot account. Mark it."""
    rating: Rating


Action: TypeAlias = (
    ChooseStartAction
    | RollAction
    | DrawAction
    | PlaceTunnelAction
    | PlaceDangerAction
    | RotateAction
    | MoveTunnelAction
    | MoveDangerAction
    | RunAction
    | PassUnderAction
    | ResignAction
)


class GameRound(TypedDict):
    id: str
    """The tournament's."""
    round: int
    """From 1."""
    paused: bool
    """The organiser has stopped the clock, so `deadline` is null. Moves are allowed."""
    awaited: list[int]
    """With `seconds_to_show_up`, the seats whose players must open the game by `deadline`. The first turn's own time begins when this is empty."""
    settlement: GameSettlement | None
    """The result that the organiser gave it. In the tournament, it counts in place of the game's own."""
    taken_out: int | None
    """The seat whose player the organiser took out during the game."""
    won_by_absence: int | None
    """Once the game is over: the seat that wins in the tournament because the other player was absent."""


class Options(TypedDict):
    variant: Literal["standard", "junior", "expert"]
    finish: Literal["first", "all"]
    late_danger: Literal["hold", "place_now"]
    max_turns: int
    tunnels: TunnelMix


class Player(TypedDict):
    kind: Literal["human", "bot", "open"]
    colour: Literal["red", "blue", "green", "yellow"] | None
    """Null for an open seat."""
    level: Literal["easy", "normal", "hard", "master"] | None
    """Null unless it is a house bot."""
    seat: int
    """From 0, in the order of play."""
    account: str | None
    """The id of the person's account."""
    name: str | None
    """Text that a user wrote: escape it."""
    bot: bool
    """A house bot or a bot account. Mark it."""
    invited: str | None
    """The account for which this open seat is kept."""
    invited_name: str | None
    """Its name when it was invited. Shown only at the table."""
    declined: str | None
    """The account that has said no to this seat. Shown only at the table."""
    declined_name: str | None
    """Its name when it said no. Shown only at the table."""
    vacation: NotRequired[SeatVacation]
    """Only in games with a day or more per turn. As it is now, also with `?version=`."""
    mole: str | None
    """Null before it has a start, and after a resignation."""
    rank: int | None
    """Null while racing."""
    resigned: bool
    timed_out: bool
    """It was the clock that made them resign."""
    holding_danger: bool
    """Holds a danger card, which becomes `drawn` with their next roll."""
    rating_change: int | None
    """Null unless the game is rated, and was either finished, or left by this player in turn 0."""


class BetterMove(TypedDict):
    version: int
    """The game's version at which the actions are legal."""
    actions: list[Action]
    """In order."""


class Position(TypedDict):
    starter: int
    players: list[PositionPlayer]
    """By seat."""
    cards: dict[str, PositionCard]
    """By cell."""
    pile: Pile
    turn: Turn


class Game(TypedDict):
    visibility: Literal["private", "public"]
    board: Board
    options: Options
    rules_version: int
    """The version of the rules that the game began under."""
    clock: Clock | None
    """Null if there is no time limit."""
    hints: bool
    """Whether players may ask for a hint."""
    rated: bool
    """Whether its result changes its players' ratings."""
    id: str
    origin: Origin | None
    """Null unless it began at a position of another game."""
    status: Literal["waiting", "active", "finished", "aborted"]
    end_reason: str | None
    """What happened last, once finished: arrival, resignation, turn_limit. More may come."""
    abort_reason: str | None
    """
    Null unless it is aborted. More may come.

    - `cancelled`: It was called off before the start, or with its tournament, or its creator's account was deleted. Or it was a rated game with a pupil, and a player was removed from the club.
    - `declined`: The last player who was invited said no.
    - `lapsed`: It waited 14 days for a player, or for the answer to an invitation.
    - `resigned`: A player resigned while the starts were being chosen.
    - `no_show`: A player's time ran out while the starts were being chosen, or they did not open their tournament game in time.
    - `abandoned`: Nobody moved for 14 days.
    - `deserted`: Every person in the race missed three turns in a row.
    - `settled`: The organiser of its tournament has given it a result.
    - `agreed`: The players agreed to call it off.
    """
    winner: int | None
    """The seat with rank 1."""
    version: int
    """The `seq` of the last event."""
    invite: str | None
    """Shown to the players of a waiting game; if it is private, not to a `read` token."""
    created_at: str
    updated_at: str
    """The time of the last event."""
    my_seats: list[int]
    """The caller's seats."""
    my_turn: bool
    """The game waits for the caller."""
    can_abort: bool
    """The caller's `POST /v1/games/{id}/abort` would be accepted now."""
    can_propose: list[str]
    """The types of proposal that the game allows the caller."""
    proposal: Proposal | None
    """The open proposal."""
    last_proposal: Proposal | None
    """The latest proposal with its `outcome`, for a round after it has ended."""
    reactions: list[ReceivedReaction]
    """Each other player's latest reaction to the caller, for a round."""
    rematch: str | None
    """The next game's id."""
    rematch_of: str | None
    """The id of the game before."""
    tournament: GameRound | None
    """Null unless a tournament has made it."""
    creator: str | None
    """The account that looks after the game while it waits."""
    deadline: str | None
    """When the person on turn runs out of time, with any vacation or pause."""
    paused_until: str | None
    """When the agreed pause ends. Null without one."""
    lapses_at: str | None
    """While it waits, when it is aborted as `lapsed` unless somebody joins."""
    players: list[Player]
    starter: int | None
    """The seat that plays turn 1. Null until the start."""
    cards: dict[str, Card]
    """The cards on the board, by cell."""
    pile: Pile
    turn: Turn | None
    """Null unless the game is active."""
    fairness: Fairness
    legal_actions: NotRequired[list[Action]]
    """Only with `?include=legal_actions`."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""


class Hint(TypedDict):
    version: int
    actions: list[Action]
    """Up to the next die or card."""
    why: str
    """A short reason, in the language that was asked for."""
    motive: str
    """The reason as a word: start, roll, dig, run, turn, move, clear, block, danger, finish. More may come."""


class AnalysedTurn(TypedDict):
    number: int
    """From 1, or from the turn in which a game with an `origin` began."""
    seat: int
    """Whose turn it was."""
    version: int
    """The game's version after the turn."""
    chances: list[float]
    """Each seat's chance to win after the turn, from 0 to 1."""
    chances_before: NotRequired[list[float]]
    """Only in the first turn of a game with an `origin`: the chances at that position."""
    luck: float
    """The chance that the die and cards gave the seat, against the mean of what could come."""
    loss: float
    """The chance that the seat's choices cost, against the best found. 0 or more."""
    merit: float
    """The chance that its first choice gained, against a middling one. 0 or more."""
    automatic: bool
    """A bot played some of it, as the player's time had run out."""
    interrupted: bool
    """A resignation or the turn limit moved the chances. It is no turning point."""
    verdict: str
    """By `loss`: `best` from 0, `good` from 0.01, `mistake` from 0.05, `blunder` from 0.15."""
    better: BetterMove | None
    """For the choice that cost most. Null if the verdict is `best`."""


class ChangedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["changed"]


class CreatedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["created"]


class DeadlineMovedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["deadline_moved"]
    seat: int
    deadline: str
    cause: str
    """`outage`, or `clock` if the server's clock was set back. More may come."""


class DeadlineWarningNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["deadline_warning"]
    seat: int
    deadline: str


class DeclinedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["declined"]
    seat: int


class EndedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["ended"]
    status: Literal["finished", "aborted"]
    end_reason: str | None
    abort_reason: str | None
    """
    Null unless it is aborted. More may come.

    - `cancelled`: It was called off before the start, or with its tournament, or its creator's account was deleted. Or it was a rated game with a pupil, and a player was removed from the club.
    - `declined`: The last player who was invited said no.
    - `lapsed`: It waited 14 days for a player, or for the answer to an invitation.
    - `resigned`: A player resigned while the starts were being chosen.
    - `no_show`: A player's time ran out while the starts were being chosen, or they did not open their tournament game in time.
    - `abandoned`: Nobody moved for 14 days.
    - `deserted`: Every person in the race missed three turns in a row.
    - `settled`: The organiser of its tournament has given it a result.
    - `agreed`: The players agreed to call it off.
    """
    winner: int | None


class InvitationNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["invitation"]
    rematch_of: str | None
    """The id of the game before. Null for a challenge."""


class InviteReplacedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["invite_replaced"]


class InvitedAgainNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["invited_again"]
    seat: int


class JoinedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["joined"]
    seat: int


class LeftNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["left"]
    seat: int


class NewCreatorNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["new_creator"]
    seat: int


class PauseEndedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["pause_ended"]
    deadline: str | None


class ProposalEndedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["proposal_ended"]
    seat: int
    """Who made it."""
    proposal: Proposal
    deadline: str | None
    """The game's deadline now."""


class ProposalNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["proposal"]
    seat: int
    """Who made it."""
    proposal: Proposal


class ReactionNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["reaction"]
    seat: int
    """Who reacted."""
    reaction: str
    """One of well_dug, good_luck, good_game, oops, wow, thanks. More may come."""


class RemovedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["removed"]
    seat: int


class RenamedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    type: Literal["renamed"]
    game: NotRequired[str]
    """The game's id."""
    game_version: NotRequired[int]
    """Only with a `game`."""
    seat: NotRequired[int]
    """Only with a `game`."""
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""


class ResignedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["resigned"]
    seat: int


class RestoredNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["restored"]


class ShowUpNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["show_up"]
    deadline: str


class StartedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["started"]


class TimeoutNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["timeout"]
    seat: int


class TurnFinishedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["turn_finished"]
    seat: int


class TurnPassedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["turn_passed"]
    seat: int
    """Who is on turn now."""
    deadline: str | None


class UninvitedNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["uninvited"]
    seat: int


class VacationNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["vacation"]
    seat: int
    until: str | None
    """Null when the player is back."""
    deadline: str | None
    """The game's deadline now."""
    cause: NotRequired[str]
    """`started`, `returned` (also at its planned end) or `ran_out`. More may come, and an old item has none."""


class YourTurnNews(TypedDict):
    seq: int
    """The account's own count, from 1 without gaps."""
    time: str
    account: str
    """Whose feed this is."""
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    game: str
    """The game's id."""
    game_version: int
    state: NotRequired[Game | None]
    """Only with `?include=state`: the game as it is now. Null if you may no longer see it."""
    type: Literal["your_turn"]
    seat: int
    deadline: str | None
    die: NotRequired[int]
    """What was rolled, if the turn already has its roll, as with `auto_roll`."""


ActionEvent = TypedDict(
    "ActionEvent",
    {
        "seq": NotRequired[int],
        "time": str,
        "text": NotRequired[str],
        "state": NotRequired[Game],
        "type": Literal["action"],
        "turn": int,
        "seat": int,
        "action": Action,
        "cost": int,
        "points_left": int,
        "turn_ended": Literal["spent", "no_action", "danger", "arrival", "resignation"] | None,
        "die": NotRequired[int],
        "card": NotRequired[str],
        "automatic": NotRequired[bool],
        "auto_roll": NotRequired[bool],
        "was": NotRequired[str],
        "from": NotRequired[str],
    },
)


class CreatedEvent(TypedDict):
    visibility: Literal["private", "public"]
    board: Board
    options: Options
    rules_version: int
    """The version of the rules that the game began under."""
    clock: NotRequired[Clock | None]
    """An old event may lack it."""
    hints: NotRequired[bool]
    """An old event may lack it."""
    rated: NotRequired[bool]
    """Only in a rated game."""
    seq: NotRequired[int]
    """Counts from 1 without gaps. A preview's events have none."""
    time: str
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    state: NotRequired[Game]
    """Only with `?include=state`: the game after this event, as `?version=` shows it."""
    type: Literal["created"]
    origin: NotRequired[Origin]
    """Only if the game begins at a position of another game."""
    position: NotRequired[Position]
    """Only with `origin`."""
    commitment: str
    """The hex SHA-256 of the game's secret."""
    seats: list[Seat]


class DeclinedEvent(TypedDict):
    seq: NotRequired[int]
    """Counts from 1 without gaps. A preview's events have none."""
    time: str
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    state: NotRequired[Game]
    """Only with `?include=state`: the game after this event, as `?version=` shows it."""
    type: Literal["declined"]
    seat: int


class EndedEvent(TypedDict):
    seq: NotRequired[int]
    """Counts from 1 without gaps. A preview's events have none."""
    time: str
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    state: NotRequired[Game]
    """Only with `?include=state`: the game after this event, as `?version=` shows it."""
    type: Literal["ended"]
    status: Literal["finished", "aborted"]
    end_reason: str | None
    """What happened last, once finished: arrival, resignation, turn_limit. More may come."""
    winner: int | None
    cause: NotRequired[str]
    """The game's `abort_reason`, if it is aborted. An old event may lack it."""
    ranks: list[int | None]
    """By seat."""


class JoinedEvent(TypedDict):
    kind: Literal["human", "bot", "open"]
    colour: Literal["red", "blue", "green", "yellow"] | None
    """Null for an open seat."""
    level: NotRequired[Literal["easy", "normal", "hard", "master"] | None]
    """Only for a bot."""
    seq: NotRequired[int]
    """Counts from 1 without gaps. A preview's events have none."""
    time: str
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    state: NotRequired[Game]
    """Only with `?include=state`: the game after this event, as `?version=` shows it."""
    type: Literal["joined"]
    seat: int


class LeftEvent(TypedDict):
    seq: NotRequired[int]
    """Counts from 1 without gaps. A preview's events have none."""
    time: str
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    state: NotRequired[Game]
    """Only with `?include=state`: the game after this event, as `?version=` shows it."""
    type: Literal["left"]
    seat: int


class StartedEvent(TypedDict):
    seq: NotRequired[int]
    """Counts from 1 without gaps. A preview's events have none."""
    time: str
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    state: NotRequired[Game]
    """Only with `?include=state`: the game after this event, as `?version=` shows it."""
    type: Literal["started"]
    starter: int
    tied: list[int]
    """The seats between which the lot was drawn; one if there was no tie."""
    salt: str


class TakenBackEvent(TypedDict):
    seq: NotRequired[int]
    """Counts from 1 without gaps. A preview's events have none."""
    time: str
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    state: NotRequired[Game]
    """Only with `?include=state`: the game after this event, as `?version=` shows it."""
    type: Literal["taken_back"]
    turn: int
    """The turn that goes on."""
    seat: int
    """Who took a move back, and is on turn."""
    to_version: int


class TimeoutEvent(TypedDict):
    seq: NotRequired[int]
    """Counts from 1 without gaps. A preview's events have none."""
    time: str
    text: NotRequired[str]
    """Only with `?include=text`: words to show. They hold names, so escape them."""
    state: NotRequired[Game]
    """Only with `?include=state`: the game after this event, as `?version=` shows it."""
    type: Literal["timeout"]
    turn: int
    seat: int
    outcome: Literal["bot", "resign"]


FeedItem: TypeAlias = (
    RecoveryCodeReplacedNews
    | CreatedNews
    | ChangedNews
    | StartedNews
    | YourTurnNews
    | ProposalNews
    | ProposalEndedNews
    | PauseEndedNews
    | ShowUpNews
    | EndedNews
    | InvitationNews
    | TurnPassedNews
    | InviteReplacedNews
    | RenamedNews
    | JoinedNews
    | LeftNews
    | DeclinedNews
    | InvitedAgainNews
    | UninvitedNews
    | RemovedNews
    | NewCreatorNews
    | TimeoutNews
    | ResignedNews
    | TurnFinishedNews
    | ClubApplicantNews
    | ClubAdmittedNews
    | ClubRefusedNews
    | ClubRemovedNews
    | ClubLeaderNews
    | ClubMemberNews
    | ClubClosedNews
    | ReactionNews
    | VacationNews
    | VacationEndedNews
    | DeadlineMovedNews
    | DeadlineWarningNews
    | EmailNews
    | SignedInByMailNews
    | WebhookDisabledNews
    | TournamentEnteredNews
    | TournamentWithdrawnNews
    | TournamentRoundNews
    | TournamentRestNews
    | TournamentRoundOverNews
    | TournamentPausedNews
    | TournamentResumedNews
    | TournamentCorrectedNews
    | TournamentFinishedNews
    | TournamentAbortedNews
    | RestoredNews
)


class Analysis(TypedDict):
    model: str
    """Names the model. The same model gives the same analysis."""
    turns: list[AnalysedTurn]
    players: list[AnalysedPlayer]
    luckiest: int | None
    """The seat whose `luck` is positive, and 0.15 or more above every other's."""
    unluckiest: int | None
    """The seat whose `luck` is negative, and as far below every other's."""
    turning_points: list[int]
    """Up to 3 turns that moved a chance most, and by 0.08 or more."""


Event: TypeAlias = (
    CreatedEvent
    | JoinedEvent
    | LeftEvent
    | DeclinedEvent
    | TimeoutEvent
    | StartedEvent
    | ActionEvent
    | TakenBackEvent
    | EndedEvent
)


class MoveResult(TypedDict):
    game: Game
    events: list[Event]
    """What the move added to the history. That includes the next player's start or roll, if the server made it."""


class Record(TypedDict):
    format: str
    """`mucki-record`"""
    format_version: int
    """2 if the game has a take-back or an `origin`, and otherwise 1."""
    game: Game
    """As somebody without a seat would see it."""
    events: list[Event]
