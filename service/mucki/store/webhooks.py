"""Webhooks, and their deliveries: the outbox."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from mucki.store.tables import deliveries, webhooks
from mucki.store.transaction import Statement, Tx


class Webhook(NamedTuple):
    id: str
    account_id: str
    url: str
    secret: str
    created_at: int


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
_BY_ID = Statement(_WEBHOOK.where(_THIS))
_OF_ACCOUNT = Statement(_WEBHOOK.where(webhooks.c.account_id == bindparam("account")).order_by(webhooks.c.created_at))
_ADD = Statement(insert(webhooks))
_REMOVE = Statement(delete(webhooks).where(_THIS))

_DELIVERY = select(*deliveries.c[Delivery._fields])
_ITS_DELIVERIES = deliveries.c.webhook_id == bindparam("webhook")
_DELIVERY_BY_ID = Statement(_DELIVERY.where(deliveries.c.id == bindparam("delivery")))
_RECENT = Statement(
    _DELIVERY.where(_ITS_DELIVERIES, deliveries.c.feed_seq < bindparam("before"))
    .order_by(deliveries.c.feed_seq.desc())
    .limit(bindparam("limit"))
)
_ADD_DELIVERY = Statement(insert(deliveries))
_SAVE_DELIVERY = Statement(
    update(deliveries)
    .where(deliveries.c.id == bindparam("delivery"))
    .values({name: bindparam(name) for name in ("status", "attempts", "last_result")})
)
_REMOVE_DELIVERIES = Statement(delete(deliveries).where(_ITS_DELIVERIES))
_OLD = select(deliveries.c.id).where(deliveries.c.created_at < bindparam("before"), deliveries.c.status != "pending")
_FORGET = Statement(delete(deliveries).where(deliveries.c.id.in_(_OLD.limit(bindparam("limit")))))


def add(tx: Tx, webhook: Webhook) -> None:
    tx.run(_ADD, **webhook._asdict())


def by_id(tx: Tx, webhook_id: str) -> Webhook | None:
    return tx.record(Webhook, _BY_ID, webhook=webhook_id)


def of_account(tx: Tx, account: str) -> list[Webhook]:
    return [Webhook._make(row) for row in tx.rows(_OF_ACCOUNT, account=account)]


def remove(tx: Tx, webhook_id: str) -> None:
    tx.run(_REMOVE_DELIVERIES, webhook=webhook_id)
    tx.run(_REMOVE, webhook=webhook_id)


def add_delivery(tx: Tx, delivery: Delivery) -> None:
    tx.run(_ADD_DELIVERY, **delivery._asdict())


def delivery(tx: Tx, delivery_id: str) -> Delivery | None:
    return tx.record(Delivery, _DELIVERY_BY_ID, delivery=delivery_id)


def save_delivery(tx: Tx, changed: Delivery) -> None:
    tx.run(_SAVE_DELIVERY, delivery=changed.id, **changed._asdict())


def recent_deliveries(tx: Tx, webhook_id: str, before: int, limit: int) -> list[Delivery]:
    return [Delivery._make(row) for row in tx.rows(_RECENT, webhook=webhook_id, before=before, limit=limit)]


def forget_deliveries(tx: Tx, before: int, limit: int) -> int:
    return tx.run(_FORGET, before=before, limit=limit)
