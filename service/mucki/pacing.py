"""Lets pure code that goes through a long list share the server's event loop, without knowing of that loop."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

# The server puts its `yield_if_slow` here. Anywhere else it stays empty.
BETWEEN_ITEMS: list[Callable[[], None]] = []


def paced(items: Iterable[T], at_once: int = 100) -> Iterator[T]:
    """Lower `at_once` if each item takes long."""
    for number, item in enumerate(items, 1):
        yield item
        if number % at_once == 0:
            for yield_if_slow in BETWEEN_ITEMS:
                yield_if_slow()
