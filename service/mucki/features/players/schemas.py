from marshmallow import fields

from mucki.base.http.fields import ResponseSchema, required
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.paging import Cursor, LimitQuery, example_page, page_of
from mucki.features.games.schemas.games import Results
from mucki.features.ratings.schemas import EXAMPLE_RATING, Rating


class Somebody(ResponseSchema):
    id = required(fields.String, "The account's id.")
    name = required(fields.String, "Text that a user wrote: escape it.")
    bot = required(fields.Boolean, "A bot account. Mark it.")


class Score(ResponseSchema):
    """The caller's, in the games that count in the results. With more players, the better place of the two wins."""

    games = fields.Integer(required=True)
    won = fields.Integer(required=True)
    lost = fields.Integer(required=True)


class Opponent(Somebody, Score):
    pass


class OnlineBot(Somebody):
    rating = fields.Nested(Rating, required=True)


class Profile(OnlineBot):
    results = fields.Nested(Results, required=True)
    score = fields.Nested(Score, required=True)
    blocked = required(fields.Boolean, "The caller has blocked them. The other way round is never shown.")


class Block(Somebody):
    name = required(fields.String, "As the caller saw it when they made the block. Null if they could not.", null=True)
    created_at = fields.DateTime(required=True)


class OpponentQuery(LimitQuery):
    after = Cursor(2)


OpponentPage, BlockPage, BotPage = (
    page_of("OpponentPage", Opponent),
    page_of("BlockPage", Block),
    page_of("BotPage", OnlineBot),
)


def describe(additions: Additions) -> None:
    bo, score = {"id": EXAMPLE_IDS[1], "name": "Bo", "bot": False}, {"games": 5, "won": 3, "lost": 2}
    block, results = {**bo, "created_at": EXAMPLE_TIME}, additions.examples["Results"]
    additions.examples |= {
        "Profile": {**bo, "rating": EXAMPLE_RATING, "results": results, "score": score, "blocked": False},
        "OpponentPage": example_page(bo | score),
        "BlockPage": example_page(block),
        "BotPage": example_page({"id": EXAMPLE_IDS[3], "name": "North", "bot": True, "rating": EXAMPLE_RATING}),
    }
    additions.extend(
        "Export",
        opponents=(fields.List(fields.Nested(Opponent), required=True), [bo | score]),
        blocks=(fields.List(fields.Nested(Block), required=True), [block]),
    )
