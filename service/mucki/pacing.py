"""Lets pure code that goes through a long list share the server's event loop, without knowing of that loop."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_ITEMS_AT_ONCE = 100
# The server puts its `yield_if_slow` here. Anywhere else it stays empty.
BETWEEN_ITEMS: list[Callable[[], None]] = []


def paced(items: Iterable[T]) -> Iterator[T]:
    for number, item in enumerate(items, 1):
        yield item
        if number % _ITEMS_AT_ONCE == 0:
            for yield_if_slow in BETWEEN_ITEMS:
                yield_if_slow()
