"""One sentence for each event."""

from mucki.jsontext import Json
from mucki.match.model import Event
from mucki.render.names import SOMEBODY, Cast
from mucki.render.standing import ending, missed_the_start
from mucki.words import Words, all_of, plural

JOINED = Words("{name} joins the game.")
LEFT = Words("Somebody has left the table.")
DECLINED = Words("Somebody has declined the invitation.")
OUT_OF_TIME = Words("{name} has run out of time.")
_TAKEN_BACK = Words("{name} takes a move back.")

_SIMPLE = {"joined": JOINED, "left": LEFT, "declined": DECLINED, "timeout": OUT_OF_TIME, "taken_back": _TAKEN_BACK}
_DEEDS = {
    "choose_start": Words("{name} starts on {at}"),
    "roll": Words("{name} rolls a {die}"),
    "draw": Words("{name} draws {card}"),
    "place_tunnel": Words("{name} lays a tunnel on {at}, open {sides}"),
    "place_danger": Words("{name} lays a danger card on {at}"),
    "rotate": Words("{name} turns the tunnel on {at}, now open {sides}"),
    "move_tunnel": Words("{name} moves a tunnel from {source} to {to}, open {sides}"),
    "move_danger": Words("{name} moves a danger card from {source} to {to}"),
    "run": Words("{name} runs from {source} to {to}"),
    "pass_under": Words("{name} passes under a mole, from {source} to {to}"),
}
_TURN_ENDS = {
    "arrival": Words("{deed}, and reaches the finish."),
    "no_action": Words("{deed}, and can do no more."),
    "danger": Words("{deed}, which ends the turn."),
}
_LATE_DANGER = Words(
    "{name} draws a danger card in mid-turn: the turn ends, its points are lost, and the card waits for the next roll."
)
_CARDS = {
    "straight": Words("a straight tunnel"),
    "curve": Words("a curve"),
    "tee": Words("a tee"),
    "cross": Words("a cross"),
    "danger": Words("a danger card"),
}
_SIDES = {"N": Words("up"), "E": Words("right"), "S": Words("down"), "W": Words("left")}


def tell(event: Event, cast: Cast) -> Words:
    """A preview's events have no `seq`, and are the latest."""
    kind, names = event["type"], cast.at(event.get("seq") or cast.view["version"])
    name = names.get(event.get("seat", -1), SOMEBODY)
    if kind == "action":
        return _action(event, name, cast)
    if kind == "created":
        return plural(
            "A game for {count} player is set up.", "A game for {count} players is set up.", len(event["seats"])
        )
    if kind == "started" and cast.view["origin"]:
        return Words("The game begins at a position from another game.")
    if kind == "started":
        return Words("The game begins, and {name} will roll first.").format(name=names[event["starter"]])
    if kind == "ended":
        return ending(cast.view)
    return _SIMPLE[kind].format(name=name)


def leaving(name: Words, *, timed_out: bool) -> Words:
    words = Words("{name} is out of the race, as time ran out.") if timed_out else Words("{name} resigns.")
    return words.format(name=name)


def _resignation(name: Words, seat: int, game: Json) -> Words:
    if game["tournament"] and game["tournament"]["taken_out"] == seat:
        return Words("{name} is taken out of the tournament.").format(name=name)
    if game["tournament"] and missed_the_start(game):
        return Words("{name} has not opened the game in time.").format(name=name)
    return leaving(name, timed_out=game["players"][seat]["timed_out"])


def _action(event: Event, name: Words, cast: Cast) -> Words:
    action, turn_ended = event["action"], event["turn_ended"]
    if action["type"] == "resign":
        return _resignation(name, event["seat"], cast.view)
    if event.get("automatic"):
        name = Words("A bot playing for {name}").format(name=name)
    if action["type"] == "draw" and turn_ended == "danger":
        return _LATE_DANGER.format(name=name)
    deed = _DEEDS[action["type"]].format(
        name=name,
        at=action.get("at"),
        to=action.get("to"),
        source=action.get("from") or event.get("from"),
        sides=all_of([_SIDES[side] for side in action.get("open") or ""]),
        die=event.get("die"),
        card=_CARDS.get(event.get("card", "")),
    )
    return _TURN_ENDS.get(turn_ended, Words("{deed}.")).format(deed=deed)
