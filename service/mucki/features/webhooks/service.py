"""An account's webhooks."""

import base64
import secrets
from collections.abc import Iterable

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Access, Call, Caller
from mucki.base.http.paging import page
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND, invalid
from mucki.base.jobs import queue
from mucki.base.outbound import posting
from mucki.features.accounts import access as account_access
from mucki.features.accounts import queries as accounts
from mucki.features.feed import service as feed
from mucki.features.feed.wording import about_the_account
from mucki.features.webhooks import queries
from mucki.features.webhooks.delivering import DELIVERY
from mucki.features.webhooks.queries import Webhook
from mucki.jsontext import Json
from mucki.match.times import rfc3339
from mucki.words import Words

MAX_WEBHOOKS = 5


def create(ctx: Context, caller: Caller, url: str) -> Json:
    """Call it outside a write, as it first looks the host up."""
    try:
        posting.addresses_of(url, allow_private=ctx.settings.webhooks_allow_private)
    except posting.NotPublic:
        raise invalid(
            {"url": [Words("Must lead to a public address. This server does not call private ones.")]}
        ) from None
    except posting.NotSent:
        pass  # The name may come to exist. Every delivery checks again.
    secret = f"whsec_{base64.b64encode(secrets.token_bytes(24)).decode()}"
    account, app_token = caller.id, None if caller.may("account") else caller.token_id
    webhook = Webhook(codes.new_id(), account, url, secret, ctx.now(), app_token)

    def write(ctx: Context) -> None:
        account_access.lock_for(ctx, caller)
        if len(queries.of_account(ctx.db, account)) >= MAX_WEBHOOKS:
            raise LIMIT_REACHED(Words("You have {most} webhooks. Delete one first.").format(most=MAX_WEBHOOKS))
        queries.add(ctx.db, webhook)
        feed.forward(ctx, account)

    ctx.write(write)
    return {**_describe(webhook), "secret": secret}


def list_all(ctx: Context, account: str) -> list[Json]:
    return [_describe(webhook) for webhook in queries.of_account(ctx.db, account)]


def delete(ctx: Context, webhook: Webhook) -> None:
    queries.remove(ctx.db, webhook.id)
    queue.cancel_lane(ctx.db, DELIVERY.name, webhook.id)


def recent_deliveries(ctx: Context, webhook: Webhook, before: int, limit: int) -> Json:
    found = queries.recent_deliveries(ctx.db, webhook.id, before, limit + 1)
    items = [{**delivery._asdict(), "created_at": rfc3339(delivery.created_at)} for delivery in found]
    return page(items, limit, lambda item: item["feed_seq"])


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    return {"webhooks": list_all(ctx, caller.id)}


def erase(ctx: Context, account: str) -> None:
    for webhook in queries.of_account(ctx.db, account):
        delete(ctx, webhook)


def delete_those_of_token(ctx: Context, account: str, token_id: str) -> None:
    for webhook in queries.of_account(ctx.db, account):
        if webhook.token_id == token_id:
            delete(ctx, webhook)


def _describe(webhook: Webhook) -> Json:
    return {
        "id": webhook.id,
        "url": webhook.url,
        "created_at": rfc3339(webhook.created_at),
        "token_id": webhook.token_id,
        "disabled_at": webhook.disabled_at and rfc3339(webhook.disabled_at),
    }


def _own_webhook(call: Call, webhook_id: str) -> Webhook:
    db = call.ctx.db
    if db.writing:
        accounts.lock(db, call.caller.id)
    webhook = queries.by_id(db, webhook_id)
    if webhook is None or webhook.account_id != call.caller.id:
        raise NOT_FOUND(Words("You have no webhook with that id. GET /v1/me/webhooks lists yours."))
    return webhook


OWN_WEBHOOK = Access(_own_webhook)

WORDING = about_the_account(
    {"webhook_disabled": lambda _: Words("One of your webhooks has been disabled, as its receiver answered 410.")}
)
