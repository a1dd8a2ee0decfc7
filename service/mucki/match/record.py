"""A whole game as one document, and the check that it is true."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from mucki import engine
from mucki.jsontext import Json
from mucki.match import views
from mucki.match.audit import Discrepancy, audit
from mucki.match.model import Game, Match, Person

FORMAT, FORMAT_VERSION = "mucki-record", 2

# What follows from the events. Names and accounts do not, and are taken on trust.
_GAME_FIELDS = (
    "status",
    "end_reason",
    "winner",
    "version",
    "board",
    "options",
    "starter",
    "cards",
    "pile",
    "turn",
    "fairness",
)
# Those that older records lack.
_LATER_GAME_FIELDS = ("abort_reason", "rated")
_PLAYER_FIELDS = ("seat", "kind", "colour", "mole", "rank", "resigned", "holding_danger")


def record_view(game: Game, events: Iterable[Any]) -> Json:
    """The same for every reader. Only a take-back or an origin needs format 2, so older releases verify the rest."""
    version = FORMAT_VERSION if game.match.take_backs or game.match.setup.origin else 1
    return {"format": FORMAT, "format_version": version, "game": views.game_view(game), "events": events}


def verify(record: Any) -> Match:
    """Raises `Discrepancy` with the first thing that is wrong. Chance is checked only if the game is over."""
    _check_outline(record)
    shown, events = record["game"], record["events"]
    secret = shown["fairness"].get("secret")
    (match,) = deque(audit(events, secret), maxlen=1)
    if match.is_over and secret is None:
        raise Discrepancy("the game is over, but its secret is missing")
    expected = views.game_view(Game("", match, (Person(),) * len(match.seats), secret or "", None, None, 0))
    if len(shown["players"]) != len(match.seats):
        raise Discrepancy(f"it shows {len(shown['players'])} players, but its events have {len(match.seats)}")
    _compare("the game's", shown, expected, _GAME_FIELDS)
    _compare("the game's", shown, expected, [field for field in _LATER_GAME_FIELDS if field in shown])
    _compare("the game's", {"origin": None} | shown, expected, ["origin"])
    for seat, player in enumerate(shown["players"]):
        _compare(f"seat {seat}'s", player, expected["players"][seat], _PLAYER_FIELDS)
    return match


def _check_outline(record: Any) -> None:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise Discrepancy(f'it lacks "format": "{FORMAT}". Save the answer of GET /v1/games/{{id}}/record')
    if (version := _member(record, "format_version", int, "a whole number")) not in range(1, FORMAT_VERSION + 1):
        raise Discrepancy(
            f"its format_version is {version!a:.20}, and this release reads up to {FORMAT_VERSION}. Upgrade mucki"
        )
    game = _member(record, "game", dict, "an object")
    _member(record, "events", list, "a list")
    _member(game, "players", list, "a list")
    _member(_member(game, "fairness", dict, "an object"), "secret", str | None, "text")
    if (rules := game.get("rules_version")) not in range(1, engine.RULES_VERSION + 1):
        raise Discrepancy(
            f"its rules_version is {rules!a:.20}, and this release knows up to {engine.RULES_VERSION}. Upgrade mucki"
        )


def _member(outer: Json, name: str, kind: Any, wanted: str) -> Any:
    if not isinstance(outer.get(name), kind):
        raise Discrepancy(f'its "{name}" is missing, or is not {wanted}')
    return outer.get(name)


def _compare(whose: str, found: Any, expected: Json, fields: Sequence[str]) -> None:
    for field in fields:
        if not isinstance(found, dict) or field not in found:
            raise Discrepancy(f"{whose} {field} is missing")
        if found[field] != expected[field]:
            raise Discrepancy(f"{whose} {field} is {found[field]!a:.100}, but its events give {expected[field]!a:.100}")
