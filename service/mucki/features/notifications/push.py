"""An account's subscriptions. Each goes with the token that made it, so a device that signs out is told no more."""

from collections.abc import Iterable

import orjson

from mucki.base.context import Context
from mucki.base.http.call import Access, Call, Caller
from mucki.base.http.inputs import Key
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND
from mucki.features.accounts import access as account_access
from mucki.features.idempotency import service as idempotency
from mucki.features.idempotency.service import Made
from mucki.features.notifications import queries, receivers
from mucki.features.notifications.push_sending import PUSH, TYPES
from mucki.features.notifications.queries import Receiver
from mucki.jsontext import Json
from mucki.match.times import rfc3339
from mucki.words import Words

MAX_SUBSCRIPTIONS = 20


def subscribe(ctx: Context, caller: Caller, key: Key | None, endpoint: str, keys: Json, origin: str) -> Made:
    """Call it outside a write, as it first looks the host up."""
    receivers.check_address(ctx, endpoint, "endpoint")
    secret = orjson.dumps({**keys, "contact": origin}).decode()

    def store(ctx: Context, new_id: str) -> Json:
        others = queries.of_account(ctx.db, caller.id, PUSH.kind)
        if known := next((other for other in others if other.url == endpoint), None):
            queries.change(ctx.db, known.id, secret=secret, token_id=caller.token_id)
            return _describe(known._replace(token_id=caller.token_id))
        if len(others) >= MAX_SUBSCRIPTIONS:
            detail = Words("Notices go to {most} devices of yours. Turn them off on one first.")
            raise LIMIT_REACHED(detail.format(most=MAX_SUBSCRIPTIONS))
        made = Receiver(new_id, caller.id, PUSH.kind, endpoint, secret, ctx.now(), caller.token_id, ",".join(TYPES))
        receivers.add(ctx, made)
        return _describe(made)

    def write(ctx: Context) -> Made:
        account_access.lock_for(ctx, caller)
        return idempotency.once_with_secret(ctx, caller.id, key, "subscription", lambda new_id: store(ctx, new_id))

    return ctx.write(write)


def list_all(ctx: Context, caller: Caller) -> list[Json]:
    return [_describe(each) for each in receivers.seen_by(ctx, caller, PUSH.kind)]


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    return {"push_subscriptions": list_all(ctx, caller)}


def _describe(subscription: Receiver) -> Json:
    return {
        "id": subscription.id,
        "endpoint": subscription.url,
        "token_id": subscription.token_id,
        "created_at": rfc3339(subscription.created_at),
    }


def _own_subscription(call: Call, subscription_id: str) -> Receiver:
    if subscription := receivers.own(call, PUSH.kind, subscription_id):
        return subscription
    raise NOT_FOUND(Words("You have no subscription with that id. GET /v1/me/push-subscriptions lists yours."))


OWN_SUBSCRIPTION = Access(_own_subscription)
