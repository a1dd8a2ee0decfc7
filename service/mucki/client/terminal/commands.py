"""What is typed, matched against the legal actions that the server lists."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from mucki.client import Action, Game
from mucki.client.terminal.drawing import TUNNELS
from mucki.client.terminal.screen import unbroken

# action type -> the word for it, and its fields in the order in which they are typed
_SPELLING = {
    "choose_start": ("start", "at"),
    "roll": ("roll",),
    "draw": ("draw",),
    "place_tunnel": ("lay", "at", "open"),
    "place_danger": ("lay", "at"),
    "rotate": ("turn", "at", "open"),
    "move_tunnel": ("move", "from", "to", "open"),
    "move_danger": ("move", "from", "to"),
    "run": ("run", "to"),
    "pass_under": ("under", "to"),
}
MOVE_WORDS = frozenset(spelling[0] for spelling in _SPELLING.values())
_SYNONYMS = {
    **{kind: spelling[0] for kind, spelling in _SPELLING.items()},
    "place": "lay",
    "put": "lay",
    "dig": "draw",
    "go": "run",
    "pass": "under",
    "r": "roll",
    "?": "help",
    "h": "help",
    "exit": "quit",
    "q": "quit",
    "back": "menu",
    "oops": "undo",
    "again": "rematch",
    "list": "games",
    "d": "draw",
}
_FILLERS = ("to", "on", "at", "from", "the", "tunnel", "danger", "card")
_CELL = re.compile("[a-z][0-9]{1,2}")


class NotUnderstood(Exception):
    """Its text says what to type instead."""


def words_of(line: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", line).lower()
    return re.findall(r"[a-z][0-9]{1,2}|[^\W\d]+|\d+|\?", folded)


def complete(word: str, known: Collection[str]) -> str:
    """The known word that is meant by a synonym or by a beginning. A typo is never guessed at, as a move is final."""
    if (word := _SYNONYMS.get(word, word)) in known:
        return word
    candidates = sorted(each for each in known if each.startswith(word))
    if len(candidates) == 1:
        return candidates[0]
    candidates = candidates or difflib.get_close_matches(word, list(known), 1)
    advice = f"Did you mean {' or '.join(candidates)}?" if candidates else "Type help to see the commands."
    raise NotUnderstood(f'I do not know "{word[:30]}". {advice}')


@dataclass(frozen=True)
class Command:
    word: str | None
    details: tuple[str, ...]  # Cells, then the sides of a card.

    def matches(self, action: Action) -> bool:
        word, *details = spell(action).split()
        cells = [detail for detail in self.details if detail not in TUNNELS]
        return self.word in (None, word) and details[: len(cells)] == cells and set(self.details) <= set(details)

    def after(self, begun: "Command") -> "Command":
        """As the answer to "Which one?". A word begins anew, unless it is all that was missing."""
        if self.word and (self.details or begun.word or self.word in ("roll", "draw")):
            return self
        more = [detail for detail in self.details if detail not in begun.details]
        return Command(self.word or begun.word, tuple(sorted([*begun.details, *more], key=TUNNELS.__contains__)))

    def __str__(self) -> str:
        return " ".join(filter(None, (self.word, *self.details)))

    def as_action(self, game: Game) -> Action | None:
        """The action that it spells out in full, legal or not."""
        card = game["cards"].get(self.details[0]) if self.details else None
        if self.word == "move" and len(self.details) == 2 and card and card["open"]:
            return Command("move", (*self.details, card["open"])).as_action(game)
        if self.word == "lay" and len(self.details) == 1 and game["turn"] and game["turn"]["phase"] == "place_tunnel":
            return None  # Only its sides tell it from a danger card's.
        for kind, (word, *fields) in _SPELLING.items():
            if word == self.word and [f == "open" for f in fields] == [d in TUNNELS for d in self.details]:
                return cast(Action, {"type": kind, **dict(zip(fields, self.details, strict=True))})
        return None


def parse(line: str, other_words: Collection[str]) -> Command:
    word, cells, forms = None, [], []
    for typed in words_of(line):
        if _CELL.fullmatch(typed):
            cells.append(typed)
        elif (form := "".join(sorted(typed.upper(), key="NESW".find))) in TUNNELS:
            forms.append(form)
        elif typed not in _FILLERS:
            meant = complete(typed, {*MOVE_WORDS, *other_words})
            word = word or meant
    if line and not (word or cells or forms):
        raise NotUnderstood("I do not know that. Type help to see the commands.")
    return Command(word, (*cells, *forms))


def spell(action: Mapping[str, Any]) -> str:
    word, *fields = _SPELLING.get(action["type"], (action["type"],))
    return " ".join([word, *(action[field] for field in fields)])


def summary(actions: Sequence[Action]) -> list[str]:
    """A line for each kind of action. Where there are many, it has only the cells to begin with."""
    groups = defaultdict(list)
    for action in actions:
        word, *details = spell(action).split()
        groups[word, action.get("cost", 0)].append(details)
    lines = []
    for (word, cost), group in groups.items():
        depth = next((n for n in (3, 2) if len({tuple(details[:n]) for details in group}) <= 12), 1)
        if len({tuple(details[:1]) for details in group}) == 1:
            depth = max(depth, 2)
        options = dict.fromkeys(unbroken(" ".join(map(_with_picture, details[:depth]))) for details in sorted(group))
        missing = ("sides" if detail in TUNNELS else "a cell" for detail in group[0][depth:])
        more = "".join("; " + unbroken(f"then {what}") for what in missing)
        price = f"({cost} point{'' if cost == 1 else 's'})" if cost else ""
        lines.append(f"  {word:<5} {', '.join(options)}{more}  {unbroken(price)}".rstrip())
    return lines


def _with_picture(detail: str) -> str:
    return f"{detail} {TUNNELS[detail]}" if detail in TUNNELS else detail
