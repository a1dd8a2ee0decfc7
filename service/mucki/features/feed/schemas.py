"""What every item of a feed has. A feature adds its types to `Additions.more_members["FeedItem"]`."""

import json

from marshmallow import fields

from mucki.base.http.fields import Constant, ResponseSchema, Tagged, required, text_field
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.paging import example_page, page_of


class News(ResponseSchema):
    seq = required(fields.Integer, "The account's own count, from 1 without gaps.")
    time = fields.DateTime(required=True)
    account = required(fields.String, "Whose feed this is.")
    text = text_field()


class GameNews(News):
    game = required(fields.String, "The game's id.")
    game_version = fields.Integer(required=True)


class RecoveryCodeReplacedNews(News):
    """The old code has stopped working. It is about no game."""

    type = Constant("recovery_code_replaced")


class OtherNews(News):
    """A type that a later release added. Ignore it."""


def feed_item_field() -> Tagged:
    return Tagged("FeedItem", "type", {}, otherwise=OtherNews)


FeedPage = page_of("FeedPage", feed_item_field(), fields.Integer)


def describe(additions: Additions) -> None:
    item = {"seq": 2, "time": EXAMPLE_TIME, "account": EXAMPLE_IDS[0], "game": EXAMPLE_IDS[2], "game_version": 4}
    item |= {"type": "your_turn", "seat": 0, "deadline": None}
    additions.examples |= {"FeedPage": example_page(item), "stream_my_events": f"id: 2\ndata: {json.dumps(item)}\n\n"}
    additions.more_members["FeedItem"]["recovery_code_replaced"] = RecoveryCodeReplacedNews()
    additions.extend("Export", feed=(fields.List(feed_item_field(), required=True), [item]))
