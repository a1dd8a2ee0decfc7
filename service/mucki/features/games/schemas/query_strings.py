"""Query strings."""

from typing import Any

from marshmallow import ValidationError, validates_schema

from mucki.base.http.fields import Id, QueryChoices, QueryFlag, QueryTime, QueryWhole, RequestSchema, doc
from mucki.base.http.paging import Cursor, LimitQuery, SequenceQuery
from mucki.base.http.waits import wait_field
from mucki.jsontext import Json
from mucki.match.model import STATUSES
from mucki.words import Words


class IncludeQuery(RequestSchema):
    include = QueryChoices(
        ["legal_actions", "text"],
        metadata=doc(
            "`legal_actions` puts them into each returned game, and `text` gives each game and event words to show."
        ),
    )


_EVENT_INCLUDES = ["text", "state", "legal_actions"]
_EVENT_INCLUDES_DOC = (
    "`text` gives each event a sentence. `state` gives each event the game as it was after it, and `legal_actions` "
    "adds them to the `state` of the game's latest event."
)


class TurnQuery(SequenceQuery, LimitQuery):
    include = QueryChoices(["text"], metadata=doc("`text` gives each event a sentence."))


class EventQuery(SequenceQuery, LimitQuery):
    include = QueryChoices(_EVENT_INCLUDES, metadata=doc(_EVENT_INCLUDES_DOC))
    wait = wait_field("until there is an event")


class EventStreamQuery(SequenceQuery):
    include = QueryChoices(
        [*_EVENT_INCLUDES, "updates"],
        metadata=doc(
            f"{_EVENT_INCLUDES_DOC} With `updates`, the latest event is sent again whenever the game changes "
            "without a new one, as when a player is renamed or a deadline moves."
        ),
    )


class VersionQuery(RequestSchema):
    version = QueryWhole(1, metadata=doc("Shows the game as it was after this event."))


class WaitingQuery(VersionQuery):
    wait = wait_field("until it is the caller's turn, the game is over, or a proposal is made or ends")


class NamesQuery(RequestSchema):
    names = QueryFlag(metadata=doc("If false, the text calls each person only by their mole's colour."))


class BoardTextQuery(WaitingQuery, NamesQuery):
    pass


class GameQuery(IncludeQuery, WaitingQuery):
    pass


class CursorQuery(IncludeQuery, LimitQuery):
    after = Cursor(1)


class GamePageQuery(CursorQuery):
    status = QueryChoices(STATUSES, metadata=doc("Only the games with one of these statuses."))


class RecordsQuery(RequestSchema):
    since = QueryTime("Only the games that ended at this time or later.")
    until = QueryTime("Only the games that ended before this time.")
    opponent = Id(metadata=doc("Only the games in which the account with this id had a seat."))
    rated = QueryFlag(metadata=doc("If true, only the rated games. If false, only the others."))


class MyGamesQuery(GamePageQuery):
    my_turn = QueryFlag(
        metadata=doc(
            "If true, the games that wait for the caller's move, the nearest deadline first. `limit` is then ignored, "
            "so there is a `next` only past about 1 MiB."
        )
    )
    ended = QueryFlag(
        metadata=doc(
            "If true, the games that are over, the latest to end first. Pairings that never began are left out."
        )
    )

    @validates_schema
    def _check_flags(self, data: Json, **_: Any) -> None:
        if data.get("my_turn") and data.get("ended"):
            raise ValidationError(Words("Cannot be combined with my_turn."), "ended")
