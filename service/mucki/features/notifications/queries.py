from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, literal, select, update

from mucki.base.db.transaction import Sql
from mucki.base.subjects import Subject
from mucki.features.feed.tables import feed_items
from mucki.features.notifications.tables import deliveries, receivers

# The kind of job that sends a delivery. Its subject is the delivery's id.
DELIVERY_JOB = "delivery"


class Receiver(NamedTuple):
    id: str
    account_id: str
    kind: str
    url: str
    secret: str
    created_at: int
    token_id: str | None
    types: str | None = None
    paused_until: int | None = None
    disabled_at: int | None = None

    def wants(self, item_type: str) -> bool:
        return not self.disabled_at and (self.types is None or item_type in self.types.split(","))


class Delivery(NamedTuple):
    id: str
    webhook_id: str
    feed_seq: int
    created_at: int
    status: str = "pending"
    attempts: int = 0
    last_result: str | None = None


_RECEIVER = select(*receivers.c[Receiver._fields])
_THIS = receivers.c.id == bindparam("receiver")
_ITS = receivers.c.account_id == bindparam("account")
_BY_ID = _RECEIVER.where(_THIS)
_OF_ACCOUNT = _RECEIVER.where(_ITS).order_by(receivers.c.created_at)
_ADD = insert(receivers)
_CHANGE = update(receivers).where(_THIS)
_REMOVE = delete(receivers).where(_THIS)

_DELIVERY = select(*deliveries.c[Delivery._fields])
_THIS_DELIVERY = deliveries.c.id == bindparam("delivery")
_ITS_DELIVERIES = deliveries.c.webhook_id == bindparam("receiver")
_PENDING = deliveries.c.status == literal("pending")
_DELIVERY_BY_ID = _DELIVERY.where(_THIS_DELIVERY)
_RECENT = (
    _DELIVERY.where(_ITS_DELIVERIES, deliveries.c.feed_seq < bindparam("before"))
    .order_by(deliveries.c.feed_seq.desc())
    .limit(bindparam("limit"))
)
_PENDING_ABOUT = (
    select(deliveries.c.id)
    .join_from(receivers, deliveries)
    .join(feed_items, (feed_items.c.account_id == receivers.c.account_id) & (feed_items.c.seq == deliveries.c.feed_seq))
    .where(_ITS, receivers.c.kind == bindparam("of_kind"), _PENDING, feed_items.c.subject == bindparam("about"))
)
_ADD_DELIVERY = insert(deliveries)
_SAVE_DELIVERY = update(deliveries).where(_THIS_DELIVERY)
_REMOVE_DELIVERY = delete(deliveries).where(_THIS_DELIVERY)
_REMOVE_DELIVERIES = delete(deliveries).where(_ITS_DELIVERIES)


def add(db: Sql, receiver: Receiver) -> None:
    db.run(_ADD, **receiver._asdict())


def by_id(db: Sql, receiver_id: str) -> Receiver | None:
    return db.first(Receiver, _BY_ID, receiver=receiver_id)


def of_account(db: Sql, account: str, kind: str | None = None) -> list[Receiver]:
    found = (Receiver(*row) for row in db.rows(_OF_ACCOUNT, account=account))
    return [receiver for receiver in found if kind in (None, receiver.kind)]


def change(db: Sql, receiver_id: str, **columns: object) -> None:
    db.run(_CHANGE, receiver=receiver_id, **columns)


def remove(db: Sql, receiver_id: str) -> None:
    db.run(_REMOVE_DELIVERIES, receiver=receiver_id)
    db.run(_REMOVE, receiver=receiver_id)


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


def remove_delivery(db: Sql, delivery_id: str) -> None:
    db.run(_REMOVE_DELIVERY, delivery=delivery_id)


def recent_deliveries(db: Sql, receiver_id: str, before: int, limit: int) -> list[Delivery]:
    return [Delivery(*row) for row in db.rows(_RECENT, receiver=receiver_id, before=before, limit=limit)]


def pending_about(db: Sql, account: str, kind: str, subject: Subject) -> list[str]:
    """The ids of the deliveries to receivers of that kind."""
    return [each for (each,) in db.rows(_PENDING_ABOUT, account=account, of_kind=kind, about=str(subject))]
