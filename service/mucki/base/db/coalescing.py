"""Answers the same look-up for several requests with one statement, if they ask in the same iteration of the loop."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from mucki.base import loop
from mucki.base.db.transaction import Db

T = TypeVar("T")

_MOST_KEYS = 16


class Coalescer(Generic[T]):
    def __init__(self, load: Callable[[Db, list[str]], Mapping[str, T]]) -> None:
        """`load` leaves out the keys that it does not find."""
        self._load = load
        self._gathering: dict[Db, tuple[list[str], asyncio.Task[Mapping[str, T]]]] = {}

    def get(self, db: Db, key: str) -> T | None:
        """Call it outside a transaction. The statement starts after this call, so it sees every earlier commit."""
        if db not in self._gathering or len(self._gathering[db][0]) >= _MOST_KEYS:
            new: list[str] = []
            self._gathering[db] = new, loop.spawn(self._run, db, new)
        keys, task = self._gathering[db]
        keys.append(key)
        return loop.wait(task).get(key)

    def _run(self, db: Db, keys: list[str]) -> Mapping[str, T]:
        if db in self._gathering and self._gathering[db][0] is keys:
            del self._gathering[db]
        return self._load(db, keys)
