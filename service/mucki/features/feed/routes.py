from collections.abc import Sequence

from flask import Response

from mucki.base.db.restores import resume_after
from mucki.base.http import waits
from mucki.base.http.call import Call
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.paging import page_by_seq
from mucki.base.http.problems import RATE_LIMITED
from mucki.features.feed import queries, schemas, wording
from mucki.features.feed.service import feed_of, note_follower
from mucki.jsontext import Json

NEWS = Tag("news", "An account's feed, and its delivery by stream, webhook or push.")
ROUTES = Routes(NEWS)


@Operation(ROUTES, "GET", "/me/events", schemas.FeedPage, query=waits.WaitingSequenceQuery(), errors=[RATE_LIMITED])
def list_my_events(call: Call) -> Json:
    """Read my feed

    Whatever changes what the account is waiting for, in all its games, oldest first.
    """
    if call.query.get("wait"):
        note_follower(call.ctx, call.caller)
    after = resume_after(call.ctx.db, queries.after, call.caller.id, call.query["after"])
    items = queries.after(call.ctx.db, call.caller.id, after, call.query["limit"] + 1)
    if not items:
        waits.wait_for(call, feed_of(call.caller.id))
    return page_by_seq(_with_text(call, None, items) if call.includes("text") else items, call.query["limit"])


@Operation(ROUTES, "GET", "/me/stream", **waits.STREAM)
def stream_my_events(call: Call) -> Response | None:
    """Follow my feed

    The feed as server-sent events: `id` is `seq`, and `data` a `FeedItem`. Begin at the `feed_seq` of
    `GET /v1/me/games` to miss nothing.
    """
    note_follower(call.ctx, call.caller)
    return waits.event_stream(call, feed_of(call.caller.id), queries.after, _with_text)


def _with_text(call: Call, _: object, items: Sequence[Json]) -> list[Json]:
    return wording.with_text(call.ctx, items, call.translator)
