"""Wakes the threads of this process that wait for news. A topic only says where to look: a spare wake is harmless."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class Hub:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[str, set[threading.Event]] = {}

    @contextmanager
    def subscribe(self, *topics: str) -> Iterator[threading.Event]:
        """Subscribe first, and clear the event before each look at the database. Then no news can slip between."""
        news = threading.Event()
        with self._lock:
            for topic in topics:
                self._waiting.setdefault(topic, set()).add(news)
        try:
            yield news
        finally:
            with self._lock:
                for topic in topics:
                    self._waiting[topic].discard(news)
                    if not self._waiting[topic]:
                        del self._waiting[topic]

    def publish(self, topics: Iterable[str]) -> None:
        with self._lock:
            woken = [news for topic in topics for news in self._waiting.get(topic, ())]
        for news in woken:
            news.set()

    def wake_all(self) -> None:
        with self._lock:
            topics = list(self._waiting)
        self.publish(topics)
