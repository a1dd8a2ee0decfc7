"""The operator's list of words that no name may hold."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

import regex
from sqlalchemy import Row, delete, exists, insert, literal, select

from mucki.base.context import Context
from mucki.base.http.problems import invalid
from mucki.features.accounts.names import skeleton
from mucki.features.accounts.tables import refused_words
from mucki.pacing import paced
from mucki.words import Words

REFUSED = Words("This server does not allow that name. Choose another.")

_DISGUISES = str.maketrans("3457@$", "eastas")
_ANYWHERE = "*"
_HEAD_LETTERS = 6
_HEADS_AT_ONCE, _WORDS_AT_ONCE = 64, 50


def letters_of(text: str) -> str:
    return skeleton(text.translate(_DISGUISES))


def check(ctx: Context, **names: str | None) -> None:
    """Each is given by its field."""
    if found := refused_among(ctx, {field: name for field, name in names.items() if name}):
        raise invalid({field: [REFUSED] for field in found})


def refused_among(ctx: Context, names: Mapping[str, str]) -> list[str]:
    """The keys of those that hold a word."""
    if not (names and ctx.db.scalar(select(exists().select_from(refused_words)))):
        return []
    return [
        key
        for key, name in paced(names.items(), 1)
        if any(_holds(name, row.skeleton, row.word) for row in _words_within(ctx, name))
    ]


def _words_within(ctx: Context, name: str) -> Iterator[Row[Any]]:
    """Words are looked up by their first letters, so the cost depends on the name and not on the length of the list."""
    text = letters_of(name)
    heads = sorted({text[at : at + length] for at in range(len(text)) for length in range(1, _HEAD_LETTERS + 1)})
    within = select(*refused_words.c["skeleton", "word"]).where(literal(text).contains(refused_words.c.skeleton))
    for first in range(0, len(heads), _HEADS_AT_ONCE):
        yield from ctx.db.execute(within.where(refused_words.c.head.in_(heads[first : first + _HEADS_AT_ONCE])))


def _holds(name: str, letters: str, word: str) -> bool:
    """Without a star at that end, a match must begin and end with a part of the name. So Essex passes."""
    parts = regex.split(r"[^\p{L}\p{M}\p{N}@$]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})", name)
    whole, edges = letters_of(name), {0, *accumulate(len(letters_of(part)) for part in parts)}
    return any(
        (word.startswith(_ANYWHERE) or found.start() in edges) and (word.endswith(_ANYWHERE) or found.end() in edges)
        for found in regex.finditer(regex.escape(letters), whole, overlapped=True)
    )


def all_words(ctx: Context) -> list[str]:
    return sorted(ctx.db.scalars(select(refused_words.c.word)))


def add(ctx: Context, words: Iterable[str]) -> None:
    """Each replaces one with the same letters."""
    if by_letters := {letters_of(word): word for word in words}:
        ctx.db.execute(delete(refused_words).where(refused_words.c.skeleton.in_(by_letters)))
        rows = [{"skeleton": each, "head": each[:_HEAD_LETTERS], "word": word} for each, word in by_letters.items()]
        ctx.db.execute(insert(refused_words), rows)


def add_many(ctx: Context, words: Sequence[str]) -> None:
    """Call it outside a write. It makes many short ones, so that a running server's moves need not wait."""
    for first in range(0, len(words), _WORDS_AT_ONCE):
        ctx.write_step(partial(add, words=words[first : first + _WORDS_AT_ONCE]))


def remove(ctx: Context, word: str) -> bool:
    removal = delete(refused_words).where(refused_words.c.skeleton == letters_of(word))
    return bool(ctx.db.scalar(removal.returning(refused_words.c.word)))
