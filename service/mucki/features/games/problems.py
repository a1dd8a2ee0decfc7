"""The problem that each refusal of `match` becomes."""

from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND, Problem, ProblemType, invalid
from mucki.match.refusal import Cause, Refused
from mucki.words import Words

NOT_A_PLAYER = ProblemType(403, "not_a_player", Words("Not your seat"))
STALE_VERSION = ProblemType(409, "stale_version", Words("The game has moved on"))
GAME_NOT_ACTIVE = ProblemType(409, "game_not_active", Words("The game is not being played"))
GAME_NOT_FINISHED = ProblemType(409, "game_not_finished", Words("The game is not finished"))
GAME_NOT_WAITING = ProblemType(409, "game_not_waiting", Words("The game is past its start"))
NOT_YOUR_TURN = ProblemType(409, "not_your_turn", Words("It is not your turn"))
NOT_ABANDONED = ProblemType(409, "not_abandoned", Words("The game has not been abandoned"))
ALREADY_JOINED = ProblemType(409, "already_joined", Words("You already have a seat"))
GAME_FULL = ProblemType(409, "game_full", Words("No seat is open"))
COLOUR_TAKEN = ProblemType(409, "colour_taken", Words("That colour is taken"))
NOT_AVAILABLE = ProblemType(409, "not_available", Words("That player cannot be invited"))
RATED_GAME = ProblemType(409, "rated_game", Words("A rated game does not allow that"))
CANNOT_PROPOSE = ProblemType(409, "cannot_propose", Words("That cannot be proposed in this game now"))
PROPOSAL_OPEN = ProblemType(409, "proposal_open", Words("Another proposal is open"))
PROPOSED_TOO_OFTEN = ProblemType(409, "proposed_too_often", Words("Too many of your proposals were not accepted"))
PROPOSAL_ENDED = ProblemType(409, "proposal_ended", Words("The proposal is no longer open"))
NOT_YOUR_PART = ProblemType(403, "not_your_part", Words("That is for another player to do"))
ILLEGAL_ACTION = ProblemType(422, "illegal_action", Words("The action is against the rules"))
UNCLEAR_MOVE = ProblemType(422, "unclear_move", Words("The text fits no move, or several"))

_BY_CAUSE: dict[Cause, ProblemType] = {
    "not_a_player": NOT_A_PLAYER,
    "stale_version": STALE_VERSION,
    "game_not_active": GAME_NOT_ACTIVE,
    "game_not_waiting": GAME_NOT_WAITING,
    "not_your_turn": NOT_YOUR_TURN,
    "not_abandoned": NOT_ABANDONED,
    "already_joined": ALREADY_JOINED,
    "game_full": GAME_FULL,
    "colour_taken": COLOUR_TAKEN,
    "rated_game": RATED_GAME,
    "reseated_too_often": LIMIT_REACHED,
    "cannot_propose": CANNOT_PROPOSE,
    "proposal_open": PROPOSAL_OPEN,
    "proposed_too_often": PROPOSED_TOO_OFTEN,
    "no_such_proposal": NOT_FOUND,
    "proposal_ended": PROPOSAL_ENDED,
    "not_your_part": NOT_YOUR_PART,
    "illegal_action": ILLEGAL_ACTION,
    "unclear_move": UNCLEAR_MOVE,
}


def not_available() -> Problem:
    """One answer for a block and for a player who has too many invitations, so that it tells of neither."""
    return NOT_AVAILABLE(Words("That game cannot be offered just now. Invite somebody else, or try again another day."))


def no_seat() -> Problem:
    """It does not say why."""
    return GAME_FULL(Words("No seat at this table is open to you. Find another game, or create one."))


def as_problem(refused: Refused) -> Problem:
    if refused.cause == "seat_not_named":
        return invalid({"seat": [refused.advice]})
    return _BY_CAUSE[refused.cause](refused.advice, **refused.facts)
