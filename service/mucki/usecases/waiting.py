"""Waiting for news. A waiting request holds a thread, and a database connection only while it looks."""

import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple, TypeVar

from mucki.match.model import Json
from mucki.problems import Problem
from mucki.store import feeds, games, history, tokens
from mucki.store.database import Unavailable
from mucki.store.hub import News, Subscription
from mucki.store.tokens import Caller
from mucki.store.transaction import Tx
from mucki.usecases import access
from mucki.usecases.services import Services

T = TypeVar("T")

HEARTBEAT_SECONDS = 10
_BATCH = 200


class Source(NamedTuple):
    """A list that only grows, numbered without gaps: a game's events, or without a game the caller's feed."""

    caller: Caller | None
    game_id: str | None = None

    @property
    def topic(self) -> str:
        return games.topic(self.game_id) if self.game_id else feeds.topic(self._account or "")

    @property
    def _account(self) -> str | None:
        return self.caller.id if self.caller else None

    def after(self, tx: Tx, seq: int) -> list[Json]:
        if self.game_id:
            return history.after(tx, self.game_id, seq, _BATCH)
        return feeds.after(tx, self._account or "", seq, _BATCH)

    def check(self, tx: Tx) -> int | None:
        """Raises unless the caller may still read it. Gives its last number, if it will never have another."""
        if self.caller and all(token.id != self.caller.token_id for token in tokens.of_account(tx, self.caller.id)):
            raise Problem("unauthenticated", "The token has been revoked. Get a new one from POST /v1/sessions.")
        match = access.visible(tx, self.game_id, self._account).match if self.game_id else None
        return match.version if match and match.is_over else None


def until(services: Services, source: Source, seconds: int, look: Callable[[], T], enough: Callable[[T], bool]) -> T:
    """What `look` finds, as soon as that is enough, and after `seconds` in any case."""
    give_up = time.monotonic() + seconds
    with _subscribed(services, source) as subscription:
        found = look()
        while not (enough(found) or services.store.hub.closing) and (left := give_up - time.monotonic()) > 0:
            if subscription.wait(left).keys() - {source.topic}:
                services.store.read(source.check)
            found = look()
        return found


def follow(services: Services, source: Source, seq: int) -> Generator[Sequence[Json]]:
    """Every item after `seq`, once, and an empty list as a heartbeat.

    It stops after a game's end, when access is lost, and when the process ends.
    """
    look_at_everything: News = {source.topic: (), "access": ()}
    with _subscribed(services, source) as subscription, suppress(Problem):
        news = look_at_everything
        while not services.store.hub.closing:
            try:
                items = _next_items(services, source, seq, news)
            except Unavailable:
                yield ()
                subscription.wait(1)
                news = look_at_everything
                continue
            if items is None:
                return
            yield items
            if items:
                seq = items[-1]["seq"]
                if source.game_id and items[-1]["type"] == "ended":
                    return
            if len(items) < _BATCH:
                news = subscription.wait(HEARTBEAT_SECONDS)
            else:  # There may be more to read at once, but a lost access must still be heard of.
                news = subscription.wait(0) | {source.topic: ()}


def _next_items(services: Services, source: Source, seq: int, news: News) -> Sequence[Json] | None:
    """None if there will never be another."""
    items = news.get(source.topic, ())
    if news and not _follow_on(items, seq):
        items = services.store.read(partial(source.after, seq=seq))
    # Checked after reading, so that nothing is sent which came after access was lost. News without an item can mean
    # that the game ended before `seq`.
    if news.keys() - {source.topic} or (news and not items):
        last = services.store.read(source.check)
        if last is not None and seq >= last:
            return None
    return items


def _follow_on(items: Sequence[Json], seq: int) -> bool:
    return bool(items) and all(item["seq"] == number for number, item in enumerate(items, seq + 1))


@contextmanager
def _subscribed(services: Services, source: Source) -> Iterator[Subscription]:
    topics = [source.topic, *([tokens.topic(source.caller.id)] if source.caller else [])]
    with services.store.hub.subscribe(*topics) as subscription, services.store.relay.listening():
        yield subscription
