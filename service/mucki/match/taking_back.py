"""The rules of a take-back: who may ask for one, where it returns to, and which events still stand afterwards.

A take-back returns to the moment just after a player's last roll or draw. So it undoes that player's later steps, and
whatever followed that no other person has chosen: their rolls, and the turns of house bots. A game that began at a
position in the middle of a turn has no such roll, so there a take-back may return to that position.
"""

from collections.abc import Iterable, Iterator, Sequence

from mucki import engine
from mucki.match.model import Event, Match

MOST_TAKE_BACKS = 100
# In events. A turn has at most a roll, three cards drawn and laid, a time-out, and resignations.
LONGER_THAN_A_TURN = 20
LONGER_THAN_A_ROUND = engine.MAX_PLAYERS * LONGER_THAN_A_TURN


def is_chance(event: Event) -> bool:
    return "die" in event or "card" in event


def is_persons_choice(match: Match, event: Event) -> bool:
    """Whether the event is an action at a person's seat, and more than a roll."""
    return event["type"] == "action" and "die" not in event and match.seats[event["seat"]].kind == "human"


def undo_seat_after(match: Match, event: Event) -> int | None:
    """The match's `undo_seat` once that action has been played."""
    seat = match.undo_seat
    if not _can_be_undone(event):
        return None
    if is_persons_choice(match, event):
        return None if "card" in event else event["seat"]
    if event["seat"] == seat:
        # This is now the player's last roll. One that the server made is ignored, as it left them no time to ask.
        return seat if event.get("auto_roll") and not event["turn_ended"] else None
    return seat


def destination(match: Match, seat: int, recent: Sequence[Event]) -> tuple[int, bool]:
    """The version to which the seat's take-back returns, and whether a die or card that will come again has been seen.

    `recent` are the latest events, from `look_back` on.
    """
    own = [event for event in standing(match, recent) if event["type"] == "action" and event["seat"] == seat]
    last_step = max(event["seq"] for event in own if not is_chance(event))
    chances = [event for event in own if is_chance(event) and event["seq"] < last_step]
    target = chances[-1] if chances else next(event for event in recent if event["type"] == "started")
    saw_chance = any(
        event["seq"] > target["seq"] or (match.is_undone(event["seq"]) and event["turn"] >= target.get("turn", 0))
        for event in filter(is_chance, recent)
    )
    return target["seq"], saw_chance


def look_back(match: Match, seq: int, count: int) -> int:
    """The `seq` after which to read, so as to get the `count` events that stood before `seq`."""
    start = seq - count
    for to_version, taken_at in reversed(match.take_backs):
        if to_version < seq and taken_at > start:
            start -= min(taken_at, seq) - to_version
    return max(0, start)


def is_allowed(match: Match, target: Event, undone: Sequence[Event]) -> bool:
    """For checking a record: whether a take-back may undo these events, and so return to the `target`."""
    choices = [event for event in undone if is_persons_choice(match, event)]
    is_own = all(event["seat"] == _seat_with_points(match, target) and "card" not in event for event in choices)
    return not match.setup.rated and bool(choices) and is_own and all(map(_can_be_undone, undone))


def _seat_with_points(match: Match, target: Event) -> int | None:
    """The seat that has just rolled or drawn at that event, if one has."""
    origin = match.setup.origin
    if origin and target["type"] == "started":
        return origin.position.seat if origin.position.die else None
    return target["seat"] if is_chance(target) else None


def standing(match: Match, events: Iterable[Event]) -> Iterator[Event]:
    """The events as if nothing had ever been taken back."""
    return (event for event in events if event["type"] != "taken_back" and not match.is_undone(event["seq"]))


def _can_be_undone(event: Event) -> bool:
    """A start, an arrival, a resignation, a time-out and what a bot then plays are final."""
    if event["type"] != "action" or event["turn"] == 0 or event.get("automatic"):
        return False
    return bool(event["action"]["type"] != "resign" and event["turn_ended"] != "arrival")
