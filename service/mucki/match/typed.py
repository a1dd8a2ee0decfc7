"""Finds the actions that a player means by what they typed. It never looks at a die or a card that is yet to come."""

from collections.abc import Sequence
from itertools import groupby

from mucki import engine, notation
from mucki.match import playing, views
from mucki.match.model import Game
from mucki.match.refusal import Refused
from mucki.notation import Command
from mucki.pacing import paced
from mucki.words import Words, joined, one_of, plural

_MOST_SHOWN = 20


def actions_meant(game: Game, seats: Sequence[int], text: str, version: int | None) -> list[engine.Action]:
    """Each move must fit exactly one legal action, after those before it. The last is not played."""
    so_far = playing.play(game, seats, [], version, 0).game
    try:
        commands = notation.parse(text, ["help"]) or [Command("help", ())]
    except notation.NotUnderstood as error:
        playing.check_turn(game.match, seats)
        raise _unclear(error.advice, engine.legal_actions(game.match.position)) from None

    actions: list[engine.Action] = []
    for command in commands:
        if actions:
            so_far = playing.play(game, seats, actions, version, 0).game
        if so_far.match.turn_key != game.match.turn_key:
            advice = Words("The turn ends with “{move}”. Leave out what follows it.")
            last = notation.spell(actions[-1].to_json())
            raise Refused("illegal_action", advice.format(move=last), reason="turn_over", index=len(actions))
        if command.word == "resign" and all(map(str.isdigit, command.details)) and len(command.details) < 2:
            actions.append(engine.Action("resign", seat=next(map(int, command.details), None)))
            playing.check_seats(seats, actions)
        else:
            playing.check_turn(so_far.match, seats)
            actions.append(_only_action(so_far, command, actions))
    return actions


def _only_action(game: Game, command: Command, before: Sequence[engine.Action]) -> engine.Action:
    position = game.match.position
    legal, command = engine.legal_actions(position), command.for_mole_on(position.players[position.seat].mole)
    if command.is_only_sides:  # Words such as "we" and "new" read as sides.
        raise _unclear(notation.SIDES_ALONE, legal, before)
    fitting = [action for action in paced(legal) if command.matches(action.to_json())]
    if len(fitting) == 1:
        return fitting[0]
    if command.word == "help":
        raise _unclear(None, legal, before)
    if fitting:
        raise _unclear(Words("“{move}” fits several moves.").format(move=_quoted(command)), fitting, before)
    legal = [action for action in paced(legal) if Command(command.word, ()).matches(action.to_json())] or legal
    if spelt_out := command.as_action(views.game_view(game)):
        try:
            engine.apply(position, engine.Action.from_json(spelt_out))
        except engine.IllegalAction as broken:
            advice = joined(" ", [broken.words, _could_type(legal, before)])
            raise Refused("illegal_action", advice, reason=broken.reason, index=len(before)) from None
    raise _unclear(Words("“{move}” fits no move.").format(move=_quoted(command)), legal, before)


def _quoted(command: Command) -> str:
    return str(command)[:40]


def _unclear(fault: str | None, choices: Sequence[engine.Action], before: Sequence[engine.Action] = ()) -> Refused:
    return Refused("unclear_move", joined(" ", [fault, _could_type(choices, before)]), index=len(before))


def _could_type(choices: Sequence[engine.Action], before: Sequence[engine.Action]) -> Words:
    """Each kind of move gets an equal part of the list, and the kind that has the fewest comes first."""
    spelt = sorted(notation.spell(action.to_json()) for action in paced(choices))
    kinds = sorted(([*kind] for _, kind in groupby(spelt, lambda move: move.split()[0])), key=len)
    shown = [move for kind in kinds for move in kind[: _MOST_SHOWN // len(kinds)]]
    if len(shown) < len(spelt):
        shown.append(plural("{count} more", "one of {count} more", len(spelt) - len(shown)))
    if not before:
        return Words("You could type: {moves}.").format(moves=one_of(shown))
    earlier = ", ".join(notation.spell(action.to_json()) for action in before)
    words = Words("Nothing was played. After {earlier} you could type: {moves}.")
    return words.format(earlier=earlier, moves=one_of(shown))
