"""A sentence for each item of a feed. The feature that posts a type of item words it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from mucki.base import loop
from mucki.base.context import Context, Hook
from mucki.jsontext import Json
from mucki.words import Translator, Words


class Worder(NamedTuple):
    types: Collection[str]
    # Given items of one feed, gives by `seq` the sentences of those that it knows. The last argument may be one of the
    # things that they are about, which then need not be loaded.
    word: Callable[[Context, Sequence[Json], object], dict[int, Words]]


WORDED: Hook[Worder] = Hook()
_WORDED_AT_ONCE = 20


def about_the_account(sentences: Mapping[str, Callable[[Json], Words]]) -> Worder:
    """By the type of an item that is about no game."""

    def word(_: Context, items: Sequence[Json], _source: object) -> dict[int, Words]:
        known = (item for item in items if item["type"] in sentences and "game" not in item)
        return {item["seq"]: sentences[item["type"]](item) for item in known}

    return Worder(sentences, word)


def under_heading(name: str | None, sentence: Words) -> Words:
    """Of a club or a tournament, if the reader may still see it."""
    return Words("{name}: {sentence}").format(name=name, sentence=sentence) if name else sentence


def item_types(ctx: Context) -> list[str]:
    return sorted({kind for worder in ctx.hooked(WORDED) for kind in worder.types})


def with_text(ctx: Context, items: Sequence[Json], translator: Translator, source: object = None) -> list[Json]:
    worded = []
    for first in range(0, len(items), _WORDED_AT_ONCE):
        loop.yield_if_slow()
        some, sentences = items[first : first + _WORDED_AT_ONCE], dict[int, Words]()
        types = {item["type"] for item in some}
        for worder in ctx.hooked(WORDED):
            if any(kind in worder.types for kind in types):
                sentences |= worder.word(ctx, some, source)
        worded += [item | {"text": translator.translate(sentences[item["seq"]])} for item in some]
    return worded


OWN = about_the_account({"recovery_code_replaced": lambda _: Words("Your recovery code has been replaced.")})
