"""Lists, one page at a time."""

import re
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, TypeVar

from marshmallow import Schema, ValidationError, fields

from mucki.base.http.fields import Answer, QueryChoices, QueryWhole, Request, Text, about, given
from mucki.jsontext import Json
from mucki.words import Words

T = TypeVar("T")

AFTER = about("The `next` of the page before.")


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


class LimitQuery(Request):
    limit = QueryWhole(1, 500, load_default=100, metadata=about("The most items on a page."))


class ShortListQuery(LimitQuery):
    after = Text(40, 0, load_default="", metadata=AFTER)


class StreamQuery(Request):
    include = QueryChoices(["text"], metadata=about("`text` gives each event or item a sentence."))
    after = QueryWhole(load_default=0, metadata=about("Begins after the event with this `seq`."))


class SequenceQuery(StreamQuery, LimitQuery):
    pass


def page_of(name: str, item: Any, cursor: type[fields.Field[Any]] = fields.String, **more: Any) -> type[Schema]:
    items = given(fields.List, "This page's items.", item if isinstance(item, fields.Field) else fields.Nested(item))
    following = given(cursor, "Send it as `after` for the next page. Null on the last one.", null=True)
    return Answer.from_dict({"items": items, "next": following, **more}, name=name)


def page(found: Sequence[T], limit: int, cursor: Callable[[T], Any]) -> Json:
    """Find one more than `limit`, which shows whether there is a next page."""
    return {"items": found[:limit], "next": cursor(found[limit - 1]) if len(found) > limit else None}


def page_by_seq(found: Sequence[Json], limit: int) -> Json:
    return page(found, limit, itemgetter("seq"))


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
