"""A proposal, and how it ended, in words."""

from mucki.jsontext import Json
from mucki.words import Moment, Words, joined

PAUSED = Words("The game is paused until {time}.")

_ASKING = {
    "take_back": Words("{name} asks to take a move back."),
    "pause": Words("{name} asks for a pause until {time}."),
    "resume": Words("{name} asks to end the pause."),
    "abort": Words("{name} asks to call the game off, so that it does not count."),
}
_SAW_CHANCE = Words("{name} has already seen a die or a card that will come again.")
_NAMES = {
    "take_back": Words("The proposal by {name} to take a move back"),
    "pause": Words("The proposal by {name} for a pause"),
    "resume": Words("The proposal by {name} to end the pause"),
    "abort": Words("The proposal by {name} to call the game off"),
}
_OUTCOMES = {
    "accepted": Words("{request} was accepted."),
    "declined": Words("{request} was declined."),
    "withdrawn": Words("{request} was withdrawn."),
    "overtaken": Words("{request} has ended, because the game has moved on."),
    "expired": Words("{request} has ended, because it was not answered in time."),
}


def about_proposal(proposal: Json, name: Words) -> Words:
    """What the player of that name asks for, or what came of it."""
    if outcome := proposal["outcome"]:
        return _OUTCOMES[outcome].format(request=_NAMES[proposal["type"]].format(name=name))
    asking = _ASKING[proposal["type"]].format(name=name, time=proposal["until"] and Moment(proposal["until"]))
    return joined(" ", [asking, proposal["saw_chance"] and _SAW_CHANCE.format(name=name)])
