from functools import partial

from mucki.base.http.call import Call
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes
from mucki.base.http.paging import ShortListQuery, page_of_short_list
from mucki.base.http.problems import LIMIT_REACHED
from mucki.features.feed.routes import NEWS
from mucki.features.notifications import receivers, webhook_schemas, webhooks
from mucki.features.notifications.queries import Receiver
from mucki.features.notifications.webhooks import OWN_WEBHOOK
from mucki.jsontext import Json
from mucki.words import Words

ROUTES = Routes(NEWS, "/v1/me/webhooks")
Route = partial(Operation, ROUTES, scope="play")


@Route(
    "POST",
    "",
    webhook_schemas.NewWebhook,
    body=webhook_schemas.WebhookRequest(),
    for_pupils=False,
    status=201,
    in_a_write=False,
    rate=Rate(Words("new webhooks"), 60),
    errors=[LIMIT_REACHED],
)
def create_webhook(call: Call) -> Json:
    """Add a webhook

    From now on each item of the feed, or each of the `types` given, is posted to the URL with its `text`, at least once
    and not always in order. One that a token of the scope `play` adds is deleted when that token is revoked.
    """
    return webhooks.create(call.ctx, call.caller, **call.body)


@Route("GET", "", webhook_schemas.WebhookPage, query=ShortListQuery())
def list_webhooks(call: Call) -> Json:
    """List my webhooks

    In the order of their ids, and without their secrets. A token of the scope `play` sees only those that it made.
    """
    return page_of_short_list(webhooks.list_all(call.ctx, call.caller), call.query)


@Route("DELETE", "/<webhook_id>", access=OWN_WEBHOOK, status=204)
def delete_webhook(call: Call, webhook: Receiver) -> None:
    """Delete a webhook

    Deliveries that are still pending are dropped.
    """
    receivers.delete(call.ctx, webhook)


@Route(
    "GET",
    "/<webhook_id>/deliveries",
    webhook_schemas.DeliveryPage,
    access=OWN_WEBHOOK,
    query=webhook_schemas.DeliveryQuery(),
)
def list_deliveries(call: Call, webhook: Receiver) -> Json:
    """See a webhook's recent deliveries

    Newest first. They are kept for a week.
    """
    return webhooks.recent_deliveries(call.ctx, webhook, call.query["after"], call.query["limit"])
