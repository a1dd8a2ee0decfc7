"""An account's webhooks."""

import base64
import secrets
from collections.abc import Iterable, Sequence

from marshmallow import ValidationError

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Access, Call, Caller
from mucki.base.http.fields import choose
from mucki.base.http.paging import page
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND, invalid
from mucki.features.accounts import access as account_access
from mucki.features.feed.wording import item_types
from mucki.features.notifications import queries, receivers
from mucki.features.notifications.queries import Receiver
from mucki.features.notifications.webhook_sending import WEBHOOK
from mucki.jsontext import Json
from mucki.match.times import rfc3339
from mucki.words import Words

MAX_WEBHOOKS = 5


def create(ctx: Context, caller: Caller, url: str, types: Sequence[str] = ()) -> Json:
    """Call it outside a write, as it first looks the host up."""
    try:
        wanted = ",".join(sorted({choose(each, item_types(ctx)) for each in types})) or None
    except ValidationError as error:
        raise invalid({"types": [error.args[0]]}) from None
    receivers.check_address(ctx, url, "url")
    secret = f"whsec_{base64.b64encode(secrets.token_bytes(24)).decode()}"
    app_token = None if caller.may("account") else caller.token_id
    webhook = Receiver(codes.new_id(), caller.id, WEBHOOK.kind, url, secret, ctx.now(), app_token, wanted)

    def write(ctx: Context) -> None:
        account_access.lock_for(ctx, caller)
        if len(queries.of_account(ctx.db, caller.id, WEBHOOK.kind)) >= MAX_WEBHOOKS:
            raise LIMIT_REACHED(Words("You have {most} webhooks. Delete one first.").format(most=MAX_WEBHOOKS))
        receivers.add(ctx, webhook)

    ctx.write(write)
    return {**_describe(webhook), "secret": secret}


def list_all(ctx: Context, caller: Caller) -> list[Json]:
    return [_describe(webhook) for webhook in receivers.seen_by(ctx, caller, WEBHOOK.kind)]


def recent_deliveries(ctx: Context, webhook: Receiver, before: int, limit: int) -> Json:
    found = queries.recent_deliveries(ctx.db, webhook.id, before, limit + 1)
    items = [{**delivery._asdict(), "created_at": rfc3339(delivery.created_at)} for delivery in found]
    return page(items, limit, lambda item: item["feed_seq"])


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    return {"webhooks": list_all(ctx, caller)}


def _describe(webhook: Receiver) -> Json:
    return {
        "id": webhook.id,
        "url": webhook.url,
        "types": webhook.types and webhook.types.split(","),
        "created_at": rfc3339(webhook.created_at),
        "token_id": webhook.token_id,
        "disabled_at": webhook.disabled_at and rfc3339(webhook.disabled_at),
    }


def _own_webhook(call: Call, webhook_id: str) -> Receiver:
    if webhook := receivers.own(call, WEBHOOK.kind, webhook_id):
        return webhook
    raise NOT_FOUND(Words("You have no webhook with that id. GET /v1/me/webhooks lists yours."))


OWN_WEBHOOK = Access(_own_webhook)
