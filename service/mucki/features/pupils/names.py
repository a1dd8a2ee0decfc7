"""A child's first and last name, and the shorter forms of the two. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

WHOLE_NAME, _, FIRST_NAME = SHORTENINGS = ("none", "initial", "first")


@dataclass(frozen=True)
class Entry:
    row: int
    first: str
    last: str = ""
    # As it stood, if the two had to be told apart.
    whole: str = ""


def entry_of(row: int, name: str, *, is_last_first: bool = False) -> Entry:
    """A last name in capitals, as in "DUPONT Léa", is known as such."""
    words = name.split(" ")
    capitals = [*takewhile(lambda word: word.isupper() and len(word) > 1 and "." not in word, words)]
    if 0 < len(capitals) < len(words) and (is_last_first or len("".join(capitals)) > 2):  # Not "AJ Smith".
        return Entry(row, " ".join(words[len(capitals) :]), " ".join(capitals), name)
    if is_last_first:
        return Entry(row, words[-1], " ".join(words[:-1]), name)
    return Entry(row, words[0], words[-1] if words[1:] else "", name)  # What lies between could belong to either.


def turned(entry: Entry) -> Entry:
    """For a list that has the last names first, and does not say so."""
    if entry.whole:
        found = entry_of(entry.row, entry.whole, is_last_first=True)
        return Entry(entry.row, found.first, found.last)
    return Entry(entry.row, entry.last, entry.first)


def shortened(entries: Sequence[Entry], how: str) -> list[str]:
    """Of the last name, each keeps as many letters as it takes to tell them from the others."""
    lasts: dict[str, set[str]] = {}
    for entry in entries:
        lasts.setdefault(entry.first.casefold(), set()).add(entry.last.casefold())

    def shorten(entry: Entry) -> str:
        last, others = entry.last, lasts[entry.first.casefold()] - {entry.last.casefold()}
        if how != WHOLE_NAME and entry.first:
            lengths = range(0 if how == FIRST_NAME else 1, min(len(last) - 1, 20))
            length = next(
                (n for n in lengths if not any(each.startswith(last[:n].casefold()) for each in others)), None
            )
            last = last if length is None else last[:length] + "." * bool(length)
        return (how == WHOLE_NAME and entry.whole) or f"{entry.first} {last}".strip()

    return [*map(shorten, entries)]
