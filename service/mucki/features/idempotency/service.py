from collections.abc import Callable
from typing import NamedTuple, TypeVar

import orjson
from flask import Response
from sqlalchemy import bindparam, insert, select

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.inputs import Key
from mucki.base.http.problems import IDEMPOTENCY_KEY_REUSED
from mucki.base.http.responses import created_response
from mucki.base.jobs.expiry import expire_rows
from mucki.base.subjects import Subject
from mucki.features.idempotency.tables import keys
from mucki.jsontext import Json
from mucki.match.times import DAY
from mucki.words import Words

T = TypeVar("T")

FORGET_KEYS = expire_rows(keys, keys.c.created_at, kept=2 * DAY)

# The migration to schema 0006 left this in place of each hash that could give an age away.
_ERASED_HASH = ""

_FIND = select(*keys.c["request_hash", "subject", "details"]).where(
    keys.c.account_id == bindparam("account"), keys.c.key == bindparam("key")
)
_ADD = insert(keys)


class Receipt(NamedTuple):
    """What a request made or changed, and all else that is needed to answer it again. Never a secret."""

    subject: Subject
    details: Json


def once(
    ctx: Context,
    account: str,
    key: Key | None,
    do: Callable[[], T],
    receipt_for: Callable[[T], Receipt],
    replay: Callable[[Receipt], T],
) -> T:
    """Call it under the subject's lock and before any 409. The key is stored with what `do` stores.

    Two requests that hold different locks meet at the key's uniqueness: the later one is run again, and finds it.
    """
    if key is None:
        return do()
    for request_hash, subject, details in ctx.db.rows(_FIND, account=account, key=key.hash):
        if request_hash not in (key.request_hash, _ERASED_HASH):
            raise IDEMPOTENCY_KEY_REUSED(Words("You sent this key with another request. Give each its own key."))
        return replay(Receipt(Subject.parse(subject), orjson.loads(details)))
    result = do()
    receipt = receipt_for(result)
    stored = {"subject": str(receipt.subject), "details": orjson.dumps(receipt.details).decode()}
    ctx.db.run(_ADD, account_id=account, key=key.hash, request_hash=key.request_hash, created_at=ctx.now(), **stored)
    return result


class Made(NamedTuple):
    id: str
    shown: Json
    replayed: bool = False

    def answer(self) -> Response:
        return created_response(self.shown, replayed=self.replayed)


def once_with_secret(ctx: Context, account: str, key: Key | None, kind: str, make: Callable[[str], Json]) -> Made:
    """For a thing whose secret is not stored. A repeat gives `make` the first one's id: it must replace that secret."""

    def do() -> Made:
        return Made(new := codes.new_id(), make(new))

    def replay(receipt: Receipt) -> Made:
        return Made(receipt.subject.id, make(receipt.subject.id), replayed=True)

    return once(ctx, account, key, do, lambda made: Receipt(Subject(kind, made.id), {}), replay)


def once_by_id(ctx: Context, account: str, key: Key | None, kind: str, make: Callable[[], str]) -> tuple[str, bool]:
    """Gives the id of what `make` has made, now or at first, and whether this is a repeat."""
    return once(
        ctx,
        account,
        key,
        lambda: (make(), False),
        lambda made: Receipt(Subject(kind, made[0]), {}),
        lambda receipt: (receipt.subject.id, True),
    )
