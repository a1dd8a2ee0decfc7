"""An account's feed, and the webhooks that carry it."""

import re
from typing import Any
from urllib.parse import urlsplit

from marshmallow import Schema, ValidationError, fields

from mucki.api.schemas.accounts import Account, Token
from mucki.api.schemas.base import Answer, Choice, Constant, Request, Tagged, Text, about, given, page_of
from mucki.api.schemas.events import MoveResult
from mucki.usecases.hosting import REACTIONS


class NewReaction(Request):
    reaction = Choice(REACTIONS, required=True)


class News(Answer):
    seq = given(fields.Integer, "The account's own count, from 1 without gaps.")
    time = fields.DateTime(required=True)
    account = given(fields.String, "Whose feed this is.")
    game = given(fields.String, "The game's id.")
    game_version = fields.Integer(required=True)


class StartedNews(News):
    type = Constant("started")


class YourTurnNews(News):
    """A turn has passed to the account, turn 0 included."""

    type = Constant("your_turn")
    seat = fields.Integer(required=True)
    deadline = fields.DateTime(required=True, allow_none=True)


class EndedNews(News):
    type = Constant("ended")
    status = Choice(("finished", "aborted"), required=True)
    end_reason = fields.String(required=True, allow_none=True)
    winner = fields.Integer(required=True, allow_none=True)


class InvitationNews(News):
    """A seat is kept for the account in `game`. Join it, or ask for the rematch too."""

    type = Constant("invitation")
    rematch_of = given(fields.String, "The id of the game before.")


class ReactionNews(News):
    type = Constant("reaction")
    seat = given(fields.Integer, "Who reacted.")
    reaction = given(fields.String, f"One of {', '.join(REACTIONS)}. More may come.")


class VacationNews(News):
    type = Constant("vacation")
    seat = fields.Integer(required=True)
    until = given(fields.DateTime, "Null when the player is back.", null=True)
    deadline = given(fields.DateTime, "The game's deadline now.", null=True)


NEWS: dict[str, Schema] = {
    "started": StartedNews(),
    "your_turn": YourTurnNews(),
    "ended": EndedNews(),
    "invitation": InvitationNews(),
    "reaction": ReactionNews(),
    "vacation": VacationNews(),
}


class OtherNews(News):
    """A type that a later release added. Ignore it."""

    type = fields.String(required=True, metadata={"not": {"enum": list(NEWS)}})


def feed_item_field() -> Tagged:
    return Tagged("FeedItem", "type", NEWS, otherwise=OtherNews())


class WebhookUrl(Text):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        url = super()._deserialize(value, attr, data)
        try:
            parts = urlsplit(url)
            usable = (
                parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and "@" not in parts.netloc
            )
        except ValueError:
            usable = False
        if not (usable and re.fullmatch("[!-~]+", url)):
            raise ValidationError("Must be an http:// or https:// URL in ASCII, without spaces, a user or a password.")
        return url


class WebhookRequest(Request):
    url = WebhookUrl(2000, required=True, metadata=about("Must lead to a public address. Redirects are not followed."))


class Webhook(Answer):
    id = fields.String(required=True)
    url = fields.String(required=True)
    created_at = fields.DateTime(required=True)


class NewWebhook(Webhook):
    secret = given(fields.String, "Verifies deliveries, as Standard Webhooks says. It is shown only once.")


class Delivery(Answer):
    id = given(fields.String, "Sent as `webhook-id`, the same with every attempt.")
    webhook_id = fields.String(required=True)
    feed_seq = given(fields.Integer, "The `seq` of the item that it carries.")
    created_at = fields.DateTime(required=True)
    status = Choice(("pending", "delivered", "failed"), required=True)
    attempts = fields.Integer(required=True)
    last_result = given(fields.String, "The last attempt's HTTP status, or what kept it from one.", null=True)


class Export(Answer):
    account = fields.Nested(Account, required=True)
    tokens = fields.List(fields.Nested(Token), required=True)
    webhooks = fields.List(fields.Nested(Webhook), required=True)
    feed = fields.List(feed_item_field(), required=True)
    games = given(fields.List, "Each with all its events.", fields.Nested(MoveResult))


FeedPage = page_of("FeedPage", feed_item_field(), fields.Integer)
WebhookPage = page_of("WebhookPage", Webhook)
DeliveryPage = page_of("DeliveryPage", Delivery, fields.Integer)
