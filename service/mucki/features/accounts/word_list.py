"""The operator's list of words that no name may hold."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

import regex
from sqlalchemy import Text, bindparam, delete, insert, literal, select

from mucki.base.context import Context
from mucki.base.http.problems import invalid
from mucki.features.accounts.names import skeleton
from mucki.features.accounts.tables import refused_words
from mucki.words import Words

REFUSED = Words("This server does not allow that name. Choose another.")

_DISGUISES = str.maketrans("3457@$", "eastas")
_ANYWHERE = "*"
_ANY = literal("%", Text)
_WITHIN = select(refused_words).where(bindparam("text", type_=Text).like(_ANY + refused_words.c.skeleton + _ANY))
_ALL = select(refused_words.c.word)
_ADD = insert(refused_words)
_REMOVE = delete(refused_words).where(refused_words.c.skeleton == bindparam("skeleton")).returning(refused_words.c.word)


def letters_of(text: str) -> str:
    return skeleton(text.translate(_DISGUISES))


def check(ctx: Context, **names: str | None) -> None:
    """Each is given by its field."""
    if found := refused_among(ctx, {field: name for field, name in names.items() if name}):
        raise invalid({field: [REFUSED] for field in found})


def refused_among(ctx: Context, names: Mapping[str, str]) -> list[str]:
    """The keys of those that hold a word."""
    candidates = ctx.db.rows(_WITHIN, text=" ".join(map(letters_of, names.values()))) if names else ()
    return [key for key, name in names.items() if any(_holds(name, *candidate) for candidate in candidates)]


def _holds(name: str, letters: str, word: str) -> bool:
    """Without a star at that end, a match must begin and end with a part of the name. So Essex passes."""
    parts = regex.split(r"[^\p{L}\p{M}\p{N}@$]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})", name)
    whole, edges = letters_of(name), {0, *accumulate(len(letters_of(part)) for part in parts)}
    return any(
        (word.startswith(_ANYWHERE) or found.start() in edges) and (word.endswith(_ANYWHERE) or found.end() in edges)
        for found in regex.finditer(regex.escape(letters), whole, overlapped=True)
    )


def all_words(ctx: Context) -> list[str]:
    return sorted(word for (word,) in ctx.db.rows(_ALL))


def add(ctx: Context, words: Iterable[str]) -> None:
    """Each replaces one with the same letters."""
    for word in words:
        remove(ctx, word)
        ctx.db.run(_ADD, skeleton=letters_of(word), word=word)


def remove(ctx: Context, word: str) -> bool:
    return bool(ctx.db.rows(_REMOVE, skeleton=letters_of(word)))
