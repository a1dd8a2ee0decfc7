"""Events and games in words."""

from collections import defaultdict

from mucki.client import Event, Game
from mucki.client.terminal.drawing import name_of

_DEEDS = {
    "choose_start": "starts on {at}",
    "roll": "rolls a {die}",
    "draw": "draws a {card} card",
    "place_tunnel": "lays a tunnel on {at}, open to {open}",
    "place_danger": "puts a danger card on {at}",
    "rotate": "turns {at} from {was} to {open}",
    "move_tunnel": "moves the tunnel from {from} to {to}, open to {open}",
    "move_danger": "moves the danger card from {from} to {to}",
    "run": "runs from {from} to {to}",
    "pass_under": "passes under a mole, from {from} to {to}",
    "resign": "resigns",
}
_TURN_ENDS = {"arrival": " and arrives", "no_action": " and can do no more"}
_ABORTS = {
    "cancelled": "it was called off",
    "declined": "the rematch was declined",
    "resigned": "it was aborted, as somebody gave up at the start",
    "no_show": "it was aborted, as somebody chose no start in time",
    "abandoned": "it was aborted, as nobody moved for 14 days",
    "deserted": "it was aborted, as nobody came back to play",
}
_OTHER_DEEDS = {"joined": "joins", "timeout": "has run out of time"}


def narrate(event: Event, game: Game) -> str | None:
    """None for an event that needs no words, or that a later server added."""
    if event["type"] == "started":
        return f"The game begins. {name_of(game['players'][event['starter']])} will roll first."
    if event["type"] == "left":
        return "Somebody has left the table."
    if event["type"] == "declined":
        return "Somebody has declined the invitation."
    if event["type"] == "action" and event["action"]["type"] in _DEEDS:
        facts = defaultdict(lambda: "?", event | event["action"])
        deed = _DEEDS[facts["type"]].format_map(facts) + _TURN_ENDS.get(event["turn_ended"], "")
    elif event["type"] in _OTHER_DEEDS:
        deed = _OTHER_DEEDS[event["type"]]
    else:
        return None
    return f"{name_of(game['players'][event['seat']])} {deed}."


def headline(game: Game) -> str:
    if game["status"] == "waiting":
        if all(player["invited"] for player in game["players"] if player["kind"] == "open"):
            return "Waiting for an answer to the rematch."
        return "Waiting for players." + (f" The invite is {game['invite']}" if game["invite"] else "")
    if (turn := game["turn"]) is None:
        if game["winner"] is None:
            aborted = _ABORTS.get(game.get("abort_reason") or "", "it was aborted")
            return f"Game over: {aborted if game['status'] == 'aborted' else 'nobody wins'}."
        cheer = " Well dug!" if game["winner"] in game["my_seats"] else ""
        return f"Game over: {name_of(game['players'][game['winner']])} wins.{cheer}"
    who = name_of(game["players"][turn["seat"]])
    if game["my_seats"] and all(game["players"][seat]["resigned"] for seat in game["my_seats"]):
        return f"You have resigned. It is the turn of {who}."
    if not game["my_turn"]:
        return f"Waiting for {who}."
    facts = [f"Your turn, {who}."]
    if turn["die"] is not None:
        facts.append(f"{turn['points']} of {turn['die']} left to spend.")
    if turn["drawn"]:
        facts.append(f"Place your {turn['drawn']} card.")
    if game["deadline"]:
        facts.append(f"Move by {game['deadline'][:19].replace('T', ' ')} UTC.")
    return " ".join(facts)
