"""Wakes the threads of this process that wait for news. A topic only says where to look: a spare wake is harmless."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue


class Subscription:
    def __init__(self) -> None:
        self.queue: SimpleQueue[str] = SimpleQueue()

    def wait(self, seconds: float) -> set[str]:
        """The topics that had news since the last call. Empty if none came in that time."""
        topics = set()
        with suppress(Empty):
            topics.add(self.queue.get(timeout=max(seconds, 0)))
            while not self.queue.empty():
                topics.add(self.queue.get())
        return topics


class Hub:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[str, set[Subscription]] = {}
        # The process is ending, so nobody should go on waiting.
        self.closing = False

    @contextmanager
    def subscribe(self, *topics: str) -> Iterator[Subscription]:
        """Subscribe before the first look at the database. Then no news can slip between."""
        news = Subscription()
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
            # Sorted, so that a lost access is heard of before the news that came with it.
            for topic in sorted(topics):
                for news in self._waiting.get(topic, ()):
                    news.queue.put(topic)

    def wake_all(self) -> None:
        with self._lock:
            topics = list(self._waiting)
        self.publish(topics)

    def close(self) -> None:
        self.closing = True
        self.wake_all()
