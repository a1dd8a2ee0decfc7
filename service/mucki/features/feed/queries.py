from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Row, bindparam, delete, exists, func, insert, select

from mucki.base.db.failures import Conflict
from mucki.base.db.transaction import Db
from mucki.base.http.call import Caller
from mucki.base.subjects import Subject
from mucki.features.accounts import queries as account_queries
from mucki.features.accounts import token_queries
from mucki.features.accounts.tables import accounts, tokens
from mucki.features.feed.tables import feed_items, forwarded_feeds
from mucki.jsontext import Json
from mucki.match.times import rfc3339


class News(NamedTuple):
    """What one account is told."""

    account: str
    type: str
    subject: Subject
    details: Json


class Head(NamedTuple):
    last_seq: int
    is_forwarded: bool


_LAST_SEQ = select(func.max(feed_items.c.seq)).where(feed_items.c.account_id == accounts.c.id).scalar_subquery()
_HEADS = select(
    accounts.c.id,
    func.coalesce(_LAST_SEQ, 0).label("last_seq"),
    exists().where(forwarded_feeds.c.account_id == accounts.c.id).label("is_forwarded"),
)
_HEADS_BY_ID = _HEADS.where(accounts.c.id.in_(bindparam("accounts")))
_HEADS_IF_FREE = _HEADS.where(accounts.c.id.in_([bindparam("first"), bindparam("last")])).with_for_update(
    key_share=True, skip_locked=True
)
_LAST_SEQ_OF = select(func.max(feed_items.c.seq)).where(feed_items.c.account_id == bindparam("account"))
_FOLLOWERS = token_queries.CALLERS.add_columns(tokens.c.hash, func.coalesce(_LAST_SEQ, 0).label("last_seq")).where(
    tokens.c.hash.in_(bindparam("hashes"))
)
_ADD = insert(feed_items)
_AFTER = (
    select(feed_items)
    .where(feed_items.c.account_id == bindparam("account"), feed_items.c.seq > bindparam("after"))
    .order_by(feed_items.c.seq)
    .limit(bindparam("limit"))
)


def heads(db: Db, account_ids: Sequence[str]) -> dict[str, Head]:
    """An account that is gone is left out."""
    return {row.id: _head_in(row) for row in db.execute(_HEADS_BY_ID, {"accounts": account_ids})}


def _head_in(row: Row[Any]) -> Head:
    return Head(row.last_seq, row.is_forwarded)


def lock_heads(db: Db, account_ids: Sequence[str]) -> dict[str, Head]:
    """Locks the accounts, and returns their `heads`.

    Most moves notify one or two accounts, so one statement locks those that are free and reads their heads. On
    PostgreSQL that statement can miss a commit that is made just before it gets a lock. A missed item causes a
    primary-key violation, and the retry uses two statements. After a missed change of `is_forwarded`, the move counts
    as having come before that change.
    """
    if len(account_ids) <= 2 and not db.is_retry:
        first, last = min(account_ids), max(account_ids)
        found = {row.id: _head_in(row) for row in db.execute(_HEADS_IF_FREE, {"first": first, "last": last})}
        if len(found) == len(account_ids):
            for account in sorted(found):
                db.note_lock(account_queries.LOCK_RANK, account)
            return found
        if last in found:
            raise Conflict("waiting for the first account's lock while holding the second's could deadlock")
    account_queries.lock(db, *account_ids)
    return heads(db, account_ids)


def last_seq(db: Db, account: str) -> int:
    return db.scalar(_LAST_SEQ_OF, {"account": account}) or 0


def followers(db: Db, token_hashes: list[str]) -> dict[str, tuple[int, Caller]]:
    """By the hash of each token that is valid, its feed's last `seq` and its caller."""
    rows = db.execute(_FOLLOWERS, {"hashes": token_hashes}).mappings()
    return {row["hash"]: (row["last_seq"], Caller._make(row[name] for name in Caller._fields)) for row in rows}


def add(db: Db, numbered: Sequence[tuple[int, News]], now: int) -> list[Json]:
    """Stores each piece of news under its `seq`, and returns the items."""
    rows = [
        {
            "account_id": news.account,
            "seq": seq,
            "created_at": now,
            "type": news.type,
            "subject": str(news.subject),
            "details": orjson.dumps(news.details).decode(),
        }
        for seq, news in numbered
    ]
    if len(rows) > 2:
        db.execute(_ADD, rows)
    else:
        for row in rows:
            db.defer(_ADD, row)
    return [_item(news, seq, now) for seq, news in numbered]


def after(db: Db, account: str, seq: int, limit: int) -> list[Json]:
    return [
        _item(News(account, row.type, Subject.parse(row.subject), orjson.loads(row.details)), row.seq, row.created_at)
        for row in db.execute(_AFTER, {"account": account, "after": seq, "limit": limit})
    ]


def mark_forwarded(db: Db, account: str) -> None:
    db.execute(insert(forwarded_feeds).values(account_id=account))


def unmark_forwarded(db: Db, account: str) -> None:
    db.execute(delete(forwarded_feeds).where(forwarded_feeds.c.account_id == account))


def _item(news: News, seq: int, created_at: int) -> Json:
    """The subject's kind names the field with its id."""
    head = {"seq": seq, "time": rfc3339(created_at), "type": news.type}
    item = {**head, news.subject.kind: news.subject.id, **news.details, "account": news.account}
    if item.get("rematch_of") == "":  # How an earlier release stored a challenge.
        item["rematch_of"] = None
    return item
