from collections.abc import Callable, Iterator, Sequence

from flask import Response

from mucki.base import codes
from mucki.base.db.coalescing import Coalescer
from mucki.base.db.restores import resume_after
from mucki.base.http import waits
from mucki.base.http.call import Access, Call
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.paging import page_by_seq
from mucki.base.http.problems import RATE_LIMITED
from mucki.features.feed import queries, schemas, watching, wording
from mucki.features.feed.service import GAME_STATE, feed_of, note_follower
from mucki.jsontext import Json

NEWS = Tag("news", "An account's feed, and its delivery by stream, webhook or push.")
ROUTES = Routes(NEWS)
# Loads the feed's last `seq` with the caller. After a restart all feeds are opened anew, so several share a statement.
_followers = Coalescer(queries.followers)
_OWN_FEED = Access(lambda *_: None, load_with_caller=lambda ctx, _, token: _followers.get(ctx.db, codes.digest(token)))


@Operation(ROUTES, "GET", "/me/events", schemas.FeedPage, query=schemas.FeedQuery(), errors=[RATE_LIMITED])
def list_my_events(call: Call) -> Json:
    """Read my feed

    An item for every change to the account's list of games, whoever made it, and for news of its clubs, its
    tournaments and itself. Oldest first.
    """
    if call.query.get("wait"):
        note_follower(call.ctx, call.caller)
    after = resume_after(call.ctx.db, queries.after, call.caller.id, call.query["after"])
    items = queries.after(call.ctx.db, call.caller.id, after, call.query["limit"] + 1)
    if not items:
        waits.wait_for(call, feed_of(call.caller.id))
    return page_by_seq(_with_text(call, items), call.query["limit"], _state_adder(call))


@Operation(
    ROUTES,
    "GET",
    "/me/stream",
    access=_OWN_FEED,
    query=schemas.FeedStreamQuery(),
    items=schemas.feed_item_field(),
    **waits.STREAM,
)
def stream_my_events(call: Call, _: None) -> Response | None:
    """Follow my feed

    The feed as server-sent events: `id` is `seq`, and `data` a `FeedItem`. Begin at the `feed_seq` of
    `GET /v1/me/games` to miss nothing.
    """
    note_follower(call.ctx, call.caller)
    feed = waits.Followed(feed_of(call.caller.id), queries.after, _present)
    return waits.event_stream(call, feed, last_seq=call.loaded)


@Operation(
    ROUTES,
    "POST",
    "/watch",
    schemas.Changes,
    scope=None,
    optional_token=True,
    query=schemas.WatchQuery(),
    body=schemas.Watch(),
    in_a_write=False,
    errors=[RATE_LIMITED],
)
def watch(call: Call) -> Json:
    """Wait until any of several resources changes

    A conditional long poll of up to 100 resources on one connection. Each is read as its own GET would be, with this
    request's token and language. The response has those that no longer have the `etag` that you sent. Only an
    operation that is marked `x-watchable` can be watched.
    """
    return {"changed": watching.changed_resources(call)}


def _present(call: Call, source: object, items: Sequence[Json]) -> Iterator[Json]:
    return map(_state_adder(call, source), _with_text(call, items, source))


def _with_text(call: Call, items: Sequence[Json], source: object = None) -> Sequence[Json]:
    return wording.with_text(call.ctx, items, call.translator, source) if call.includes("text") else items


def _state_adder(call: Call, source: object = None) -> Callable[[Json], Json]:
    states: dict[str, object] = {}

    def add_state(item: Json) -> Json:
        if not (call.includes("state") and (game_id := item.get("game"))):
            return item
        if game_id not in states:
            (state_of,) = call.ctx.hooked(GAME_STATE)
            states[game_id] = state_of(call, game_id, source)
        return item | {"state": states[game_id]}

    return add_state
