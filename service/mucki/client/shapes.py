# Generated from openapi.yaml by `.venv/bin/python scripts/generate_types.py`. Do not edit.
"""The answers' types. They are plain dicts, so fields that a later server adds do no harm."""

from typing import Any, NotRequired, TypedDict


class Rating(TypedDict):
    # 1500 at first. Whoever is 400 ahead wins about ten games for each that they lose.
    value: int
    # The rated games that it rests on.
    games: int
    # It has under 20 games, or under 5 different opponents.
    provisional: bool


class Account(TypedDict):
    # The account's id.
    id: str
    # The account's name.
    name: str
    # It is a bot account.
    bot: bool
    # The id of the club that looks after it. Null unless it is a pupil.
    pupil_of: str | None
    # The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does
    # all.
    scope: str
    # When it signed up.
    created_at: str
    # Anybody may see its profile, challenge it, and find it on the leaderboard.
    listed: bool
    # That of its mails.
    language: str
    # An IANA name, such as `Europe/Paris`. Times in words are given in it. Shown only to a token with the scope
    # `account`.
    time_zone: str | None
    # The first 8 hex digits of the recovery code's SHA-256, by which a device knows whether the code that it shows
    # still holds. Shown only to a token with the scope `account`.
    recovery_code_check: str | None
    rating: Rating
    # Null unless it is on vacation.
    vacation_until: str | None
    # Shown only to a token with the scope `account`.
    email: str | None
    email_confirmed: bool
    # The mail server would not take the last mail. Check the address.
    email_refused: bool
    # Whether this server sends mail.
    email_available: bool


class NewAccount(TypedDict):
    # Signs in on any device. It is shown only once, so write it down.
    recovery_code: str
    # The account's id.
    id: str
    # The account's name.
    name: str
    # It is a bot account.
    bot: bool
    # The id of the club that looks after it. Null unless it is a pupil.
    pupil_of: str | None
    # The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does
    # all.
    scope: str
    # Send it as `Authorization: Bearer TOKEN`. It is shown only once.
    token: str


class Session(TypedDict):
    # The account's id.
    id: str
    # The account's name.
    name: str
    # It is a bot account.
    bot: bool
    # The id of the club that looks after it. Null unless it is a pupil.
    pupil_of: str | None
    # The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does
    # all.
    scope: str
    # Send it as `Authorization: Bearer TOKEN`. It is shown only once.
    token: str


class Board(TypedDict):
    # Null for a custom board.
    name: str | None
    # Top row first: `.` soil, `#` rock, `S` start, `F` finish.
    rows: list[str]


Options = dict[str, Any]


class Clock(TypedDict):
    seconds_per_turn: int
    on_timeout: str


class GameRound(TypedDict):
    # The tournament's.
    id: str
    # From 1.
    round: int


class SeatVacation(TypedDict):
    # The seat is away if this lies ahead.
    until: str | None
    # What is left beyond `until`.
    seconds_left: int


class Player(TypedDict):
    kind: str
    # Null for an open seat.
    colour: str | None
    # A bot's.
    level: NotRequired[str | None]
    # From 0, in the order of play.
    seat: int
    # The id of the person's account.
    account: str | None
    # Text that a user wrote: escape it.
    name: str | None
    # A house bot or a bot account. Mark it.
    bot: bool
    # The account for which this open seat is kept.
    invited: str | None
    # Its name when it was invited. Shown only at the table.
    invited_name: str | None
    # Who has said no to this open seat. Likewise shown only there.
    declined_name: str | None
    # Only in games with a day or more per turn. As it is now, also with `?version=`.
    vacation: NotRequired[SeatVacation]
    # Null before it has a start, and after a resignation.
    mole: str | None
    # Null while racing.
    rank: int | None
    resigned: bool
    # It was the clock that made them resign.
    timed_out: bool
    # Holds a danger card, which becomes `drawn` with their next roll.
    holding_danger: bool
    # Null unless the game is rated, and was either finished, or left by this player in turn 0.
    rating_change: int | None


class Card(TypedDict):
    kind: str
    # The sides that it opens to. Null for a danger card.
    open: str | None
    # When it was last laid or moved.
    placed_on_turn: int
    # It cannot be moved in this turn.
    protected: bool


Pile = dict[str, int]


class Turn(TypedDict):
    # Starts are chosen in turn 0.
    number: int
    seat: int
    phase: str
    # Null before the roll.
    die: int | None
    # What is left to spend.
    points: int
    # The card that waits to be placed.
    drawn: str | None


class Fairness(TypedDict):
    # The hex SHA-256 of `secret`.
    commitment: str
    # The seats' entropy, joined by commas. Null until the start.
    salt: str | None
    # Null until the game is over.
    secret: str | None


Action = TypedDict(
    "Action",
    {
        "type": str,
        "at": NotRequired[str],
        "version": NotRequired[int],
        "cost": NotRequired[int],
        "open": NotRequired[str],
        "from": NotRequired[str],
        "to": NotRequired[str],
        "seat": NotRequired[int],
    },
)


class Game(TypedDict):
    visibility: str
    board: Board
    options: Options
    # The version of the rules that the game began under.
    rules_version: int
    clock: NotRequired[Clock | None]
    # Whether players may ask for a hint.
    hints: NotRequired[bool]
    # Whether its result changes its players' ratings.
    rated: NotRequired[bool]
    id: str
    status: str
    # What happened last, once finished: arrival, resignation, turn_limit. More may come.
    end_reason: str | None
    # Null unless it is aborted. More may come.  - `cancelled`: It was called off before the start, or with its
    # tournament, or its creator's account was deleted. Or it was a rated game with a pupil, and a player was
    # removed from the club. - `declined`: The last player who was invited said no. - `lapsed`: It waited 14 days
    # for a player, or for the answer to an invitation. - `resigned`: A player resigned while the starts were being
    # chosen. - `no_show`: A player's time ran out while the starts were being chosen. - `abandoned`: Nobody moved
    # for 14 days. - `deserted`: Every person in the race missed three turns in a row. - `settled`: The organiser of
    # its tournament has given it a result.
    abort_reason: str | None
    # The seat with rank 1.
    winner: int | None
    # The `seq` of the last event.
    version: int
    # Shown to the players of a waiting game; if it is private, not to a `read` token.
    invite: str | None
    created_at: str
    # The time of the last event.
    updated_at: str
    # The caller's seats.
    my_seats: list[int]
    # The game waits for the caller.
    my_turn: bool
    # The caller's `POST /v1/games/{id}/abort` would be accepted now.
    can_abort: bool
    # The next game's id.
    rematch: str | None
    # The id of the game before.
    rematch_of: str | None
    # Null unless a tournament has made it.
    tournament: GameRound | None
    # The account that looks after the game while it waits.
    creator: str | None
    # When the person on turn runs out of time, their vacation included.
    deadline: str | None
    # While it waits, when it is aborted as `lapsed` unless somebody joins.
    lapses_at: NotRequired[str | None]
    players: list[Player]
    # The seat that plays turn 1. Null until the start.
    starter: int | None
    # The cards on the board, by cell.
    cards: dict[str, Card]
    pile: Pile
    # Null unless the game is active.
    turn: Turn | None
    fairness: Fairness
    # Only with `?include=legal_actions`.
    legal_actions: list[Action]
    # Only with `?include=text`: words to show. They hold names, so escape them.
    text: NotRequired[str]


Event = dict[str, Any]


class MoveResult(TypedDict):
    game: Game
    # What the move added to the history.
    events: list[Event]


class Hint(TypedDict):
    version: int
    # Up to the next die or card.
    actions: list[Action]
    # A short reason, in the language that was asked for.
    why: str
    # The reason as a word: start, roll, dig, run, turn, move, clear, block, danger, finish. More may come.
    motive: str


FeedItem = dict[str, Any]


class Opponent(TypedDict):
    games: int
    won: int
    lost: int
    # The account's id.
    id: str
    # Text that a user wrote: escape it.
    name: str
    # A bot account. Mark it.
    bot: bool


class Results(TypedDict):
    won: int
    lost: int
    # Ended at the turn limit with no winner.
    undecided: int


class Score(TypedDict):
    games: int
    won: int
    lost: int


class Profile(TypedDict):
    # The account's id.
    id: str
    # Text that a user wrote: escape it.
    name: str
    # A bot account. Mark it.
    bot: bool
    rating: Rating
    results: Results
    score: Score
    # The caller has blocked them. The other way round is never shown.
    blocked: bool


class OnlineBot(TypedDict):
    # The account's id.
    id: str
    # Text that a user wrote: escape it.
    name: str
    # A bot account. Mark it.
    bot: bool
    rating: Rating


class Block(TypedDict):
    # The account's id.
    id: str
    # As the caller saw it when they made the block. Null if they could not.
    name: str | None
    # A bot account. Mark it.
    bot: bool
    created_at: str


class Place(TypedDict):
    rank: int
    id: str
    name: str
    rating: Rating


class PastRating(TypedDict):
    # After which of the account's rated games, from 1.
    number: int
    # In UTC.
    date: str
    value: int


class BetterMove(TypedDict):
    # The game's version at which the actions are legal.
    version: int
    # In order.
    actions: list[Action]


class AnalysedTurn(TypedDict):
    # From 1.
    number: int
    # Whose turn it was.
    seat: int
    # The game's version after the turn.
    version: int
    # Each seat's chance to win after the turn, from 0 to 1.
    chances: list[float]
    # The chance that the die and cards gave the seat, against the mean of what could come.
    luck: float
    # The chance that the seat's choices cost, against the best found. 0 or more.
    loss: float
    # The chance that its first choice gained, against a middling one. 0 or more.
    merit: float
    # A bot played some of it, as the player's time had run out.
    automatic: bool
    # A resignation or the turn limit moved the chances. It is no turning point.
    interrupted: bool
    # By `loss`: `best` from 0, `good` from 0.01, `mistake` from 0.05, `blunder` from 0.15.
    verdict: str
    # For the choice that cost most. Null if the verdict is `best`.
    better: BetterMove | None


class AnalysedPlayer(TypedDict):
    seat: int
    # The sum over its turns.
    luck: float
    # The sum over its turns.
    loss: float
    # Of its own `best` and `good` turns, the one of most `merit`.
    best_turn: int | None


class Analysis(TypedDict):
    # Names the model. The same model gives the same analysis.
    model: str
    turns: list[AnalysedTurn]
    players: list[AnalysedPlayer]
    # The seat whose `luck` is positive, and 0.15 or more above every other's.
    luckiest: int | None
    # The seat whose `luck` is negative, and as far below every other's.
    unluckiest: int | None
    # Up to 3 turns that moved a chance most, and by 0.08 or more.
    turning_points: list[int]
