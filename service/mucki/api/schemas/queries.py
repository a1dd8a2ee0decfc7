"""Query strings."""

import re
from typing import Any

from marshmallow import ValidationError, fields

from mucki import engine
from mucki.api.schemas.base import MAX_INTEGER, Choice, QueryChoices, QueryFlag, QueryWhole, Request, Text, about
from mucki.match.model import STATUSES

MAX_WAIT_SECONDS = 300


class GameCursor(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if found := re.fullmatch("([0-9]{1,18})-([0-9a-z]{1,40})", value.strip()):
            return int(found[1]), found[2]
        raise ValidationError("Must be the `next` of the page before.")


class NoQuery(Request):
    pass


class IncludeQuery(Request):
    include = QueryChoices(["legal_actions"], metadata=about("`legal_actions` puts them into each returned game."))


class VersionQuery(Request):
    version = QueryWhole(1, metadata=about("Shows the game as it was after this event."))


def _wait(description: str) -> QueryWhole:
    return QueryWhole(
        0, MAX_WAIT_SECONDS, metadata=about(f"Holds the request for up to this many seconds, {description}.")
    )


class GameQuery(IncludeQuery, VersionQuery):
    wait = _wait("until it is the caller's turn or the game is over")


class LimitQuery(Request):
    limit = QueryWhole(1, 500, load_default=100, metadata=about("The most items on a page."))


class StreamQuery(Request):
    after = QueryWhole(load_default=0, metadata=about("Begins after the event with this `seq`."))


class LastEventId(Request):
    seq = QueryWhole(data_key="Last-Event-ID")


class SequenceQuery(StreamQuery, LimitQuery):
    pass


class NewsQuery(SequenceQuery):
    wait = _wait("until there is an item")


class ShortListQuery(LimitQuery):
    after = Text(40, 0, load_default="", metadata=about("The `next` of the page before."))


class DeliveryQuery(LimitQuery):
    after = QueryWhole(load_default=MAX_INTEGER, metadata=about("The `next` of the page before."))


class GamePageQuery(IncludeQuery, LimitQuery):
    after = GameCursor(metadata=about("The `next` of the page before."))
    status = QueryChoices(STATUSES, metadata=about(f"Any of {', '.join(STATUSES)}, with commas between them."))


class MyGamesQuery(GamePageQuery):
    my_turn = QueryFlag(
        metadata=about("If true, all the games that wait for the caller, on one page, the nearest deadline first.")
    )


class BoardQuery(LimitQuery):
    after = Choice(engine.BOARDS, metadata=about("The `next` of the page before."))
