"""The commands that make and answer proposals. Their words are those of the server's `/play`."""

from collections.abc import Collection
from typing import Final

from mucki.client import Client, Game
from mucki.client.calls import awaits_my_answer
from mucki.client.terminal.notes import key_of, request
from mucki.client.terminal.times import end_after_days
from mucki.notation import PROPOSING, NotUnderstood

# These are never abbreviated. `undo` is not among them, as it first takes back the steps that are not yet sent.
WORDS: Final = ("pause", "resume", "abort", "accept", "decline", "withdraw")
_LONGEST_PAUSE_DAYS = 30


def obey(client: Client, game: Game, word: str, rest: str, shown: Collection[object]) -> None:
    """`shown` has the keys of the proposals that the player has been asked to answer since their last command."""
    if word == "pause":
        client.propose(game["id"], "pause", until=end_after_days(rest, word, _LONGEST_PAUSE_DAYS))
        return
    about = rest.lower().removesuffix("please").strip()
    if about and (word in PROPOSING or about not in PROPOSING):
        raise NotUnderstood(f"Type {word} by itself.")
    if word in PROPOSING:
        client.propose(game["id"], PROPOSING[word])
    else:
        _answer(client, game, word, PROPOSING.get(about), shown)


def _answer(client: Client, game: Game, word: str, kind: str | None, shown: Collection[object]) -> None:
    if not (proposal := game["proposal"]):
        raise NotUnderstood(f"No proposal is open, so there is nothing to {word}.")
    # If one proposal has replaced another, the player may have begun to type `accept` for the first.
    is_unsure = key_of(proposal) not in shown or (word == "accept" and len(shown) > 1 and not kind)
    if (is_unsure and awaits_my_answer(game)) or kind not in (None, proposal["type"]):
        raise NotUnderstood(f"The proposal has changed. {request(game, proposal)} If you mean this one, type {word}.")
    calls = {"accept": client.accept_proposal, "decline": client.decline_proposal, "withdraw": client.withdraw_proposal}
    calls[word](game["id"], proposal["id"])
