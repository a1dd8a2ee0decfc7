"""How long work tells of itself."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

# Is given a stage's name, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]


def unseen(stage: str, done: int, total: int) -> None:
    """For whoever shows no progress."""


def counted(items: Iterable[T], stage: str, total: int, progress: Progress) -> Iterator[T]:
    progress(stage, 0, total)
    for done, item in enumerate(items, 1):
        progress(stage, done, max(total, done))
        yield item
