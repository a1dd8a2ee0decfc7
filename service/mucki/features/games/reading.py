"""Looking at games and their history."""

from collections.abc import Callable

from mucki.base.context import Context
from mucki.base.http.paging import page, page_by_seq
from mucki.base.http.problems import invalid
from mucki.features.games import history
from mucki.jsontext import Json
from mucki.match import views
from mucki.match.model import Event, Game, Match
from mucki.words import Words

# In events: a roll, three cards drawn and laid, a time-out, and resignations. Turn 0 has no seat or die to find.
_LONGER_THAN_A_TURN = 20


def at_version(ctx: Context, game: Game, version: int | None) -> Match:
    if version is None or version == game.match.version:
        return game.match
    if version > game.match.version:
        raise invalid({"version": [Words("The game has the versions 1 to {last}.").format(last=game.match.version)]})
    return history.match_at(ctx.db, game, version)


def list_events(ctx: Context, game: Game, after: int, limit: int, show: Callable[[Event], Json]) -> Json:
    """No further than the game was when its caller's access was checked."""
    events = history.between(ctx.db, game.id, after, min(after + limit + 1, game.match.version))
    return page_by_seq(events, limit, show)


def list_turns(ctx: Context, game: Game, after: int, limit: int, show: Callable[[Event], Json]) -> Json:
    """A turn that `after` falls into has only its later events, but its number, seat and die."""
    events = history.between(ctx.db, game.id, max(0, after - _LONGER_THAN_A_TURN), game.match.version)
    turns = (
        turn | {"events": later}
        for turn in views.turns_view(events)
        if (later := [event for event in turn["events"] if event["seq"] > after])
    )
    return page(
        turns,
        limit,
        lambda turn: turn["events"][-1]["seq"],
        lambda turn: turn | {"events": [*map(show, turn["events"])]},
    )


def since_last_turn(ctx: Context, game: Game, account: str | None, version: int) -> list[Event]:
    """What happened in the race since the account last ended a turn, without its own moves. A round at most."""
    if not (seats := game.seats_of(account)):
        return []
    missed: list[Event] = []
    for event in history.between(ctx.db, game.id, max(0, version - len(game.people) * _LONGER_THAN_A_TURN), version):
        if event["type"] == "action" and event["seat"] in seats and not event.get("automatic"):
            missed = [] if event["turn_ended"] or not event["turn"] else missed
        elif event["type"] in ("action", "timeout"):
            missed.append(event)
    return missed
