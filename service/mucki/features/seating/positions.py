"""Finds the position of a finished game at which a new game is to begin."""

from mucki.base.http.call import Call
from mucki.base.http.problems import invalid
from mucki.features.games import access, reading
from mucki.jsontext import Json
from mucki.match.model import Match, Origin, Setup
from mucki.words import Words


def find(call: Call, game_id: str, version: int) -> Match:
    """The game as it was at that version. It is locked, so that its events cannot be removed meanwhile."""
    game = access.visible(call, game_id)
    access.check_finished(game)
    match = reading.at_version(call.ctx, game, min(version, game.match.version))
    if match.status != "active":
        advice = Words("Nobody was on turn then. Give a version from the middle of the game.")
        raise invalid({"from.version": [advice]})
    return match


def setup_at(match: Match, wanted: Setup) -> Setup:
    """The board, the options and the position are the old game's. Everything else is as `wanted`."""
    old = match.setup
    origin = Origin(match.version, match.position)
    return wanted._replace(board=old.board, options=old.options, rules_version=old.rules_version, origin=origin)


def seats_at(match: Match, wanted: list[Json]) -> list[Json]:
    """Gives each seat that names no colour the one that its mole had, if that is free."""
    if len(wanted) != len(match.seats):
        advice = Words("That game had {number} players. Give as many seats, in the same order.")
        raise invalid({"seats": [advice.format(number=len(match.seats))]})
    taken = {seat.get("colour") for seat in wanted}
    return [
        seat if seat.get("colour") or old.colour in taken else seat | {"colour": old.colour}
        for seat, old in zip(wanted, match.seats, strict=True)
    ]
