"""The steps that a player has left to the server: taking one of their `starts`, and rolling with `auto_roll`."""

from mucki import engine
from mucki.match import playing
from mucki.match.model import Change, Game, replaced


def take_starts(change: Change, now: int) -> Change:
    """Call it when a turn has begun. It goes on until a seat is on turn that must choose by itself."""
    game, events = change.game, change.events
    while _is_in_phase(game, "choose_start") and (person := game.people[seat := game.match.position.seat]).starts:
        game = game._replace(people=replaced(game.people, seat, person._replace(starts=())))
        taken = [player.mole for player in game.match.position.players]
        if free := [start for start in person.starts if start not in taken]:
            game, more, _ = playing.play(game, [seat], [engine.Action("choose_start", at=free[0])], None, now)
            events = [*events, *more]
    return Change(game, events)


def roll(change: Change, now: int) -> Change:
    """Call it when a turn has begun.

    A roll that leaves nothing to do passes the turn on. So that players who are all stuck do not roll for ever, it
    stops after a round, and the player on turn then rolls as usual.
    """
    game, events = change.game, change.events
    for _ in game.people:
        if not (awaits_roll(game) and game.people[seat := game.match.position.seat].auto_roll):
            break
        game, more, _ = playing.play(game, [seat], [engine.ROLL], None, now, auto_roll=True)
        events = [*events, *more]
    return Change(game, events)


def awaits_roll(game: Game) -> bool:
    return _is_in_phase(game, "roll")


def _is_in_phase(game: Game, phase: engine.Phase) -> bool:
    return game.match.status == "active" and game.match.position.phase == phase
