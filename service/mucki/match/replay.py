"""From events back to a match. An event holds its die or card, so this needs no secret."""

from collections import deque
from collections.abc import Iterable

from mucki import engine
from mucki.match import log, taking_back
from mucki.match.codec import setup_from_json
from mucki.match.model import Event, Match


def replay(events: Iterable[Event], match: Match | None = None) -> Match:
    """The match after the events, which begin with `created` or follow on from `match`.

    A take-back among them must return to one of them.
    """
    replayed = Replay(match)
    for event in events:
        replayed.redo(event)
    assert replayed.match is not None
    return replayed.match


class Replay:
    """Goes through a history event by event. It remembers the latest matches, to which a take-back may return."""

    def __init__(self, match: Match | None = None) -> None:
        self.match = match
        # The latest events that no take-back has undone, each with the match after it.
        self._standing = deque[log.Logged](maxlen=taking_back.LONGER_THAN_A_ROUND)

    def redo(self, event: Event) -> log.Logged:
        """Does again what the event records. Gives the next match, and the event as it ought to read."""
        if self.match and event["type"] == "taken_back":
            logged = self._take_back(self.match, event)
        else:
            self._standing.append(logged := _redo(self.match, event))
        self.match = logged[0]
        return logged

    def _take_back(self, match: Match, event: Event) -> log.Logged:
        undone = []
        while self._standing and self._standing[-1][0].version > event["to_version"]:
            undone.append(self._standing.pop()[1])
        if not (self._standing and taking_back.is_allowed(match, self._standing[-1][1], undone)):
            raise ValueError("no take-back can return to that version")
        return log.taken_back(match, event["time"], self._standing[-1][0])


def _redo(match: Match | None, event: Event) -> log.Logged:
    time, kind = event["time"], event["type"]
    if match is None:
        seats = [log.seat_from_json(seat) for seat in event["seats"]]
        return log.created(time, setup_from_json(event), event["commitment"], seats)
    if kind == "action":
        action, chance = engine.Action.from_json(event["action"]), event.get("die", event.get("card"))
        automatic, auto_roll = event.get("automatic", False), event.get("auto_roll", False)
        return log.acted(match, time, action, chance, automatic=automatic, auto_roll=auto_roll)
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
