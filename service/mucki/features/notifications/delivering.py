"""From an item in a feed to a request, until one has arrived."""

import logging

from werkzeug.http import parse_date
from yarl import URL

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.jobs import queue
from mucki.base.jobs.backoff import Backoff
from mucki.base.jobs.expiry import expire_rows
from mucki.base.jobs.queue import Job
from mucki.base.jobs.worker import JobKind
from mucki.base.outbound import failures, posting
from mucki.features.accounts import queries as accounts
from mucki.features.feed import queries as feed_queries
from mucki.features.feed.queries import News
from mucki.features.feed.wording import with_text
from mucki.features.notifications import queries
from mucki.features.notifications.carrier import Carrier
from mucki.features.notifications.push_sending import PUSH
from mucki.features.notifications.queries import DELIVERY_JOB, Delivery, Receiver
from mucki.features.notifications.tables import deliveries
from mucki.features.notifications.webhook_sending import WEBHOOK
from mucki.jsontext import Json
from mucki.match.times import DAY, HOUR, SECOND

logger = logging.getLogger(__name__)

_BACKOFF = Backoff(longest_delay=HOUR, give_up_after=3 * DAY)
_SHORT_PAUSE, _LONGEST_PAUSE = 5 * SECOND, DAY
# As Standard Webhooks says, these slow all of a receiver's deliveries down.
_OVERLOADED = (429, 502, 504)

FORGET_DELIVERIES = expire_rows(deliveries, deliveries.c.created_at, 7 * DAY, deliveries.c.status != "pending")


_CARRIERS = {carrier.kind: carrier for carrier in (WEBHOOK, PUSH)}


def schedule(ctx: Context, news: News, seq: int) -> None:
    for receiver in queries.of_account(ctx.db, news.account):
        if receiver.wants(news.type):
            delivery = Delivery(codes.new_id(), receiver.id, seq, ctx.now())
            queries.add_delivery(ctx.db, delivery)
            due_at = delivery.created_at + _CARRIERS[receiver.kind].delay
            queue.schedule(ctx, DELIVERY.name, delivery.id, receiver.id, due_at)


def deliver(ctx: Context, job: Job) -> int | None:
    delivery = queries.delivery(ctx.db, job.subject)
    if not (delivery and delivery.status == "pending" and (receiver := queries.by_id(ctx.db, delivery.webhook_id))):
        return None
    if receiver.disabled_at:  # Its deliveries are being cleared away.
        return None
    carrier = _CARRIERS[receiver.kind]
    if receiver.paused_until and receiver.paused_until > ctx.now():
        return _sit_out(ctx, carrier, delivery, receiver.paused_until)
    item = _item_of(ctx, receiver, delivery)
    if not (item and (message := carrier.pack(ctx, receiver, delivery, item))):
        ctx.write(lambda ctx: queries.remove_delivery(ctx.db, delivery.id))
        return None
    try:
        headers = {"User-Agent": "mucki", **message.headers}
        response = posting.post(receiver.url, message.body, headers, allow_private=ctx.settings.webhooks_allow_private)
        result = f"HTTP {response.status}"
    except posting.NotSent as error:
        response, result = posting.Response(0, None), str(error)

    now, attempts, is_gone = ctx.now(), delivery.attempts + 1, response.status in carrier.gone
    is_over = response.status in carrier.refusals or _is_given_up(delivery, now)
    status = "delivered" if 200 <= response.status < 300 else "failed" if is_over else "pending"
    if status == "failed" and carrier.refusals:
        host = URL(receiver.url).raw_host  # The rest of the address is a secret.
        logger.warning("No %s went to account %s, by way of %s: %s", carrier.kind, receiver.account_id, host, result)
    pause_until = None if status == "delivered" else _asked_to_wait_until(response, now)
    pause_until = pause_until or (now + _SHORT_PAUSE if response.status in _OVERLOADED else None)
    # After those that sit the pause out, or an item that the receiver cannot take would keep all others from it.
    again_at = max(now + _BACKOFF.delay(attempts), (pause_until or 0) + 1)

    def write(ctx: Context) -> None:
        if pause_until or is_gone:
            accounts.lock(ctx.db, receiver.account_id)
        _save(ctx, carrier, delivery._replace(status=status, attempts=attempts, last_result=result))
        if is_gone and (current := queries.by_id(ctx.db, receiver.id)):
            carrier.when_gone(ctx, current)
        elif pause_until:
            queries.change(ctx.db, receiver.id, paused_until=pause_until)
        if status != "delivered":
            failures.count(ctx.db, carrier.kind)

    ctx.write(write)
    return again_at if status == "pending" else None


def _item_of(ctx: Context, receiver: Receiver, delivery: Delivery) -> Json | None:
    """None if the account has just been deleted."""
    items = feed_queries.after(ctx.db, receiver.account_id, delivery.feed_seq - 1, 1)
    account = accounts.by_id(ctx.db, receiver.account_id)
    return with_text(ctx, items, account.translator)[0] if items and account else None


def _save(ctx: Context, carrier: Carrier, delivery: Delivery) -> None:
    if carrier.keeps_history or delivery.status == "pending":
        queries.save_delivery(ctx.db, delivery)
    else:
        queries.remove_delivery(ctx.db, delivery.id)


def _asked_to_wait_until(response: posting.Response, now: int) -> int | None:
    """`Retry-After` has seconds or a date."""
    text = (response.retry_after or "").strip()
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
    return now > delivery.created_at + _BACKOFF.give_up_after * (1 if delivery.attempts >= 19 else 2)


def _sit_out(ctx: Context, carrier: Carrier, delivery: Delivery, until: int) -> int | None:
    """Or a receiver that always asks for a pause would keep its backlog for ever."""
    if not _is_given_up(delivery, until):
        return until
    failed = delivery._replace(status="failed", last_result=delivery.last_result or "the receiver asked for a pause")
    ctx.write(lambda ctx: _save(ctx, carrier, failed))
    return None


# A lane is one receiver, so one that hangs takes one slot, which costs a connection and no thread.
DELIVERY = JobKind(DELIVERY_JOB, deliver, slots=lambda _: 500, one_per_lane=True)
