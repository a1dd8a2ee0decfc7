from collections.abc import Callable
from contextlib import suppress

from marshmallow import ValidationError, fields

from mucki.base.http.fields import RequestSchema, ResponseSchema, Text, doc, required
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.paging import example_page, page_of
from mucki.features.notifications import push_encryption
from mucki.features.notifications.schemas import ReceiverUrl
from mucki.words import Words


def _key(is_sound: Callable[[bytes], bool], otherwise: Words) -> Text:
    def check(text: str) -> None:
        with suppress(ValueError):
            if is_sound(push_encryption.to_bytes(text)):
                return
        raise ValidationError(otherwise)

    return Text(100, required=True, validate=check)


class SubscriptionKeys(RequestSchema):
    p256dh = _key(
        push_encryption.is_public_key, Words("Must be a P-256 public key in base64url, as a browser gives it.")
    )
    auth = _key(lambda secret: len(secret) == 16, Words("Must be 16 bytes in base64url, as a browser gives them."))


class SubscriptionRequest(RequestSchema):
    """A browser's `PushSubscription`, as `JSON.stringify` writes it."""

    endpoint = ReceiverUrl()
    keys = fields.Nested(SubscriptionKeys, required=True)
    expiration_time = fields.Raw(data_key="expirationTime", allow_none=True, metadata=doc("Ignored."))


class PushKey(ResponseSchema):
    key = required(fields.String, "The server's VAPID public key in base64url: `applicationServerKey` for a browser.")


class PushSubscription(ResponseSchema):
    id = fields.String(required=True)
    endpoint = fields.String(required=True)
    token_id = required(fields.String, "The token that made it, and that it goes with.")
    created_at = fields.DateTime(required=True)


PushSubscriptionPage = page_of("PushSubscriptionPage", PushSubscription)


def describe(additions: Additions) -> None:
    # The curve's base point.
    key = "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU"
    endpoint = "https://push.example.org/send/k4t7w2b5"
    subscription = {"id": EXAMPLE_IDS[1], "endpoint": endpoint, "token_id": EXAMPLE_IDS[3], "created_at": EXAMPLE_TIME}
    additions.examples |= {
        "PushKey": {"key": key},
        "SubscriptionRequest": {"endpoint": endpoint, "keys": {"p256dh": key, "auth": "bW9sZWhpbGxzLW1vbGVzIQ"}},
        "PushSubscription": subscription,
        "PushSubscriptionPage": example_page(subscription),
    }
    listed = fields.List(fields.Nested(PushSubscription), required=True)
    additions.extend("Export", push_subscriptions=(listed, [subscription]))
