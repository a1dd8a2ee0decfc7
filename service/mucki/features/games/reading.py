"""Looking at games and their history."""

from collections.abc import Callable

from mucki.base.context import Context
from mucki.base.http.paging import page, page_by_seq
from mucki.base.http.problems import invalid
from mucki.features.games import history
from mucki.jsontext import Json
from mucki.match import taking_back, views
from mucki.match.model import Event, Game, Match
from mucki.match.taking_back import LONGER_THAN_A_TURN
from mucki.words import Words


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
    match = game.match
    # A take-back that comes later may return to a turn of the round before.
    start = taking_back.look_back(match, after, LONGER_THAN_A_TURN * (len(match.seats) + 1 if match.take_backs else 1))
    events = history.between(ctx.db, game.id, start, match.version)
    turns = (
        turn | {"events": later, "undone": [event["seq"] for event in later if match.is_undone(event["seq"])]}
        for turn in views.turns_view(events, match.setup.origin)
        if (later := [event for event in turn["events"] if event["seq"] > after])
    )
    return page(
        turns,
        limit,
        lambda turn: turn["events"][-1]["seq"],
        lambda turn: turn | {"events": [*map(show, turn["events"])]},
    )


def has_played_in_turn(ctx: Context, game: Game) -> bool:
    """Whether the player on turn has done anything in it. A roll that the server made for them does not count."""
    if (position := game.match.position).die is None:
        return False
    latest = history.after(ctx.db, game.id, max(0, game.match.version - len(game.people)), len(game.people))
    own = [event for event in latest if "turn" in event and event["seat"] == position.seat]
    return bool(own) and not own[-1].get("auto_roll")


def to_be_undone(ctx: Context, game: Game) -> list[Event]:
    """The events that the open proposal would take back, if it is a take-back."""
    if not ((proposal := game.open_proposal) and proposal.to_version):
        return []
    since = history.between(ctx.db, game.id, proposal.to_version, game.match.version)
    return list(taking_back.standing(game.match, since))


def since_last_turn(ctx: Context, game: Game, account: str | None, match: Match) -> list[Event]:
    """What happened in the race since the account last ended a turn, up to the version of `match`.

    It leaves out the account's own moves and what was taken back, and covers a round at most.
    """
    if not (seats := game.seats_of(account)):
        return []
    missed: list[Event] = []
    start = taking_back.look_back(match, match.version, len(game.people) * LONGER_THAN_A_TURN)
    for event in taking_back.standing(match, history.between(ctx.db, game.id, start, match.version)):
        is_by_server = event.get("automatic") or event.get("auto_roll")
        is_own_move = event["type"] == "action" and event["seat"] in seats and not is_by_server
        if is_own_move and (event["turn_ended"] or not event["turn"]):
            missed = []
        elif is_own_move:  # The player has seen this turn's roll by now.
            missed = [each for each in missed if each["turn"] != event["turn"] or "die" not in each]
        elif event["type"] in ("action", "timeout"):
            missed.append(event)
    return missed
