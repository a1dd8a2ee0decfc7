"""From events back to a match. An event holds its die or card, so this needs no secret."""

from collections.abc import Iterable

from mucki import engine
from mucki.match import log
from mucki.match.codec import setup_from_json
from mucki.match.model import Event, Match


def replay(events: Iterable[Event], match: Match | None = None) -> Match:
    """The match after the events, which begin with `created` or follow on from `match`."""
    for event in events:
        match, _ = redo(match, event)
    assert match is not None
    return match


def redo(match: Match | None, event: Event) -> log.Logged:
    """Does again what the event records. Gives the next match, and the event as it ought to read."""
    time, kind = event["time"], event["type"]
    if match is None:
        seats = [log.seat_from_json(seat) for seat in event["seats"]]
        return log.created(time, setup_from_json(event), event["commitment"], seats)
    if kind == "action":
        action, chance = engine.Action.from_json(event["action"]), event.get("die", event.get("card"))
        return log.acted(match, time, action, chance, automatic=event.get("automatic", False))
    if kind == "timeout":
        return log.timed_out(match, time)
    if kind == "left":
        return log.left(match, time, event["seat"])
    if kind == "declined":
        return log.declined(match, time, event["seat"])
    if kind == "joined":
        return log.joined(match, time, event["seat"], log.seat_from_json(event))
    if kind == "started":
        return log.started(match, time, event["starter"], event["tied"], event["salt"])
    if kind == "ended":
        return log.ended(match, time, event.get("cause"))
    raise ValueError(f"an event of type {kind!a} cannot stand here")
