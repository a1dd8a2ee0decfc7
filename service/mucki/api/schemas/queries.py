"""Query strings."""

import re
from typing import Any

from marshmallow import ValidationError, fields

from mucki import engine
from mucki.api.schemas.base import Choice, QueryChoices, QueryFlag, QueryWhole, Request, about
from mucki.match.model import STATUSES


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


class GameQuery(IncludeQuery, VersionQuery):
    pass


class LimitQuery(Request):
    limit = QueryWhole(1, 500, load_default=100, metadata=about("The most items on a page."))


class SequenceQuery(LimitQuery):
    after = QueryWhole(load_default=0, metadata=about("Begins after the event with this `seq`."))


class GamePageQuery(IncludeQuery, LimitQuery):
    after = GameCursor(metadata=about("The `next` of the page before."))


class MyGamesQuery(GamePageQuery):
    status = QueryChoices(STATUSES, metadata=about(f"Any of {', '.join(STATUSES)}, with commas between them."))
    my_turn = QueryFlag(metadata=about("If true, all the games that wait for the caller, on one page."))


class BoardQuery(LimitQuery):
    after = Choice(engine.BOARDS, metadata=about("The `next` of the page before."))
