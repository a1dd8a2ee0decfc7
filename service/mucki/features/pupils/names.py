"""A child's first and last name, and the shorter forms of the two. Pure."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count, takewhile

from mucki.base.http.fields import LONGEST_NAME
from mucki.pacing import paced

WHOLE_NAME, _, FIRST_NAME = SHORTENINGS = ("none", "initial", "first")
# What follows a name without being a part of it: "(4b)", "4b", "- 4b" or "Jr.".
_REMARK = re.compile(r"(?:[\s,\u2013-]*(?:[(\[][^)\]]*[)\]]|(?<!\S)(?:\S*\d\S*|[^\w\s]+|[JS]r\.?)))$")
# A date of birth or an e-mail address that stands in one cell with the name, and all that follows it.
PRIVATE = re.compile(
    r"(?is)(?<=\w)[\W_]+(?:(?:geb(?:oren)?|born|dob|née?)\W+(?:(?:am|on|le) )?)?"
    r"(?:\d{1,4}[./-] ?\d{1,2}[./-] ?\d{2,4}|\d{1,2}\.? \w+\.? \d{4}|[\w.+-]+@\w).*"
)
_IN_BRACKETS = re.compile(r"\s*[(\[][^)\]]*[)\]]")


@dataclass(frozen=True)
class Entry:
    """One child in a class list."""

    # From 0.
    row: int
    # As it is stored if it is not shortened.
    whole: str
    first: str
    last: str = ""
    # The words between the two, which could belong to either.
    middle: str = ""
    remark: str = ""

    @staticmethod
    def of_parts(row: int, first: str, last: str) -> "Entry":
        (given, remark), (family, other_remark) = _without_remark(first), _without_remark(last)
        return Entry(row, f"{first} {last}".strip(), given, family, remark=remark or other_remark)


def folded(name: str) -> str:
    """The form in which names are compared."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("\u2019", "'").split())


def is_in_capitals(name: str) -> bool:
    """As French lists write a last name. "AJ" and "J.R." are not."""
    return name.isupper() and len(name) > 2 and "." not in name


def entry_of(row: int, whole: str, *, is_last_first: bool = False, keeps_order: bool = True) -> Entry:
    """Splits a whole name. The last name comes first in "Lovelace, Ada" and in "DUPONT Léa"."""
    name, remark = _without_remark(whole)
    last, _, first = (part.strip() for part in name.partition(","))
    if first and last and "," not in first:
        return Entry(row, f"{first} {last} {remark}".strip(), first, last, remark=remark)
    words = name.split(" ")
    capitals = len([*takewhile(lambda word: word.isupper() and len(word) > 1 and "." not in word, words)])
    if 0 < capitals < len(words) and (is_last_first or is_in_capitals("".join(words[:capitals]))):
        first, last = " ".join(words[capitals:]), " ".join(words[:capitals])
    elif is_last_first:
        first, last = words[-1], " ".join(words[:-1])
    else:
        return Entry(row, whole, words[0], words[-1] if words[1:] else "", " ".join(words[1:-1]), remark)
    return Entry(row, whole if keeps_order else f"{first} {last} {remark}".strip(), first, last, remark=remark)


def _without_remark(text: str) -> tuple[str, str]:
    found = _REMARK.search(text)
    name, remark = (text[: found.start()], found[0].strip(" ,\u2013-")) if found and found.start() else (text, "")
    return _IN_BRACKETS.sub("", name).strip() or name, remark


def shortened(entries: Sequence[Entry], how: str, others: Iterable[str] = ()) -> list[str]:
    """Each keeps what it takes to tell it from the rest of the list, and from `others`, the club's pupils."""
    if how == WHOLE_NAME:
        return [entry.whole for entry in entries]
    namesakes: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        namesakes[folded(entry.first)].append(entry)
    stored = [*map(folded, others)]
    return [_shorten(entry, how, namesakes[folded(entry.first)], stored) for entry in paced(entries, 1)]


def _shorten(entry: Entry, how: str, namesakes: Sequence[Entry], stored: Sequence[str]) -> str:
    """`namesakes` have the same first name, and include the entry."""
    if not entry.first:
        return entry.whole
    first, last = entry.first, folded(entry.last)
    alike = [each for each in namesakes if folded(each.last) == last]
    if entry.middle and any(folded(each.middle) != folded(entry.middle) for each in alike):
        first = f"{first} {entry.middle}"
    start = f"{folded(first)} "
    lasts = {folded(each.last) for each in namesakes if first == entry.first or each.middle == entry.middle}
    lasts |= {name[len(start) :].rstrip(".") for name in stored if f"{name} ".startswith(start)}
    lasts.discard(last)
    # A last name that is cut ends in a letter, and is at least two letters shorter.
    cuts = (entry.last[:length] for length in range(how != FIRST_NAME, min(len(entry.last) - 1, 20)))
    usable = (cut for cut in cuts if not cut or cut[-1].isalpha())
    cut = next((cut for cut in usable if not any(each.startswith(folded(cut)) for each in lasts)), None)
    needs_remark = not last or any(each.remark != entry.remark and each.middle == entry.middle for each in alike)
    parts = first, entry.last if cut is None else cut and f"{cut}.", needs_remark and entry.remark
    return " ".join(part for part in parts if part)


def numbered(name: str, number: int) -> str:
    """For the second child with one name: "Emma 2"."""
    return name if number == 1 else f"{name[: LONGEST_NAME - 1 - len(str(number))].rstrip()} {number}"


def made_distinct(names: Sequence[str], taken: Iterable[str]) -> list[str]:
    """Numbers each name that is `taken` or came before. A name such as "Emma 2" in the list keeps its number."""
    used, wanted, distinct = set(map(folded, taken)), set(map(folded, names)), []
    for name in paced(names, 1):
        if folded(name) in used:
            options = (numbered(name, number) for number in count(2))
            name = next(each for each in options if folded(each) not in used and folded(each) not in wanted)
        used.add(folded(name))
        distinct.append(name)
    return distinct
