"""Moves as people type them, such as `lay c2 NS, run c2`. The server's `/play` and `mucki play` both read them here.

It knows no rule: what was typed is matched against a list of legal actions.
"""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Final, Literal

from mucki.jsontext import Json
from mucki.words import Words, one_of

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
# What they bring is not known beforehand, so nothing may follow them.
CHANCE_WORDS = ("roll", "draw")
# The type of proposal that each word makes.
PROPOSING: Final[dict[str, Literal["take_back", "pause", "resume", "abort"]]] = {
    "undo": "take_back",
    "pause": "pause",
    "resume": "resume",
    "abort": "abort",
}
_SYNONYMS = {
    **{kind: spelling[0] for kind, spelling in _SPELLING.items()},
    "place": "lay",
    "put": "lay",
    "dig": "draw",
    "go": "run",
    "pass": "under",
    "r": "roll",
    "d": "draw",
    "?": "help",
    "h": "help",
    "exit": "quit",
    "q": "quit",
    "back": "menu",
    "oops": "undo",
    "again": "rematch",
    "list": "games",
}
_FILLERS: tuple[str, ...] = (
    "to",
    "on",
    "at",
    "from",
    "the",
    "and",
    "open",
    "tunnel",
    "danger",
    "card",
    "die",
    "dice",
    "seat",
)
_FILLERS += ("a", "i", "it", "my", "mole", "please")
_SIDES = {
    name: names[0].upper()
    for names in (
        ("n", "north", "up", "top"),
        ("e", "east", "right"),
        ("s", "south", "down", "bottom"),
        ("w", "west", "left"),
    )
    for name in names
}
_CELL, _FORM = re.compile("[a-z][0-9]{1,2}"), re.compile("(?=..)N?E?S?W?")
_BETWEEN_MOVES = re.compile(r"[,;\n\r\x85\u2028\u2029]|\.\s|\bthen\b")
_LONGEST_LINE = 2000
_MOLE_MOVES = "the mole moves"
SIDES_ALONE = Words("Sides alone are no move. Name the cell too.")


class NotUnderstood(Exception):
    """`advice` says what is wrong, and what to type instead."""

    def __init__(self, advice: str) -> None:
        super().__init__(advice)
        self.advice = advice


class UnknownWord(NotUnderstood):
    pass


@dataclass(frozen=True)
class Command:
    """One move, or as much of one as was typed."""

    word: str | None
    # Cells, then the sides of a card. After `resign`, a seat.
    details: tuple[str, ...]
    # What the small words say, which must hold too: "tunnel", "danger", "from c2" or "to c2".
    asides: frozenset[str] = field(default=frozenset(), compare=False)

    @property
    def is_only_sides(self) -> bool:
        return not self.word and [*map(is_form, self.details)] == [True]

    def matches(self, action: Mapping[str, Any]) -> bool:
        if self.asides and not self.asides <= _true_of(action):
            return False
        word, *details = spell(action).split()
        cells = [detail for detail in self.details if not is_form(detail)]
        return self.word in (None, word) and details[: len(cells)] == cells and set(self.details) <= set(details)

    def for_mole_on(self, cell: str | None) -> "Command":
        """A run may also name where it begins, as the events do."""
        cells = [detail for detail in self.details if not is_form(detail)]
        if self.word in (None, "run", "under") and cells == [*self.details] and len(cells) == 2 and cells[0] == cell:
            return Command(self.word, self.details[1:], self.asides - {f"from {cell}"} | {_MOLE_MOVES})
        return self

    def after(self, begun: "Command") -> "Command":
        """As the answer to "Which one?". A word begins anew, unless it is all that was missing."""
        if self.word and (self.details or begun.word or self.word in CHANCE_WORDS):
            return self
        more = [detail for detail in self.details if detail not in begun.details]
        details = tuple(sorted([*begun.details, *more], key=is_form))
        return Command(self.word or begun.word, details, self.asides | begun.asides)

    def __str__(self) -> str:
        return " ".join(filter(None, (self.word, *self.details)))

    def as_action(self, game: Mapping[str, Any]) -> Json | None:
        """The action that it spells out in full, legal or not, so that the rules can say what is wrong with it."""
        card = game["cards"].get(self.details[0]) if self.details else None
        if self.word == "move" and len(self.details) == 2 and card and card["open"]:
            return Command("move", (*self.details, card["open"]), self.asides).as_action(game)
        if self.word == "lay" and len(self.details) == 1 and game["turn"] and game["turn"]["phase"] == "place_tunnel":
            return None  # Only its sides tell it from a danger card's.
        for kind, (word, *fields) in _SPELLING.items():
            if word == self.word and [name == "open" for name in fields] == [*map(is_form, self.details)]:
                action = {"type": kind, **dict(zip(fields, self.details, strict=True))}
                return action if self.matches(action) else None
        return None


def parse(text: str, other_words: Collection[str] = ()) -> list[Command]:
    """Empty for an empty text. `other_words` are the caller's own commands."""
    if len(text) > _LONGEST_LINE:
        raise NotUnderstood(Words("That is too long for one turn."))
    commands: list[Command] = []
    for part in _BETWEEN_MOVES.split(_folded(text)):
        if re.search(r"resign.*[?]|give up", part):
            raise NotUnderstood(Words("To give up, type resign without a question mark."))
        command = _command(words_of(part), {*MOVE_WORDS, "resign", *other_words})
        if commands and _are_its_sides(command, commands[-1]):
            commands[-1] = command.after(commands[-1])
        elif str(command):
            commands.append(command)
    if text.strip() and not commands:
        raise UnknownWord(Words("That names no move."))
    if len(commands) > 1 and any(command.is_only_sides for command in commands):
        raise NotUnderstood(SIDES_ALONE)
    for command in commands[:-1]:
        if command.word in CHANCE_WORDS:
            raise NotUnderstood(
                Words("Nothing may follow “{word}”: see first what it brings.").format(word=command.word)
            )
    return commands


def words_of(line: str) -> list[str]:
    return re.findall(r"[a-z][0-9]{1,2}|[^\W\d]+|\d+|^\s*\?\s*$", _folded(line).strip())


def complete(word: str, known: Collection[str]) -> str:
    """The known word that is meant by a synonym or by a beginning. A typo is never guessed at, as a move is final."""
    if (meant := _SYNONYMS.get(word, word)) in known:
        return meant
    candidates = sorted(each for each in known if each.startswith(meant))
    if len(candidates) == 1 and candidates != ["resign"]:
        return candidates[0]
    jumbled = [each for each in known if sorted(each) == sorted(meant)]
    if candidates := candidates or jumbled or difflib.get_close_matches(meant, sorted(known), 1, cutoff=0.7):
        advice = Words("I do not know “{word}”. Did you mean {known}?")
        raise NotUnderstood(advice.format(word=word[:30], known=one_of(candidates)))
    raise UnknownWord(Words("I do not know “{word}”.").format(word=word[:30]))


def spell(action: Mapping[str, Any]) -> str:
    word, *fields = _SPELLING.get(action["type"], (action["type"],))
    return " ".join([word, *(action[name] for name in fields)])


def is_form(detail: str) -> bool:
    return bool(_FORM.fullmatch(detail))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _command(typed: Sequence[str], known: Collection[str]) -> Command:
    if "pass" in typed and "under" not in typed and not any(map(_CELL.fullmatch, typed)):
        raise NotUnderstood(Words("A turn cannot be passed. It ends when its points are spent."))
    verbs: list[str] = []
    # Each with its place: "from" comes first and "to" last, in whatever order they were typed.
    cells: list[tuple[int, str]] = []
    rest, asides, before = [], {*typed} & {"tunnel", "danger"}, ""
    for word in _with_forms(typed):
        if _CELL.fullmatch(word):
            cells.append(({"from": -1, "to": 1}.get(before, 0), word))
            asides |= {f"{before} {word}"} if before in ("from", "to") else set()
        elif is_form(word) or (verbs == ["resign"] and word in ("0", "1", "2", "3")):
            rest.append(word)
        elif word in _SIDES and len(word) > 1:
            raise NotUnderstood(
                Words("A move names a cell, and a tunnel's sides come together, as in “lay c2 up down”.")
            )
        elif word == "dig" and any(map(_CELL.fullmatch, typed)):
            verbs.append("lay")
        elif word not in _FILLERS and (before, word) != ("pass", "under"):
            verbs.append(complete(word, known))
        before = word
    if len(verbs) > 1:
        raise NotUnderstood(Words("Put a comma between two moves."))
    if verbs == ["move"] and [place for place, _ in cells] == [1]:
        raise NotUnderstood(Words("Say which card to move, as in “move c2 c4”. A mole runs, as in “run c2”."))
    in_order = [cell for _, cell in sorted(cells, key=lambda each: each[0])]
    return Command(verbs[0] if verbs else None, (*in_order, *rest), frozenset(asides))


def _true_of(action: Mapping[str, Any]) -> set[str]:
    goal = action.get("to") or (action["type"] != "rotate" and action.get("at"))
    card = "danger" if action["type"].endswith("danger") else "tunnel"
    source = _MOLE_MOVES if action["type"] in ("run", "pass_under") else f"from {action.get('from')}"
    return {card, source, f"to {goal}"}


def _with_forms(typed: Sequence[str]) -> Iterator[str]:
    """Spells sides as the API does, whether they came as `sn`, `N-S` or `up and down`."""
    for are_sides, group in groupby((word for word in typed if word != "and"), _SIDES.__contains__):
        words = list(group)
        for word in ["".join(map(_SIDES.__getitem__, words))] if are_sides and len(words) > 1 else words:
            form = "".join(sorted(word.upper(), key="NESW".find))
            yield form if is_form(form) else word.lower()


def _are_its_sides(command: Command, before: Command) -> bool:
    """As in "lay c2, NS", where the comma separates no moves."""
    takes_sides = before.word in (None, "lay", "turn", "move") and not any(map(is_form, before.details))
    return command.is_only_sides and takes_sides
