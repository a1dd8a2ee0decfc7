"""Looking at games and their history."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from mucki.base.context import Context
from mucki.base.http.paging import cursor_of, page, page_by_seq
from mucki.base.http.problems import invalid
from mucki.features.games import history, listing, queries
from mucki.jsontext import Json
from mucki.match import views
from mucki.match.model import Event, Game, Match
from mucki.match.record import record_view
from mucki.words import Words

# In events: a roll, three cards drawn and laid, a time-out, and resignations. Turn 0 has no seat or die to find.
_LONGER_THAN_A_TURN = 20


class GamePage(NamedTuple):
    games: list[Game]
    next: str | None


def at_version(ctx: Context, game: Game, version: int | None) -> Match:
    if version is None or version == game.match.version:
        return game.match
    if version > game.match.version:
        raise invalid({"version": [Words("The game has the versions 1 to {last}.").format(last=game.match.version)]})
    return history.match_at(ctx.db, game, version)


def list_events(ctx: Context, game: Game, after: int, limit: int) -> Json:
    """No further than the game was when its caller's access was checked."""
    events = history.between(ctx.db, game.id, after, min(after + limit + 1, game.match.version))
    return page_by_seq(list(events), limit)


def list_turns(ctx: Context, game: Game, after: int, limit: int) -> Json:
    """A turn that `after` falls into has only its later events, but its number, seat and die."""
    events = history.between(ctx.db, game.id, max(0, after - _LONGER_THAN_A_TURN), game.match.version)
    turns = (
        turn | {"events": later}
        for turn in views.turns_view(events)
        if (later := [event for event in turn["events"] if event["seq"] > after])
    )
    return page(list(islice(turns, limit + 1)), limit, lambda turn: turn["events"][-1]["seq"])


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


def read_record(ctx: Context, game: Game) -> Json:
    return record_view(game, history.whole(ctx.db, game))


def list_games(
    ctx: Context,
    account: str | None,
    statuses: Collection[str],
    after: listing.Position | None,
    limit: int,
    viewer: str | None = None,
) -> GamePage:
    """The account's games, or without one the public games. Newest first."""
    return loaded(ctx, listing.page(ctx.db, account, statuses, after or listing.NEWEST, limit + 1, viewer), limit)


def list_invitations(ctx: Context, account: str, after: listing.Position | None, limit: int) -> GamePage:
    return loaded(ctx, listing.invitations(ctx.db, account, after or listing.NEWEST, limit + 1), limit)


def games_waiting_for(ctx: Context, account: str) -> list[Game]:
    """The nearest deadline first, and then those without one, newest first."""
    found = queries.load_many(ctx.db, listing.on_turn(ctx.db, account))
    found = [game for game in found if game.account_on_turn == account]
    return sorted(found, key=lambda game: (game.deadline is None, game.deadline, -game.created_at))


def loaded(ctx: Context, positions: list[listing.Position], limit: int) -> GamePage:
    found = page(positions, limit, cursor_of)
    return GamePage(queries.load_many(ctx.db, [game_id for _, game_id in found["items"]]), found["next"])
