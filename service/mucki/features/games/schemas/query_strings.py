"""Query strings."""

from mucki.base.http.fields import QueryChoices, QueryFlag, QueryWhole, RequestSchema, doc
from mucki.base.http.paging import Cursor, LimitQuery
from mucki.base.http.waits import wait_field
from mucki.match.model import STATUSES


class IncludeQuery(RequestSchema):
    include = QueryChoices(
        ["legal_actions", "text"],
        metadata=doc(
            "With commas between them: `legal_actions` puts them into each returned game, and "
            "`text` gives each game and event words to show."
        ),
    )


class VersionQuery(RequestSchema):
    version = QueryWhole(1, metadata=doc("Shows the game as it was after this event."))


class WaitingQuery(VersionQuery):
    wait = wait_field("until it is the caller's turn or the game is over")


class GameQuery(IncludeQuery, WaitingQuery):
    pass


class PlayQuery(RequestSchema):
    version = QueryWhole(metadata=doc("The game's version as the player saw it. If the game has moved on: 409."))


class CursorQuery(IncludeQuery, LimitQuery):
    after = Cursor(1)


class GamePageQuery(CursorQuery):
    status = QueryChoices(STATUSES, metadata=doc(f"Any of {', '.join(STATUSES)}, with commas between them."))


class MyGamesQuery(GamePageQuery):
    my_turn = QueryFlag(
        metadata=doc(
            "If true, the games that wait for the caller's move, the nearest deadline first. `limit` is then ignored, "
            "so there is a `next` only past about 1 MiB."
        )
    )
