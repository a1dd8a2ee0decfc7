"""Checks a history from its first event: every move by the rules, and every die, card and lot by the secret."""

from collections.abc import Iterable, Iterator
from typing import Any

from mucki import engine
from mucki.match import chance
from mucki.match.model import Event, Match
from mucki.match.replay import Replay

# Which events may follow a match of each status.
_MAY_FOLLOW = {
    None: ("created",),
    "waiting": ("joined", "left", "declined", "started", "ended"),
    "active": ("action", "timeout", "taken_back", "ended"),
    "finished": ("ended",),
    "aborted": ("ended",),
}


class Discrepancy(Exception):
    """The first thing in a history that cannot be."""


def audit(events: Iterable[Event], secret: str | None) -> Iterator[Match]:
    """Yields the match after each event. Without the secret, only the rules are checked."""
    replay, match, has_ended, seq = Replay(), None, False, 0
    for seq, event in enumerate(events, 1):
        try:
            if has_ended:
                raise Discrepancy("the game had ended before it")
            match = _check(replay, event, secret)
        except Discrepancy as fault:
            raise Discrepancy(f"event {seq}{_describe(event)}: {fault}") from None
        except engine.IllegalAction as refusal:
            raise Discrepancy(
                f"event {seq}{_describe(event)}: against the rules ({refusal.reason}). {refusal}"
            ) from None
        except KeyError as missing:
            raise Discrepancy(f"event {seq}: it lacks the field {missing}") from None
        except (ValueError, TypeError, AttributeError, IndexError) as error:
            raise Discrepancy(f"event {seq}: it is damaged: {error}") from None
        has_ended = event["type"] == "ended"
        yield match
    if match is None or match.is_over != has_ended:
        raise Discrepancy(f"the history is cut off after event {seq}")


def _check(replay: Replay, event: Event, secret: str | None) -> Match:
    match = replay.match
    if event["type"] not in _MAY_FOLLOW[match.status if match else None]:
        raise Discrepancy(f"an event of type {event['type']!a} cannot stand here")
    if match and event["type"] == "started" and match.open_seats:
        raise Discrepancy("a seat was still open")
    if secret is not None:
        _check_chance(match, event, secret)
    after, expected = replay.redo(event)
    if match is None:
        engine.new_game(after.setup.board, len(after.seats), **after.setup.options._asdict())
        hash(after.setup)  # Raises for a list or an object where a plain value belongs.
        _check_origin(after)
    for field, value in expected.items():
        if match is None and field not in event:
            continue  # A setting that came with a later release.
        _compare(f"its {field}", event[field], value)
    return after


def _check_origin(match: Match) -> None:
    if not (origin := match.setup.origin):
        return
    if type(origin.version) is not int or len(origin.position.players) != len(match.seats) or match.setup.rated:
        raise Discrepancy("its origin and position do not fit its seats and settings")
    engine.check_position(origin.position)


def _check_chance(match: Match | None, event: Event, secret: str) -> None:
    if match is None:
        _compare("the commitment", event["commitment"], chance.commitment(secret), "the secret gives")
    elif event["type"] == "started":
        if not event["tied"]:
            raise Discrepancy("no seat had a claim to start")
        _compare(
            "the starter", event["starter"], chance.lot(secret, event["salt"], sorted(event["tied"])), "the lot gives"
        )
    elif (
        event["type"] == "action" and (action := engine.Action.from_json(event["action"])).type in engine.CHANCE_ACTIONS
    ):
        engine.check(match.position, action)
        field = "die" if action.type == "roll" else "card"
        _compare(f"the {field}", event[field], chance.outcome(secret, match, action), "the secret gives")


def _compare(what: str, found: Any, expected: Any, source: str = "the replay gives") -> None:
    if found != expected:
        raise Discrepancy(f"{what} is {found!a:.100}, but {source} {expected!a:.100}")


def _describe(event: Event) -> str:
    if not (isinstance(event, dict) and isinstance(event.get("action"), dict)):
        return ""
    return f" (turn {event.get('turn')!a:.10}, seat {event.get('seat')!a:.10}, {event['action'].get('type')!a:.20})"
