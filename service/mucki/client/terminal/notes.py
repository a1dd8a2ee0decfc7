"""What a running game shows besides its board: a pause, vacations, the deadline, a proposal and reactions."""

from collections.abc import Iterator
from typing import NamedTuple

from mucki.client import Game, Proposal
from mucki.client.calls import awaits_my_answer
from mucki.client.terminal.drawing import name_of
from mucki.client.terminal.times import local_time

_REQUESTS = {
    "take_back": "to take a move back",
    "pause": "for a pause",
    "resume": "to end the pause",
    "abort": "to call the game off",
}
_OUTCOMES = {
    "accepted": "was accepted",
    "declined": "was declined",
    "withdrawn": "was withdrawn",
    "overtaken": "has ended, because the game has moved on",
    "expired": "has ended, because it was not answered in time",
}


class Note(NamedTuple):
    # Notes with the same key say the same, so the player needs only the first.
    key: tuple[object, ...]
    text: str
    # Whether it is shown again with every board.
    is_lasting: bool = True
    # What to say once the game has no more notes on this topic.
    when_over: str | None = None


def notes(game: Game) -> list[Note]:
    found = []
    if ended := game["last_proposal"]:
        found.append(Note(key_of(ended), outcome(game, ended), is_lasting=False))
    for each in game["reactions"]:
        text = f"{name_of(game['players'][each['seat']])} says: {each['reaction'].replace('_', ' ').capitalize()}!"
        found.append(Note(("reaction", text), text, is_lasting=False))
    found += clock_notes(game)
    if proposal := game["proposal"]:
        found.append(
            Note(
                (*key_of(proposal), *proposal["waiting_for"]), f"{request(game, proposal)} {_next_step(game, proposal)}"
            )
        )
    return found


def clock_notes(game: Game) -> Iterator[Note]:
    if until := game["paused_until"]:
        yield Note(("pause", until), f"The game is paused until {local_time(until)}.", when_over="The pause is over.")
    if (tournament := game["tournament"]) and tournament["paused"]:
        yield Note(("tournament paused",), "The tournament is paused.", when_over="The tournament goes on.")
    for player in game["players"]:
        if "vacation" in player and (until := player["vacation"]["until"]):
            who = "You are" if player["seat"] in game["my_seats"] else f"{name_of(player)} is"
            text = f"{who} on vacation until {local_time(until)}."
            yield Note(("vacation", who, until), text, when_over=f"{who} back from vacation.")
    if deadline := game["deadline"]:
        text = "Move by {}." if game["my_turn"] else "Their time runs out on {}."
        if tournament and tournament["awaited"]:
            text = "The other player must open the game by {}."
        yield Note(("deadline", deadline), text.format(local_time(deadline)))


def key_of(proposal: Proposal) -> tuple[object, ...]:
    """A take-back needs a new answer when its `saw_chance` turns true, although it keeps its id."""
    return proposal["id"], proposal["saw_chance"], proposal["outcome"]


def request(game: Game, proposal: Proposal) -> str:
    """What an open proposal asks for."""
    is_mine, name = proposal["seat"] in game["my_seats"], name_of(game["players"][proposal["seat"]])
    until = f" until {local_time(proposal['until'])}" if proposal["until"] else ""
    effect = ", so that it does not count" if proposal["type"] == "abort" else ""
    text = f"{'You ask' if is_mine else f'{name} asks'} {_subject(proposal)}{until}{effect}."
    if proposal["saw_chance"]:
        text += f" {'You have' if is_mine else f'{name} has'} already seen a die or a card that will come again."
    return text


def outcome(game: Game, proposal: Proposal) -> str:
    is_mine, name = proposal["seat"] in game["my_seats"], name_of(game["players"][proposal["seat"]])
    whose = "Your proposal" if is_mine else f"The proposal by {name}"
    return f"{whose} {_subject(proposal)} {_OUTCOMES.get(proposal['outcome'] or '', 'has ended')}."


def _subject(proposal: Proposal) -> str:
    return _REQUESTS.get(proposal["type"], f"for {proposal['type']}")


def _next_step(game: Game, proposal: Proposal) -> str:
    if awaits_my_answer(game):
        return "Type accept or decline."
    names = " and ".join(name_of(game["players"][seat]) for seat in proposal["waiting_for"])
    withdraw = " To withdraw it, type withdraw." if proposal["seat"] in game["my_seats"] else ""
    return f"The proposal waits for {names}.{withdraw}"
