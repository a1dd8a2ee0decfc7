from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from mucki.base.db.transaction import Db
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

_DELIVERY = select(*deliveries.c[Delivery._fields])
_PENDING_ABOUT = (
    select(deliveries.c.id)
    .join_from(receivers, deliveries)
    .join(feed_items, (feed_items.c.account_id == receivers.c.account_id) & (feed_items.c.seq == deliveries.c.feed_seq))
    .where(receivers.c.account_id == bindparam("account"), receivers.c.kind == bindparam("kind"))
    .where(deliveries.c.status == "pending", feed_items.c.subject == bindparam("subject"))
)


def add(db: Db, receiver: Receiver) -> None:
    db.execute(insert(receivers).values(receiver._asdict()))


def by_id(db: Db, receiver_id: str) -> Receiver | None:
    return db.first_as(Receiver, _RECEIVER.where(receivers.c.id == receiver_id))


def of_account(db: Db, account: str, kind: str | None = None) -> list[Receiver]:
    found = db.all_as(Receiver, _RECEIVER.where(receivers.c.account_id == account).order_by(receivers.c.created_at))
    return [receiver for receiver in found if kind in (None, receiver.kind)]


def change(db: Db, receiver_id: str, **columns: object) -> None:
    db.execute(update(receivers).where(receivers.c.id == receiver_id).values(columns))


def remove(db: Db, receiver_id: str) -> None:
    db.execute(delete(deliveries).where(deliveries.c.webhook_id == receiver_id))
    db.execute(delete(receivers).where(receivers.c.id == receiver_id))


def add_delivery(db: Db, delivery: Delivery) -> None:
    db.execute(insert(deliveries).values(delivery._asdict()))


def delivery(db: Db, delivery_id: str) -> Delivery | None:
    return db.first_as(Delivery, _DELIVERY.where(deliveries.c.id == delivery_id))


def save_delivery(db: Db, changed: Delivery) -> None:
    db.execute(update(deliveries).where(deliveries.c.id == changed.id).values(changed._asdict()))


def remove_delivery(db: Db, delivery_id: str) -> None:
    db.execute(delete(deliveries).where(deliveries.c.id == delivery_id))


def recent_deliveries(db: Db, receiver_id: str, before: int, limit: int) -> list[Delivery]:
    found = _DELIVERY.where(deliveries.c.webhook_id == receiver_id, deliveries.c.feed_seq < before)
    return db.all_as(Delivery, found.order_by(deliveries.c.feed_seq.desc()).limit(limit))


def pending_about(db: Db, account: str, kind: str, subject: Subject) -> list[str]:
    """The ids of the deliveries to receivers of that kind."""
    return list(db.scalars(_PENDING_ABOUT, {"account": account, "kind": kind, "subject": str(subject)}))
