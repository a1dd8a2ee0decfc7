"""What the player should know or do now. What has happened is told in the server's words."""

from mucki.client import Game
from mucki.client.terminal.drawing import name_of


def headline(game: Game) -> str:
    if game["status"] == "waiting":
        if all(player["invited"] for player in game["players"] if player["kind"] == "open"):
            return f"Waiting for an answer to the {'rematch' if game['rematch_of'] else 'challenge'}."
        return "Waiting for players." + (f" The invite is {game['invite']}" if game["invite"] else "")
    if (turn := game["turn"]) is None:
        cheer = " Well dug!" if game["winner"] in game["my_seats"] else ""
        return f"Game over: {game['text']}{cheer}"
    who = name_of(game["players"][turn["seat"]])
    if game["my_seats"] and all(game["players"][seat]["resigned"] for seat in game["my_seats"]):
        return f"You have resigned. It is the turn of {who}."
    if not game["my_turn"]:
        return f"Waiting for {who}."
    facts = [f"Your turn, {who}."]
    if turn["die"] is not None:
        facts.append(f"{turn['points']} of {turn['die']} left to spend.")
    if turn["drawn"]:
        facts.append(f"Lay your {turn['drawn']} card.")
    return " ".join(facts)
