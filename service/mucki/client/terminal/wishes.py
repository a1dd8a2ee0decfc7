"""Reads the options of the commands that begin a game, such as `new public 3 2 days start c1 e1`."""

import re
from collections.abc import Collection
from typing import Any

from mucki.client.terminal.times import SECONDS_IN
from mucki.notation import NotUnderstood, complete, words_of

_LEVELS = ("easy", "normal", "hard", "master")
# A cell has at most three characters, so it is never taken for a group of an invite.
_STARTS = re.compile(r"(?:[ ,]starts?)?((?:[ ,]+[a-z][0-9]{1,2})+)$", re.IGNORECASE)
_NUMBER_AND_WORD = re.compile(r"(\S*\d) ?([a-z]+)")
_LONGEST_TURN = 30 * SECONDS_IN["days"]
_CLOCK_ADVICE = 'Give the time for a turn as a whole number and a unit, such as "3 days" or "5 minutes", up to 30 days.'


def split_starts(line: str) -> tuple[str, list[str]]:
    """The line without the preferred starts at its end, and those starts."""
    if found := _STARTS.search(line):
        return line[: found.start()], words_of(found[1])
    return line, []


def level_in(words: list[str], default: str) -> str:
    levels = [complete(word, _LEVELS) for word in words if word not in ("a", "an", "bot")]
    return levels[0] if levels else default


def options_in(typed: str, known: Collection[str]) -> tuple[list[str], dict[str, Any]]:
    """The known words in the text, and the game's `clock` as a keyword argument, if the text gives one.

    A number with a unit is a part of the time for a turn. A number without one must be among the known words.
    """
    parts: list[int] = []

    def take_time(found: re.Match[str]) -> str:
        number, word = found.groups()
        if not (sizes := [size for unit, size in SECONDS_IN.items() if unit.startswith(word)]):
            return found[0]
        if not (number.isdecimal() and len(number) < 8):
            raise NotUnderstood(_CLOCK_ADVICE)
        parts.append(int(number) * sizes[0])
        return ""

    words = words_of(_NUMBER_AND_WORD.sub(take_time, typed.lower()))
    if parts and not 2 <= sum(parts) <= _LONGEST_TURN:
        raise NotUnderstood(_CLOCK_ADVICE)
    if any(word.isdecimal() and word not in known for word in words):
        players = "A game has 2, 3 or 4 players. " if "2" in known else ""
        raise NotUnderstood(players + _CLOCK_ADVICE)
    if {"start", "starts"} & {*words}:
        raise NotUnderstood('Put your preferred starts last, as in "start c1 e1".')
    options = [complete(word, known) for word in words if word not in ("players", "a", "per", "turn")]
    return options, {"clock": {"seconds_per_turn": sum(parts)}} if parts else {}
