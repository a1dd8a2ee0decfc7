from functools import partial

from flask import Response

from mucki.base.http.call import Call
from mucki.base.http.limits import Rate
from mucki.base.http.operation import Operation, Routes
from mucki.base.http.origins import own_origin
from mucki.base.http.paging import ShortListQuery, page_of_short_list
from mucki.base.http.problems import LIMIT_REACHED
from mucki.features.feed.routes import NEWS
from mucki.features.notifications import push, push_schemas, push_sending, receivers
from mucki.features.notifications.queries import Receiver
from mucki.jsontext import Json
from mucki.words import Words

ROUTES = Routes(NEWS)
Route = partial(Operation, ROUTES, scope="play")


@Route("GET", "/push-key", push_schemas.PushKey, scope=None)
def get_push_key(call: Call) -> Json:
    """Read the server's key for Web Push

    A browser needs it to subscribe. It never changes.
    """
    return {"key": push_sending.key_pair(call.ctx).public}


@Route(
    "POST",
    "/me/push-subscriptions",
    push_schemas.PushSubscription,
    body=push_schemas.SubscriptionRequest(),
    for_pupils=False,
    status=201,
    in_a_write=False,
    idempotent=True,
    rate=Rate(Words("new subscriptions"), 60),
    errors=[LIMIT_REACHED],
)
def subscribe_to_push(call: Call) -> Response:
    """Subscribe to Web Push

    The feed's `your_turn`, `deadline_warning`, `invitation`, `show_up` and `ended` are then pushed, each with its
    `text`, unless the account holds a stream or a long poll of that game. An endpoint that the account already has
    keeps its id. A subscription ends when its token is revoked, or its push service answers 404 or 410.
    """
    ctx, body = call.ctx, call.body
    origin = own_origin(call.environ, ctx.settings)
    return push.subscribe(ctx, call.caller, call.key, body["endpoint"], body["keys"], origin).answer()


@Route("GET", "/me/push-subscriptions", push_schemas.PushSubscriptionPage, query=ShortListQuery())
def list_push_subscriptions(call: Call) -> Json:
    """List my subscriptions

    In the order of their ids, and without their keys. A token of the scope `play` sees only those that it made.
    """
    return page_of_short_list(push.list_all(call.ctx, call.caller), call.query)


@Route("DELETE", "/me/push-subscriptions/<subscription_id>", access=push.OWN_SUBSCRIPTION, status=204)
def delete_push_subscription(call: Call, subscription: Receiver) -> None:
    """Delete a subscription

    Pushes that are still pending are dropped.
    """
    receivers.delete(call.ctx, subscription)
