"""Fair chance: every die, card and lot follows from a secret that is fixed before the first move."""

import hashlib
import hmac
from collections.abc import Sequence

from mucki import engine
from mucki.match.model import Match


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def lot(secret: str, salt: str, tied: Sequence[int]) -> int:
    return tied[_number(secret, salt, "starter", len(tied))]


def outcome(secret: str, match: Match, action: engine.Action) -> engine.Chance:
    """The die or card that the action gets."""
    state, salt = match.position, match.salt or ""
    if action.type == "roll":
        return 1 + _number(secret, salt, f"die|{state.turn}", 3)
    if action.type == "draw" and (names := state.pile.names()):
        return names[_number(secret, salt, f"draw|{match.draws + 1}", len(names))]
    return None


def _number(secret: str, salt: str, label: str, n: int) -> int:
    return int.from_bytes(hmac.digest(secret.encode(), f"{salt}|{label}".encode(), "sha256")) % n
