from marshmallow import fields

from mucki.base.http.fields import (
    MAX_INTEGER,
    Choice,
    Constant,
    Items,
    QueryWhole,
    RequestSchema,
    ResponseSchema,
    Text,
    doc,
    required,
)
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.openapi.operations import header
from mucki.base.http.paging import AFTER, LimitQuery, example_page, page_of
from mucki.features.feed.schemas import News, feed_item_field
from mucki.features.notifications.schemas import ReceiverUrl
from mucki.jsontext import Json


class WebhookRequest(RequestSchema):
    url = ReceiverUrl()
    types = Items(
        Text(40), 1, 100, metadata=doc("The types of feed item to post, such as `your_turn`. By default, all.")
    )


class Webhook(ResponseSchema):
    id = fields.String(required=True)
    url = fields.String(required=True)
    types = required(fields.List, "The types of item that it gets. Null for all.", fields.String, null=True)
    created_at = fields.DateTime(required=True)
    token_id = required(fields.String, "The `play` token that made it, and that it goes with. Else null.", null=True)
    disabled_at = required(fields.DateTime, "When its receiver answered 410. It has got nothing since.", null=True)


class WebhookDisabledNews(News):
    """A webhook's receiver answered 410. It is about no game."""

    type = Constant("webhook_disabled")
    webhook = required(fields.String, "Its id.")


class NewWebhook(Webhook):
    secret = required(fields.String, "Verifies deliveries, as Standard Webhooks says. It is shown only once.")


class Delivery(ResponseSchema):
    id = required(fields.String, "Sent as `webhook-id`, the same with every attempt.")
    webhook_id = fields.String(required=True)
    feed_seq = required(fields.Integer, "The `seq` of the item that it carries.")
    created_at = fields.DateTime(required=True)
    status = Choice(("pending", "delivered", "failed"), required=True)
    attempts = fields.Integer(required=True)
    last_result = required(fields.String, "The last attempt's HTTP status, or what kept it from one.", null=True)


class DeliveryQuery(LimitQuery):
    after = QueryWhole(load_default=MAX_INTEGER, metadata=AFTER)


WebhookPage = page_of("WebhookPage", Webhook)
DeliveryPage = page_of("DeliveryPage", Delivery, fields.Integer)

_HEADERS = {
    "webhook-id": "The same with every attempt, so that a repeat can be dropped.",
    "webhook-timestamp": "Seconds since 1970.",
    "webhook-signature": "`v1,` and the signature, as the Standard Webhooks specification says.",
}
_DELIVERY = {
    "operationId": "receive_feed_item",
    "summary": "An item of the account's feed",
    "description": "Posted at least once, and not always in order. Its `text` is in the account's language.",
    "security": [],  # A delivery has no token. Its signature authenticates it.
    "parameters": [{"name": name, "in": "header", "required": True, **header(text)} for name, text in _HEADERS.items()],
    "responses": {
        "2XX": {"description": "Received. Anything else, or 10 seconds of silence, brings a retry."},
        "410": {"description": "Disables the webhook."},
        "429": {"description": "Pauses all its deliveries, as do 502, 504 and any failure with `Retry-After`."},
    },
}


def describe(additions: Additions) -> None:
    webhook: Json = {"id": EXAMPLE_IDS[3], "url": "https://example.org/mucki", "created_at": EXAMPLE_TIME}
    webhook |= {"types": ["your_turn"], "token_id": None, "disabled_at": None}
    delivery = {"id": EXAMPLE_IDS[1], "webhook_id": webhook["id"], "feed_seq": 2, "created_at": EXAMPLE_TIME}
    additions.examples |= {
        "WebhookRequest": {"url": webhook["url"], "types": webhook["types"]},
        "NewWebhook": {**webhook, "secret": "whsec_" + "bW9sZWhpbGxz" * 2},
        "WebhookPage": example_page(webhook),
        "DeliveryPage": example_page({**delivery, "status": "delivered", "attempts": 1, "last_result": "HTTP 204"}),
    }
    additions.more_members["FeedItem"]["webhook_disabled"] = WebhookDisabledNews()
    additions.extend("Export", webhooks=(fields.List(fields.Nested(Webhook), required=True), [webhook]))
    additions.webhooks["feed_item"] = _DELIVERY, feed_item_field(), additions.examples["FeedPage"]["items"][0]
