"""Webhooks: each item of an account's feed is posted at least once, signed as Standard Webhooks says."""

import base64
import secrets
from datetime import UTC, datetime

import orjson
import standardwebhooks

from mucki.match.model import Json
from mucki.match.times import DAY, HOUR, SECOND, rfc3339
from mucki.outbound import posting
from mucki.problems import Problem, invalid
from mucki.store import accounts, feeds, webhooks
from mucki.store.jobs import Job
from mucki.store.transaction import Tx
from mucki.store.webhooks import Delivery, Webhook
from mucki.usecases import access, codes
from mucki.usecases.reading import Page
from mucki.usecases.services import Services

MAX_WEBHOOKS = 5
_GIVE_UP_AFTER = 3 * DAY


def create(services: Services, account: str, url: str) -> Json:
    try:
        posting.addresses_of(url, allow_private=services.settings.webhooks_allow_private)
    except posting.NotPublic:
        raise invalid({"url": ["Must lead to a public address. This server does not call private ones."]}) from None
    except posting.NotSent:
        pass  # The name may come to exist. Every delivery checks again.
    secret = f"whsec_{base64.b64encode(secrets.token_bytes(24)).decode()}"
    webhook = Webhook(codes.new_id(), account, url, secret, services.now())

    def write(tx: Tx) -> None:
        access.lock_account(tx, account)
        if len(webhooks.of_account(tx, account)) >= MAX_WEBHOOKS:
            raise Problem("limit_reached", f"You have {MAX_WEBHOOKS} webhooks. Delete one first.")
        webhooks.add(tx, webhook)
        accounts.change(tx, account, has_webhooks=True)

    services.store.write(write)
    return {**_describe(webhook), "secret": secret}


def list_all(services: Services, account: str) -> list[Json]:
    return [_describe(webhook) for webhook in services.store.read(lambda tx: webhooks.of_account(tx, account))]


def delete(services: Services, account: str, webhook_id: str) -> None:
    def write(tx: Tx) -> None:
        access.lock_account(tx, account)
        webhooks.remove(tx, _own(tx, account, webhook_id).id)
        accounts.change(tx, account, has_webhooks=bool(webhooks.of_account(tx, account)))

    services.store.write(write)


def recent_deliveries(services: Services, account: str, webhook_id: str, before: int, limit: int) -> Page[Json]:
    found = services.store.read(
        lambda tx: webhooks.recent_deliveries(tx, _own(tx, account, webhook_id).id, before, limit + 1)
    )
    items = [{**delivery._asdict(), "created_at": rfc3339(delivery.created_at)} for delivery in found[:limit]]
    return Page(items, found[limit - 1].feed_seq if len(found) > limit else None)


def deliver(services: Services, job: Job) -> int | None:
    pending = services.store.read(lambda tx: _pending(tx, job.subject))
    if pending is None:
        return None
    delivery, webhook, item = pending
    body, sent_at = orjson.dumps(item), datetime.fromtimestamp(services.now() // SECOND, UTC)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "mucki",
        "webhook-id": delivery.id,
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(delivery.id, sent_at, body.decode()),
    }
    try:
        code = posting.post(webhook.url, body, headers, allow_private=services.settings.webhooks_allow_private)
        arrived, result = 200 <= code < 300, f"HTTP {code}"
    except posting.NotSent as error:
        arrived, result = False, str(error)
    now, attempts = services.now(), delivery.attempts + 1
    # By attempts too, so that a long outage of ours does not use up the receiver's three days.
    given_up = now > delivery.created_at + _GIVE_UP_AFTER and attempts >= 20
    status = "delivered" if arrived else "failed" if given_up else "pending"
    tried = delivery._replace(status=status, attempts=attempts, last_result=result)
    services.store.write(lambda tx: webhooks.save_delivery(tx, tried))
    return now + min(SECOND << min(attempts, 20), HOUR) if status == "pending" else None


def _pending(tx: Tx, delivery_id: str) -> tuple[Delivery, Webhook, Json] | None:
    delivery = webhooks.delivery(tx, delivery_id)
    if delivery and delivery.status == "pending" and (webhook := webhooks.by_id(tx, delivery.webhook_id)):
        for item in feeds.after(tx, webhook.account_id, delivery.feed_seq - 1, 1):
            return delivery, webhook, item
    return None


def _own(tx: Tx, account: str, webhook_id: str) -> Webhook:
    webhook = webhooks.by_id(tx, webhook_id)
    if webhook is None or webhook.account_id != account:
        raise Problem("not_found", "You have no webhook with that id. GET /v1/me/webhooks lists yours.")
    return webhook


def _describe(webhook: Webhook) -> Json:
    return {"id": webhook.id, "url": webhook.url, "created_at": rfc3339(webhook.created_at)}
