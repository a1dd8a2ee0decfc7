"""What the two kinds of receiver, webhooks and push subscriptions, each have to define."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from mucki.base.context import Context
from mucki.features.notifications.queries import Delivery, Receiver
from mucki.jsontext import Json


class Message(NamedTuple):
    body: bytes
    headers: dict[str, str]


class Carrier(NamedTuple):
    kind: str
    # Builds the request from a feed item with its `text`, before each attempt. None if it is no longer worth sending.
    pack: Callable[[Context, Receiver, Delivery, Json], Message | None]
    # The statuses which mean that the receiver no longer exists, and what is then done under its account's lock.
    gone: Collection[int]
    when_gone: Callable[[Context, Receiver], None]
    # The time before the first attempt.
    delay: int = 0
    keeps_history: bool = True
    # The statuses that no retry would change. They are logged for the operator.
    refusals: Collection[int] = ()
