"""What every item of a feed has. A feature adds its types to `Additions.more_members["FeedItem"]`."""

from marshmallow import fields, validate

from mucki.base.http.fields import (
    Constant,
    Items,
    QueryChoices,
    RequestSchema,
    ResponseSchema,
    Tagged,
    Text,
    doc,
    required,
    text_field,
)
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.paging import LimitQuery, SequenceQuery, example_page, page_of
from mucki.base.http.waits import wait_field
from mucki.words import Words

MOST_WATCHED = 100


class FeedStreamQuery(SequenceQuery):
    include = QueryChoices(
        ["text", "state", "legal_actions"],
        metadata=doc(
            "`text` gives each item a sentence. `state` gives each item that is about a game that game as it is now, "
            "and `legal_actions` adds them to that `state`."
        ),
    )


class FeedQuery(FeedStreamQuery, LimitQuery):
    wait = wait_field("until there is an item")


class News(ResponseSchema):
    seq = required(fields.Integer, "The account's own count, from 1 without gaps.")
    time = fields.DateTime(required=True)
    account = required(fields.String, "Whose feed this is.")
    text = text_field()


def state_field() -> fields.Nested:
    """`Game` belongs to a higher feature, so it is named by its module."""
    description = "Only with `?include=state`: the game as it is now. Null if you may no longer see it."
    return fields.Nested("mucki.features.games.schemas.games.Game", allow_none=True, metadata=doc(description))


class GameNews(News):
    game = required(fields.String, "The game's id.")
    game_version = fields.Integer(required=True)
    state = state_field()


class RecoveryCodeReplacedNews(News):
    """The old code has stopped working. It is about no game."""

    type = Constant("recovery_code_replaced")


class OtherNews(News):
    """A type that a later release added. Ignore it."""


def feed_item_field() -> Tagged:
    return Tagged("FeedItem", "type", {}, otherwise=OtherNews)


FeedPage = page_of("FeedPage", feed_item_field(), fields.Integer)


class WatchQuery(RequestSchema):
    wait = wait_field("until one of the resources has changed")


class WatchedResource(RequestSchema):
    path = Text(
        500,
        required=True,
        validate=validate.Regexp(r"^/v1/[!-~]+$", error=Words("Must be a path that begins with /v1/, in ASCII.")),
        metadata=doc("The path of a GET, with its query."),
    )
    etag = Text(
        100,
        load_default=None,
        allow_none=True,
        metadata=doc("The `ETag` of the response that you have. Without it, the resource counts as changed."),
    )


class Watch(RequestSchema):
    resources = Items(fields.Nested(WatchedResource), 1, MOST_WATCHED, required=True)


class ChangedResource(ResponseSchema):
    path = required(fields.String, "As you sent it.")
    status = required(fields.Integer, "What a GET would have got, such as 200 or 404.")
    etag = required(fields.String, "Send it with your next request. Null after an error.", null=True)
    body = required(fields.Dict, "The GET's response, or its problem.")


class Changes(ResponseSchema):
    changed = required(fields.List, "Empty if the time is up.", fields.Nested(ChangedResource))


def describe(additions: Additions) -> None:
    item = {"seq": 2, "time": EXAMPLE_TIME, "account": EXAMPLE_IDS[0], "game": EXAMPLE_IDS[2], "game_version": 4}
    item |= {"type": "your_turn", "seat": 0, "deadline": None}
    path, won = "/v1/me/results", {"won": 3, "lost": 2, "undecided": 0}
    additions.examples |= {
        "FeedPage": example_page(item),
        "stream_my_events": item,
        "Watch": {"resources": [{"path": path, "etag": '"5d41402abc4b2a76b9719d91"'}]},
        "Changes": {"changed": [{"path": path, "status": 200, "etag": '"7d793037a0760186574b0282"', "body": won}]},
    }
    additions.more_members["FeedItem"]["recovery_code_replaced"] = RecoveryCodeReplacedNews()
    additions.extend("Export", feed=(fields.List(feed_item_field(), required=True), [item]))
