"""Says in a word what a plan is for."""

from collections.abc import Sequence

from mucki.engine import FINISH, Action, State
from mucki.words import Words

WHY = {
    "start": Words("Choose a start with a short way to a finish."),
    "roll": Words("Roll the die."),
    "dig": Words("Dig on towards the finish."),
    "run": Words("Run along the tunnel towards the finish."),
    "turn": Words("Turn a card to open the way."),
    "move": Words("Move a tunnel card to where it helps you."),
    "clear": Words("Move a danger card out of the way."),
    "block": Words("Make the way longer for another mole."),
    "danger": Words("Put the danger card where it is not in your way."),
    "finish": Words("Run to the finish!"),
}
MOTIVES = {motive: str(why) for motive, why in WHY.items()}

# The first of these types that a plan contains names it.
_BY_TYPE = {
    "choose_start": "start",
    "roll": "roll",
    "place_danger": "danger",
    "move_danger": "clear",
    "draw": "dig",
    "place_tunnel": "dig",
    "move_tunnel": "move",
    "run": "run",
    "pass_under": "run",
}


def motive_of(state: State, actions: Sequence[Action], obstructs: bool) -> str:
    last = actions[-1]
    if last.to is not None and state.board.terrain[last.to] == FINISH:
        return "finish"
    if obstructs:
        return "block"
    types = {action.type for action in actions}
    return next((motive for kind, motive in _BY_TYPE.items() if kind in types), "turn")
