"""Each account's feed. Its items are numbered under the account's row lock, so they become visible in order."""

from typing import NamedTuple

import orjson
from sqlalchemy import bindparam, insert, select, update

from mucki.match.model import Json
from mucki.store.tables import accounts, feed_items
from mucki.store.transaction import Statement, Tx


class Posted(NamedTuple):
    seq: int
    has_webhooks: bool
    email_confirmed: bool


_THIS_ACCOUNT = accounts.c.id == bindparam("account")
_NEXT = Statement(
    update(accounts)
    .where(_THIS_ACCOUNT)
    .values(feed_seq=accounts.c.feed_seq + 1)
    .returning(*accounts.c["feed_seq", "has_webhooks", "email_confirmed"])
)
_LAST = Statement(select(accounts.c.feed_seq).where(_THIS_ACCOUNT))
_ADD = Statement(insert(feed_items))
_AFTER = Statement(
    select(feed_items.c.body)
    .where(feed_items.c.account_id == bindparam("account"), feed_items.c.seq > bindparam("after"))
    .order_by(feed_items.c.seq)
    .limit(bindparam("limit"))
)


def topic(account: str) -> str:
    return f"feed:{account}"


def post(tx: Tx, account: str, item: Json) -> Posted | None:
    """None if the account is gone."""
    row = tx.row(_NEXT, account=account)
    if row is None:
        return None
    item = {"seq": row[0], **item, "account": account}
    tx.run(_ADD, account_id=account, seq=row[0], body=orjson.dumps(item).decode())
    tx.announce(topic(account), [item])
    return Posted._make(row)


def last_seq(tx: Tx, account: str) -> int:
    return tx.value(_LAST, account=account) or 0


def after(tx: Tx, account: str, seq: int, limit: int) -> list[Json]:
    return [orjson.loads(body) for (body,) in tx.rows(_AFTER, account=account, after=seq, limit=limit)]
