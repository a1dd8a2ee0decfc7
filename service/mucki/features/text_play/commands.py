"""The words of `/play` that are not moves. Each stands alone in its request, and is written in full."""

from typing import NamedTuple

from mucki import notation
from mucki.match.model import Game
from mucki.match.proposing import LONGEST_PAUSE
from mucki.match.refusal import Refused
from mucki.match.times import DAY
from mucki.notation import PROPOSING
from mucki.words import Words

READING = ("board", "help", "hint")
ANSWERING = ("accept", "decline", "withdraw")
_SYNONYMS = {"?": "help", "h": "help"}

HELP = Words(
    "Moves: start c1 | roll | draw | lay c2 NS | turn c2 EW | move c2 c4 NS | run c2 | under c4 | resign\n"
    "Commas separate the moves of one turn. NS are the open sides of a tunnel: N is up, E right, S down and W left.\n"
    "Help: hint | board | help\n"
    "Propose to the others: undo | pause 7 (days) | resume | abort\n"
    "Answer a proposal: accept | decline | withdraw"
)


class Command(NamedTuple):
    word: str
    # After `pause`.
    days: int | None = None
    # After an answer, the word of the proposal that it is meant for.
    about: str | None = None


def parse(text: str) -> Command | None:
    """None if the text does not begin with a command, and so is meant as moves."""
    words = [word for word in notation.words_of(text[:200]) if word not in ("please", "for", "day", "days")]
    if words == ["take", "back"]:
        return Command("undo")
    if words in (["yes"], ["no"]):
        raise Refused("unclear_move", Words("To answer a proposal, type accept or decline."))
    if not words or (word := _SYNONYMS.get(words[0], words[0])) not in (*READING, *PROPOSING, *ANSWERING):
        return None
    match words[1:]:
        case []:
            return Command(word)
        case [days] if (
            word == "pause" and days.isdecimal() and 0 < int(days) <= LONGEST_PAUSE // DAY and "-" not in text
        ):
            return Command(word, days=int(days))
        case [about] if word in ANSWERING and about in PROPOSING:
            return Command(word, about=about)
    if word == "pause":
        raise Refused("unclear_move", Words("Give a pause 1 to 30 days, as in “pause 7”."))
    raise Refused("unclear_move", Words("Type “{word}” by itself.").format(word=word))


def proposal_meant(game: Game, command: Command) -> str:
    """The id of the proposal that an answer is for.

    The text holds no id. So if the proposal may not be the one that the player has seen, they must name its type.
    """
    if not (proposal := game.open_proposal or game.ended_proposal):
        raise Refused("unclear_move", Words("Nobody has proposed anything, so there is nothing to answer."))
    word = next(word for word, kind in PROPOSING.items() if kind == proposal.type)
    is_unsure = command.word == "accept" and proposal.replaces_another and not proposal.outcome
    if command.about != word and (command.about or is_unsure):
        advice = Words(
            "The proposal has changed. Type “board” to see it, and then “{answer} {request}” if you mean it."
        )
        raise Refused("unclear_move", advice.format(answer=command.word, request=word))
    return proposal.id
