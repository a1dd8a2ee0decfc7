from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, literal, select, update

from mucki.base.db.transaction import Sql
from mucki.features.webhooks.tables import deliveries, webhooks


class Webhook(NamedTuple):
    id: str
    account_id: str
    url: str
    secret: str
    created_at: int
    token_id: str | None
    paused_until: int | None = None
    disabled_at: int | None = None


class Delivery(NamedTuple):
    id: str
    webhook_id: str
    feed_seq: int
    created_at: int
    status: str = "pending"
    attempts: int = 0
    last_result: str | None = None


_WEBHOOK = select(*webhooks.c[Webhook._fields])
_THIS = webhooks.c.id == bindparam("webhook")
_BY_ID = _WEBHOOK.where(_THIS)
_OF_ACCOUNT = _WEBHOOK.where(webhooks.c.account_id == bindparam("account")).order_by(webhooks.c.created_at)
_ADD = insert(webhooks)
_CHANGE = update(webhooks).where(_THIS)
_REMOVE = delete(webhooks).where(_THIS)

_DELIVERY = select(*deliveries.c[Delivery._fields])
_ITS_DELIVERIES = deliveries.c.webhook_id == bindparam("webhook")
_DELIVERY_BY_ID = _DELIVERY.where(deliveries.c.id == bindparam("delivery"))
_RECENT = (
    _DELIVERY.where(_ITS_DELIVERIES, deliveries.c.feed_seq < bindparam("before"))
    .order_by(deliveries.c.feed_seq.desc())
    .limit(bindparam("limit"))
)
_ADD_DELIVERY = insert(deliveries)
_SAVE_DELIVERY = update(deliveries).where(deliveries.c.id == bindparam("delivery"))
_FAIL_PENDING = update(deliveries).where(_ITS_DELIVERIES, deliveries.c.status == literal("pending"))
_REMOVE_DELIVERIES = delete(deliveries).where(_ITS_DELIVERIES)


def add(db: Sql, webhook: Webhook) -> None:
    db.run(_ADD, **webhook._asdict())


def by_id(db: Sql, webhook_id: str) -> Webhook | None:
    return db.first(Webhook, _BY_ID, webhook=webhook_id)


def of_account(db: Sql, account: str) -> list[Webhook]:
    return [Webhook(*row) for row in db.rows(_OF_ACCOUNT, account=account)]


def pause(db: Sql, webhook_id: str, until: int) -> None:
    db.run(_CHANGE, webhook=webhook_id, paused_until=until)


def disable(db: Sql, webhook_id: str, now: int) -> None:
    db.run(_CHANGE, webhook=webhook_id, disabled_at=now)
    db.run(_FAIL_PENDING, webhook=webhook_id, status="failed")


def remove(db: Sql, webhook_id: str) -> None:
    db.run(_REMOVE_DELIVERIES, webhook=webhook_id)
    db.run(_REMOVE, webhook=webhook_id)


def add_delivery(db: Sql, delivery: Delivery) -> None:
    db.run(_ADD_DELIVERY, **delivery._asdict())


def delivery(db: Sql, delivery_id: str) -> Delivery | None:
    return db.first(Delivery, _DELIVERY_BY_ID, delivery=delivery_id)


def save_delivery(db: Sql, changed: Delivery) -> None:
    db.run(
        _SAVE_DELIVERY,
        delivery=changed.id,
        status=changed.status,
        attempts=changed.attempts,
        last_result=changed.last_result,
    )


def recent_deliveries(db: Sql, webhook_id: str, before: int, limit: int) -> list[Delivery]:
    return [Delivery(*row) for row in db.rows(_RECENT, webhook=webhook_id, before=before, limit=limit)]
