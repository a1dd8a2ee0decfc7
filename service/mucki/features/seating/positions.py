"""Finds the position of a finished game at which a new game is to begin."""

from mucki.base.http.call import Call
from mucki.base.http.problems import invalid
from mucki.features.games import access, reading
from mucki.jsontext import Json
from mucki.match.model import Match, Origin, Setup
from mucki.words import Words


def find(call: Call, game_id: str, version: int) -> Match:
    """The finished game's match at that version. The game is locked, so its events cannot be removed meanwhile."""
    game = access.visible(call, game_id)
    access.check_finished(game)
    # A game starts as soon as its last seat is taken. Its last two events are the final action and `ended`.
    first, last = max(seat.since for seat in game.match.seats) + 1, game.match.version - 2
    if not first <= version <= last:
        advice = Words("That game was being played in the versions {first} to {last}. Give one of them.")
        raise invalid({"from.version": [advice.format(first=first, last=last)]})
    return reading.at_version(call.ctx, game, version)


def setup_at(match: Match, wanted: Setup) -> Setup:
    """The board, the options and the position are the old game's. Everything else is as `wanted`."""
    old = match.setup
    origin = Origin(match.version, match.position)
    return wanted._replace(board=old.board, options=old.options, rules_version=old.rules_version, origin=origin)


def seats_at(match: Match, wanted: list[Json]) -> list[Json]:
    """Checks the seats, and gives each that names no colour the one that its mole had, if that is free."""
    if len(wanted) != len(match.seats):
        advice = Words("That game had {number} players. Give as many seats, in the same order.")
        raise invalid({"seats": [advice.format(number=len(match.seats))]})
    for number, seat in enumerate(wanted):
        if seat["kind"] in ("open", "invited") and number not in match.position.racing:
            advice = Words(
                "This mole is out of the race, so a guest would have nothing to play. Give its seat to a bot."
            )
            raise invalid({f"seats.{number}": [advice]})
    taken = {seat.get("colour") for seat in wanted}
    return [
        seat if seat.get("colour") or old.colour in taken else seat | {"colour": old.colour}
        for seat, old in zip(wanted, match.seats, strict=True)
    ]
