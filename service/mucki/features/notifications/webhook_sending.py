"""Builds and signs the request to a webhook, as the Standard Webhooks specification says."""

from datetime import UTC, datetime

import orjson
import standardwebhooks

from mucki.base.context import Context
from mucki.features.feed import service as feed
from mucki.features.feed.wording import about_the_account
from mucki.features.notifications import receivers
from mucki.features.notifications.carrier import Carrier, Message
from mucki.features.notifications.queries import Delivery, Receiver
from mucki.jsontext import Json
from mucki.match.times import SECOND
from mucki.words import Words


def _signed(ctx: Context, webhook: Receiver, delivery: Delivery, item: Json) -> Message:
    body, sent_at = orjson.dumps(item), datetime.fromtimestamp(ctx.now() // SECOND, UTC)
    headers = {
        "Content-Type": "application/json",
        "webhook-id": delivery.id,
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(delivery.id, sent_at, body.decode()),
    }
    return Message(body, headers)


def _disable(ctx: Context, webhook: Receiver) -> None:
    if not webhook.disabled_at:
        receivers.disable(ctx, webhook)
        feed.post(ctx, [feed.about_itself(webhook.account_id, "webhook_disabled", webhook=webhook.id)], ctx.now())


WEBHOOK = Carrier("webhook", _signed, gone=[410], when_gone=_disable)
WORDING = about_the_account(
    {"webhook_disabled": lambda _: Words("One of your webhooks has been disabled, as its receiver answered 410.")}
)
