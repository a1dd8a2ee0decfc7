"""Lists, one page at a time. Every list goes through `page`, which bounds its size and shares the event loop."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, ExitStack
from operator import itemgetter
from typing import Any, TypeVar

import orjson
from marshmallow import Schema, ValidationError, fields

from mucki.base import loop
from mucki.base.http.fields import QueryWhole, RequestSchema, ResponseSchema, Text, doc, required
from mucki.base.http.problems import UNAVAILABLE
from mucki.base.semaphore import Semaphore
from mucki.jsontext import Json
from mucki.words import Words

T = TypeVar("T")

MAX_PAGE_BYTES = 1024 * 1024
# Only a few responses above this size are built at a time, so that their memory is bounded however many are asked for.
_LARGE_BYTES, _LARGE_AT_ONCE, _SECONDS_TO_WAIT = 64 * 1024, 8, 30
_large_responses = Semaphore(_LARGE_AT_ONCE)

AFTER = doc("The `next` of the page before.")


class Cursor(fields.String):
    """Read as a tuple of so many whole numbers, and then an id. `cursor_of` writes it."""

    def __init__(self, numbers: int) -> None:
        super().__init__(metadata=AFTER)
        self._pattern = "(-?[0-9]{1,18})-" * numbers + "([0-9a-z]{1,40})"

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if found := re.fullmatch(self._pattern, value.strip()):
            *numbers, last_id = found.groups()
            return (*map(int, numbers), last_id)
        raise ValidationError(Words("Must be the `next` of the page before."))


def cursor_of(position: Sequence[int | str]) -> str:
    return "-".join(map(str, position))


class LimitQuery(RequestSchema):
    limit = QueryWhole(
        1, 500, load_default=100, metadata=doc("The most items on a page. A page also ends at about 1 MiB.")
    )


class ShortListQuery(LimitQuery):
    after = Text(40, 0, load_default="", metadata=AFTER)


class SequenceQuery(RequestSchema):
    after = QueryWhole(load_default=0, metadata=doc("Begins after the event with this `seq`."))


def page_of(name: str, item: Any, cursor: type[fields.Field[Any]] = fields.String, **more: Any) -> type[Schema]:
    items = required(fields.List, "This page's items.", item if isinstance(item, fields.Field) else fields.Nested(item))
    following = required(cursor, "Send it as `after` for the next page. Null on the last one.", null=True)
    return ResponseSchema.from_dict({"items": items, "next": following, **more}, name=name)


def page(
    found: Iterable[T], limit: int, cursor: Callable[[T], Any], show: Callable[[T], Any] = lambda item: item
) -> Json:
    """Find one more than `limit`, which shows whether there is a next page.

    `show` makes an item's JSON, or gives None to leave it out. It is called only for the items that fit on the page.
    """
    items, size, previous = list[orjson.Fragment](), 0, list[T]()
    with ExitStack() as stack:
        for count, each in enumerate(found):
            if count == limit or size >= MAX_PAGE_BYTES:
                return {"items": items, "next": cursor(previous[0])}
            loop.yield_if_slow()
            previous = [each]
            if (shown := show(each)) is not None:
                items.append(orjson.Fragment(encoded := orjson.dumps(shown)))
                if size < _LARGE_BYTES <= size + len(encoded):
                    stack.enter_context(large_response())
                size += len(encoded)
    return {"items": items, "next": None}


def large_response() -> AbstractContextManager[None]:
    """Waits until this request may build one. Never call it in a write."""
    busy = UNAVAILABLE(Words("The server is busy with other large requests. Try again in a moment."), retry_after=5)
    return _large_responses.acquire(_SECONDS_TO_WAIT, busy)


def page_by_seq(found: Iterable[Json], limit: int, show: Callable[[Json], Json] = lambda item: item) -> Json:
    return page(found, limit, itemgetter("seq"), show)


def page_of_short_list(whole: Sequence[Json], query: Json) -> Json:
    """For a `ShortListQuery`."""
    rest = sorted((item for item in whole if item["id"] > query["after"]), key=itemgetter("id"))
    return page(rest, query["limit"], itemgetter("id"))


def page_of_fixed_list(whole: Sequence[Json], key: str, query: Json) -> Json:
    """In its own order. The query has checked that `after` is the `key` of an item."""
    first = [item[key] for item in whole].index(query["after"]) + 1 if "after" in query else 0
    return page(whole[first:], query["limit"], itemgetter(key))


def example_page(*items: Any) -> Json:
    return {"items": list(items), "next": None}
