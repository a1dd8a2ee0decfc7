"""From an item in a feed to a signed request, until one has arrived."""

from datetime import UTC, datetime

import orjson
import standardwebhooks

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.db.transaction import Sql
from mucki.base.jobs import queue
from mucki.base.jobs.forgetting import forgetting
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.base.outbound import posting
from mucki.features.feed import queries as feed
from mucki.features.feed.queries import News
from mucki.features.webhooks import queries
from mucki.features.webhooks.queries import Delivery, Webhook
from mucki.features.webhooks.tables import deliveries
from mucki.jsontext import Json
from mucki.match.times import DAY, HOUR, SECOND

_GIVE_UP_AFTER = 3 * DAY

FORGET_DELIVERIES = forgetting(deliveries, deliveries.c.created_at, 7 * DAY, deliveries.c.status != "pending")


def schedule(ctx: Context, news: News, seq: int) -> None:
    for webhook in queries.of_account(ctx.db, news.account):
        delivery = Delivery(codes.new_id(), webhook.id, seq, ctx.now())
        queries.add_delivery(ctx.db, delivery)
        queue.schedule(ctx, DELIVERY.name, delivery.id, webhook.id, delivery.created_at)


def deliver(ctx: Context, job: Job) -> int | None:
    pending = _pending(ctx.db, job.subject)
    if pending is None:
        return None
    delivery, webhook, item = pending
    body, sent_at = orjson.dumps(item), datetime.fromtimestamp(ctx.now() // SECOND, UTC)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "mucki",
        "webhook-id": delivery.id,
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(delivery.id, sent_at, body.decode()),
    }
    try:
        code = posting.post(webhook.url, body, headers, allow_private=ctx.settings.webhooks_allow_private)
        arrived, result = 200 <= code < 300, f"HTTP {code}"
    except posting.NotSent as error:
        arrived, result = False, str(error)
    now, attempts = ctx.now(), delivery.attempts + 1
    # By attempts too, so that a long outage of ours does not use up the receiver's three days.
    given_up = now > delivery.created_at + _GIVE_UP_AFTER and attempts >= 20
    status = "delivered" if arrived else "failed" if given_up else "pending"
    tried = delivery._replace(status=status, attempts=attempts, last_result=result)
    ctx.write(lambda ctx: queries.save_delivery(ctx.db, tried))
    return now + min(SECOND << min(attempts, 20), HOUR) if status == "pending" else None


def _pending(db: Sql, delivery_id: str) -> tuple[Delivery, Webhook, Json] | None:
    delivery = queries.delivery(db, delivery_id)
    if delivery and delivery.status == "pending" and (webhook := queries.by_id(db, delivery.webhook_id)):
        for item in feed.after(db, webhook.account_id, delivery.feed_seq - 1, 1):
            return delivery, webhook, item
    return None


# A lane is one webhook, so a receiver that hangs takes one slot, which costs a connection and no thread.
DELIVERY = JobKind("delivery", deliver, slots=lambda _: 500, one_per_lane=True)
