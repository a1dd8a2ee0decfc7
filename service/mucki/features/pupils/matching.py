"""Compares a class list with the pupils that a club has, so that sending it again makes nobody twice. Pure."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from mucki.features.pupils.names import Entry, folded, made_distinct, numbered, shortened
from mucki.pacing import paced

ALL = "all"
# Rows of the list, counted from 0.
Rows = Collection[int] | Literal["all"]


class Pupil(NamedTuple):
    id: str
    name: str


class Child(NamedTuple):
    """What is to become of an entry."""

    row: int
    # The pupil's name if the child is in the club, and otherwise the name that it would get.
    name: str
    # None if the teacher has to say whether it is one of `matches`.
    is_in_club: bool | None
    matches: Sequence[Pupil]


def compare(entries: Sequence[Entry], pupils: Sequence[Pupil], shorten: str, new: Rows, existing: Rows) -> list[Child]:
    """`new` and `existing` are the teacher's answers. A row that is named counts before `ALL`."""
    in_full = _matches_in_full(entries, pupils)
    free = [pupil for pupil in pupils if pupil not in in_full.values()]
    doubts = _matches_of_shortened_names([each for each in entries if each.row not in in_full], free)
    matches = doubts | {row: [pupil] for row, pupil in in_full.items()}
    new_rows, existing_rows = (() if isinstance(rows, str) else rows for rows in (new, existing))
    claims = Counter(pupil for row, found in paced(doubts.items(), 1) if row not in new_rows for pupil in found)

    def is_in_club(row: int) -> bool | None:
        if row in new_rows or row not in matches:
            return False
        if row in existing_rows:
            return True
        if new == ALL:
            return False
        # If more rows match a pupil than there are such pupils, one of those children is new.
        fits = all(claims[pupil] <= len(matches[row]) for pupil in matches[row])
        return True if row in in_full or (existing == ALL and fits) else None

    verdicts = {entry.row: is_in_club(entry.row) for entry in paced(entries, 1)}
    taken = [pupil.name for pupil in pupils]
    short = {entry.row: name for entry, name in zip(entries, shortened(entries, shorten, taken), strict=True)}
    to_name = [row for row, verdict in verdicts.items() if not verdict]
    names = dict(zip(to_name, made_distinct([short[row] for row in to_name], taken), strict=True))
    return [
        Child(row, names[row] if row in names else matches[row][0].name, verdict, matches.get(row, ()))
        for row, verdict in verdicts.items()
    ]


def skipped_among(children: Sequence[Child]) -> list[Pupil]:
    """The pupils who are in the list, and are not made again."""
    return [child.matches[0] for child in children if child.is_in_club]


def _matches_in_full(entries: Sequence[Entry], pupils: Sequence[Pupil]) -> dict[int, Pupil]:
    """By row. Each pupil matches once. The list's second "Emma" matches another "Emma", or "Emma 2"."""
    by_name: defaultdict[str, list[Pupil]] = defaultdict(list)
    for pupil in reversed(pupils):
        by_name[folded(pupil.name)].append(pupil)
    found, seen = {}, Counter[str]()
    for entry in entries:
        name = folded(entry.whole)
        seen[name] += 1
        if same := by_name[name] or by_name[numbered(name, seen[name])]:
            found[entry.row] = same.pop()
    return found


def _matches_of_shortened_names(entries: Sequence[Entry], pupils: Sequence[Pupil]) -> dict[int, list[Pupil]]:
    """By row, the pupils who could be that child. "Anna M." is not offered for Anna Meier if "Anna Me." exists."""
    by_word: defaultdict[str, list[Pupil]] = defaultdict(list)
    for pupil in pupils:
        for word in set(folded(pupil.name).split()):
            by_word[word].append(pupil)
    found = {}
    for entry in paced(entries, 1):
        candidates = by_word[folded(entry.first or entry.whole).partition(" ")[0]]
        fits = {pupil: fit for pupil in candidates if (fit := _fit(folded(pupil.name), entry))}
        if best := max(fits.values(), default=0):
            found[entry.row] = [pupil for pupil, fit in fits.items() if fit == best]
    return found


def _fit(name: str, entry: Entry) -> int:
    """How many characters of a pupil's name agree with the entry, if it is a shorter form of it. Otherwise 0."""
    if sorted(name.replace(",", "").split()) == sorted(folded(entry.whole).split()):  # The same in another order.
        return len(name)
    name = re.sub(r" \d+$", "", name.removesuffix(f" {folded(entry.remark)}")) if entry.last else name
    last, given = folded(entry.last), folded(f"{entry.first} {entry.middle}").split()
    for words in range(len(given), 0, -1):
        first = " ".join(given[:words])
        if f"{name} ".startswith(f"{first} "):
            rest = name[len(first) + 1 :]
            is_cut = rest.endswith(".") or len(rest) < 2
            if rest == last or (is_cut and last.startswith(rest.rstrip("."))):
                return len(name)
    return 0
