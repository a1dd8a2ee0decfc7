from functools import partial

from flask import Response
from flask_smorest import Blueprint

from mucki.api import streams
from mucki.api.operation import Call, Operation
from mucki.api.schemas import news as schemas
from mucki.api.schemas.queries import DeliveryQuery, NewsQuery, ShortListQuery, StreamQuery
from mucki.match.model import Json
from mucki.usecases import reading, webhooks

blueprint = Blueprint("news", __name__, url_prefix="/v1", description="Being told: streams, the feed and webhooks.")

Route = partial(Operation, blueprint)
Stream = partial(Route, "GET", query=StreamQuery(), content_type=streams.EVENT_STREAM, errors=["rate_limited"])


@Stream("/games/<game_id>/stream", scope=None, game_access="visible")
def stream_events(call: Call, game_id: str) -> Response:
    """Follow a game

    Its events as server-sent events: `id` is `seq`, and `data` an `Event`. The stream resumes from `Last-Event-ID` or
    `after`, has a comment as a heartbeat every 10 seconds, and closes after `ended`. If it closes sooner, resume.
    """
    return streams.event_stream(call, game_id)


@Route("GET", "/me/events", schemas.FeedPage, query=NewsQuery(), errors=["rate_limited"])
def list_my_events(call: Call) -> Json:
    """Read my feed

    Starts, turns, ends, invitations, reactions and vacations in all the account's games, oldest first.
    """
    look = partial(reading.read_feed, call.services, call.account.id, call.query["after"], call.query["limit"])
    return streams.long_poll(call, None, look, lambda page: bool(page.items))._asdict()


@Stream("/me/stream")
def stream_my_events(call: Call) -> Response:
    """Follow my feed

    The feed as server-sent events: `id` is `seq`, and `data` a `FeedItem`. Begin at the `feed_seq` of
    `GET /v1/me/games` to miss nothing.
    """
    return streams.event_stream(call, None)


@Route(
    "POST",
    "/me/webhooks",
    schemas.NewWebhook,
    scope="play",
    body=schemas.WebhookRequest(),
    status=201,
    rate="new webhooks",
    errors=["limit_reached"],
)
def create_webhook(call: Call) -> Json:
    """Add a webhook

    From now on each item of the feed is posted to the URL, at least once and not always in order.
    """
    return webhooks.create(call.services, call.account.id, call.body["url"])


@Route("GET", "/me/webhooks", schemas.WebhookPage, scope="play", query=ShortListQuery())
def list_webhooks(call: Call) -> Json:
    """List my webhooks

    In the order of their ids, and without their secrets.
    """
    return call.page(webhooks.list_all(call.services, call.account.id))


@Route("DELETE", "/me/webhooks/<webhook_id>", scope="play", status=204, errors=["not_found"])
def delete_webhook(call: Call, webhook_id: str) -> None:
    """Delete a webhook

    Deliveries that are still pending are dropped.
    """
    webhooks.delete(call.services, call.account.id, webhook_id)


@Route(
    "GET",
    "/me/webhooks/<webhook_id>/deliveries",
    schemas.DeliveryPage,
    scope="play",
    query=DeliveryQuery(),
    errors=["not_found"],
)
def list_deliveries(call: Call, webhook_id: str) -> Json:
    """See a webhook's recent deliveries

    Newest first. They are kept for a week.
    """
    query = call.query
    return webhooks.recent_deliveries(
        call.services, call.account.id, webhook_id, query["after"], query["limit"]
    )._asdict()
