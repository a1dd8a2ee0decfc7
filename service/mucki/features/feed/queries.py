from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import orjson
from sqlalchemy import bindparam, delete, exists, func, insert, select

from mucki.base.db.statements import Statement, among_given, in_batches, listed
from mucki.base.db.transaction import Sql
from mucki.base.subjects import Subject
from mucki.features.accounts.tables import accounts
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
_HEADS = select(accounts.c.id, _LAST_SEQ, exists().where(forwarded_feeds.c.account_id == accounts.c.id))
_ADD = insert(feed_items)
_AFTER = (
    select(*feed_items.c["seq", "created_at", "type", "subject", "details"])
    .where(feed_items.c.account_id == bindparam("account"), feed_items.c.seq > bindparam("after"))
    .order_by(feed_items.c.seq)
    .limit(bindparam("limit"))
)
_FORWARD = insert(forwarded_feeds)
_STOP_FORWARDING = delete(forwarded_feeds).where(forwarded_feeds.c.account_id == bindparam("account"))


def heads(db: Sql, account_ids: Sequence[str]) -> dict[str, Head]:
    """An account that is gone is left out."""
    rows = (row for some in in_batches(account_ids) for row in db.rows(_heads_of(len(some)), **listed(some)))
    return {account: Head(last_seq or 0, is_forwarded) for account, last_seq, is_forwarded in rows}


def add(db: Sql, news: News, seq: int, now: int) -> Json:
    stored = {"type": news.type, "subject": str(news.subject), "details": orjson.dumps(news.details).decode()}
    db.run(_ADD, account_id=news.account, seq=seq, created_at=now, **stored)
    return _item(news, seq, now)


def after(db: Sql, account: str, seq: int, limit: int) -> list[Json]:
    return [
        _item(News(account, kind, Subject.parse(subject), orjson.loads(details)), number, created_at)
        for number, created_at, kind, subject, details in db.rows(_AFTER, account=account, after=seq, limit=limit)
    ]


def mark_forwarded(db: Sql, account: str) -> None:
    db.run(_FORWARD, account_id=account)


def unmark_forwarded(db: Sql, account: str) -> None:
    db.run(_STOP_FORWARDING, account=account)


@cache
def _heads_of(count: int) -> Statement:
    return _HEADS.where(among_given(accounts.c.id, count))


def _item(news: News, seq: int, created_at: int) -> Json:
    """The subject's kind names the field with its id."""
    head = {"seq": seq, "time": rfc3339(created_at), "type": news.type}
    item = {**head, news.subject.kind: news.subject.id, **news.details, "account": news.account}
    if item.get("rematch_of") == "":  # How an earlier release stored a challenge.
        item["rematch_of"] = None
    return item
