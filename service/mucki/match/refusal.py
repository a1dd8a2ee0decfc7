"""What `match` raises when something cannot be done in a game as it stands."""

from typing import Any, Literal

from mucki.words import Words

Cause = Literal[
    "not_a_player",
    "seat_not_named",
    "stale_version",
    "game_not_active",
    "game_not_waiting",
    "not_your_turn",
    "not_abandoned",
    "already_joined",
    "game_full",
    "colour_taken",
    "rated_game",
    "reseated_too_often",
    "cannot_propose",
    "proposal_open",
    "proposed_too_often",
    "no_such_proposal",
    "proposal_ended",
    "not_your_part",
    "illegal_action",
    "unclear_move",
]


class Refused(Exception):
    """`advice` is a sentence for the player, and `facts` are for their program."""

    def __init__(self, cause: Cause, advice: Words, **facts: Any) -> None:
        super().__init__(advice)
        self.cause = cause
        self.advice = advice
        self.facts = facts
