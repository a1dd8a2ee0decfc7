"""From an item in a feed to a signed request, until one has arrived."""

from datetime import UTC, datetime

import orjson
import standardwebhooks
from werkzeug.http import parse_date

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.db.transaction import Sql
from mucki.base.jobs import queue
from mucki.base.jobs.forgetting import forgetting
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.base.outbound import posting
from mucki.features.accounts import queries as accounts
from mucki.features.feed import queries as feed_queries
from mucki.features.feed import service as feed
from mucki.features.feed.queries import News
from mucki.features.webhooks import queries
from mucki.features.webhooks.queries import Delivery, Webhook
from mucki.features.webhooks.tables import deliveries
from mucki.jsontext import Json
from mucki.match.times import DAY, HOUR, SECOND

_GIVE_UP_AFTER = 3 * DAY
_SHORT_PAUSE, _LONGEST_PAUSE = 5 * SECOND, DAY
# As Standard Webhooks says: the first disables the webhook, and the others slow all its deliveries down.
_GONE, _OVERLOADED = 410, (429, 502, 504)

FORGET_DELIVERIES = forgetting(deliveries, deliveries.c.created_at, 7 * DAY, deliveries.c.status != "pending")


def schedule(ctx: Context, news: News, seq: int) -> None:
    for webhook in queries.of_account(ctx.db, news.account):
        if not webhook.disabled_at:
            delivery = Delivery(codes.new_id(), webhook.id, seq, ctx.now())
            queries.add_delivery(ctx.db, delivery)
            queue.schedule(ctx, DELIVERY.name, delivery.id, webhook.id, delivery.created_at)


def deliver(ctx: Context, job: Job) -> int | None:
    pending = _pending(ctx.db, job.subject)
    if pending is None:
        return None
    delivery, webhook, item = pending
    if webhook.paused_until and webhook.paused_until > ctx.now():
        return _sit_out(ctx, delivery, webhook.paused_until)
    try:
        answer = _post(ctx, delivery, webhook, item)
        result = f"HTTP {answer.status}"
    except posting.NotSent as error:
        answer, result = posting.Answer(0, None), str(error)

    now, attempts = ctx.now(), delivery.attempts + 1
    status = "delivered" if 200 <= answer.status < 300 else "failed" if _is_given_up(delivery, now) else "pending"
    pause_until = None if status == "delivered" else _asked_to_wait_until(answer, now)
    pause_until = pause_until or (now + _SHORT_PAUSE if answer.status in _OVERLOADED else None)
    # After those that sit the pause out, or an item that the receiver cannot take would keep all others from it.
    again_at = max(now + min(SECOND << min(attempts, 20), HOUR), (pause_until or 0) + 1)

    def write(ctx: Context) -> None:
        if pause_until or answer.status == _GONE:
            accounts.lock(ctx.db, webhook.account_id)
        queries.save_delivery(ctx.db, delivery._replace(status=status, attempts=attempts, last_result=result))
        if answer.status == _GONE:
            _disable(ctx, webhook)
        elif pause_until:
            queries.pause(ctx.db, webhook.id, pause_until)

    ctx.write(write)
    return again_at if status == "pending" else None


def _post(ctx: Context, delivery: Delivery, webhook: Webhook, item: Json) -> posting.Answer:
    body, sent_at = orjson.dumps(item), datetime.fromtimestamp(ctx.now() // SECOND, UTC)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "mucki",
        "webhook-id": delivery.id,
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(delivery.id, sent_at, body.decode()),
    }
    return posting.post(webhook.url, body, headers, allow_private=ctx.settings.webhooks_allow_private)


def _asked_to_wait_until(answer: posting.Answer, now: int) -> int | None:
    """`Retry-After` has seconds or a date."""
    text = (answer.retry_after or "").strip()
    if text.isascii() and text.isdigit():
        until = now + int(text.lstrip("0")[:10] or 0) * SECOND
    else:
        try:
            until = int(date.timestamp()) * SECOND if (date := parse_date(text)) else now
        except OverflowError:
            return None
    return min(until, now + _LONGEST_PAUSE) if until > now else None


def _is_given_up(delivery: Delivery, now: int) -> bool:
    """It gets twice the time if it has hardly been tried, because of pauses or a long outage of ours."""
    return now > delivery.created_at + _GIVE_UP_AFTER * (1 if delivery.attempts >= 19 else 2)


def _sit_out(ctx: Context, delivery: Delivery, until: int) -> int | None:
    """Or a receiver that always asks for a pause would keep its backlog for ever."""
    if not _is_given_up(delivery, until):
        return until
    failed = delivery._replace(status="failed", last_result=delivery.last_result or "the receiver asked for a pause")
    ctx.write(lambda ctx: queries.save_delivery(ctx.db, failed))
    return None


def _disable(ctx: Context, webhook: Webhook) -> None:
    if (current := queries.by_id(ctx.db, webhook.id)) and not current.disabled_at:
        queries.disable(ctx.db, webhook.id, ctx.now())
        queue.cancel_lane(ctx.db, DELIVERY.name, webhook.id)
        news = feed.about_itself(webhook.account_id, "webhook_disabled", webhook=webhook.id)
        feed.post(ctx, [news], ctx.now())


def _pending(db: Sql, delivery_id: str) -> tuple[Delivery, Webhook, Json] | None:
    delivery = queries.delivery(db, delivery_id)
    if delivery and delivery.status == "pending" and (webhook := queries.by_id(db, delivery.webhook_id)):
        for item in feed_queries.after(db, webhook.account_id, delivery.feed_seq - 1, 1):
            return delivery, webhook, item
    return None


# A lane is one webhook, so a receiver that hangs takes one slot, which costs a connection and no thread.
DELIVERY = JobKind("delivery", deliver, slots=lambda _: 500, one_per_lane=True)
