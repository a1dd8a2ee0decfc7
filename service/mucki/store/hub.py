"""Wakes the threads of this process that wait for news.

A topic says where to look, so a spare wake is harmless. It may bring the new items along, which saves that look.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue

from mucki.match.model import Json

# By topic, all its new items. Empty where they are not known.
News = dict[str, Sequence[Json]]


class Subscription:
    def __init__(self) -> None:
        self.queue: SimpleQueue[tuple[str, Sequence[Json]]] = SimpleQueue()

    def wait(self, seconds: float) -> News:
        """What came since the last call. Empty if nothing came in that time."""
        news: News = {}
        with suppress(Empty):
            gather(news, *self.queue.get(timeout=max(seconds, 0)))
            while not self.queue.empty():
                gather(news, *self.queue.get())
        return news


def gather(news: News, topic: str, items: Sequence[Json]) -> None:
    if topic in news:
        items = [*news[topic], *items] if news[topic] and items else ()
    news[topic] = items


class Hub:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[str, set[Subscription]] = {}
        # The process is ending, so nobody should go on waiting.
        self.closing = False

    @contextmanager
    def subscribe(self, *topics: str) -> Iterator[Subscription]:
        """Subscribe before the first look at the database. Then no news can slip between."""
        subscription = Subscription()
        with self._lock:
            for topic in topics:
                self._waiting.setdefault(topic, set()).add(subscription)
        try:
            yield subscription
        finally:
            with self._lock:
                for topic in topics:
                    self._waiting[topic].discard(subscription)
                    if not self._waiting[topic]:
                        del self._waiting[topic]

    def publish(self, news: News) -> None:
        with self._lock:
            # Sorted, so that a lost access is heard of before the news that came with it.
            for topic in sorted(news):
                for subscription in self._waiting.get(topic, ()):
                    subscription.queue.put((topic, news[topic]))

    def wake_all(self) -> None:
        with self._lock:
            news: News = dict.fromkeys(self._waiting, ())
        self.publish(news)

    def close(self) -> None:
        self.closing = True
        self.wake_all()
