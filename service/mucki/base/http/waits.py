"""How a view asks for its request to be held: as a long poll, or as a stream of server-sent events."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import orjson
from flask import Response

from mucki.base import loop
from mucki.base.db.restores import Read, resume_after
from mucki.base.http import inputs
from mucki.base.http.call import Call
from mucki.base.http.fields import QueryWhole, RequestSchema, doc
from mucki.base.http.languages import LANGUAGE, TIME_ZONE
from mucki.base.http.paging import MAX_PAGE_BYTES
from mucki.base.http.problems import RATE_LIMITED, Problem
from mucki.base.live.dependencies import Dependencies
from mucki.base.live.hub import Payload
from mucki.base.live.waiting import BATCH_SIZE, Batch, LongPoll, Stream, access_of
from mucki.base.subjects import Subject
from mucki.jsontext import Json
from mucki.match.times import SECOND

EVENT_STREAM = "text/event-stream"
MAX_WAIT_SECONDS = 300
# Where in the WSGI environment the view leaves its description of the wait.
WAIT = "mucki.wait"
# What the operation of every stream declares.
STREAM: Json = {"content_type": EVENT_STREAM, "streamed": True, "errors": [RATE_LIMITED]}

# Adds to a list's items what `?include=` asks for. It is passed the request, the thing that its path names, and the
# items. It should work lazily, because a stream takes only as many as fit into `MAX_PAGE_BYTES`.
Present = Callable[[Call, Any, Sequence[Json]], Iterable[Json]]


class Followed(NamedTuple):
    """A list that a stream can follow."""

    subject: Subject
    read: Read
    present: Present
    # Given the thing that the path names, the list's last `seq` once that is final.
    final_seq: Callable[[Any], int | None] = lambda _: None


def wait_field(description: str) -> QueryWhole:
    return QueryWhole(
        0, MAX_WAIT_SECONDS, metadata=doc(f"Holds the request for up to this many seconds, {description}.")
    )


class ChangeQuery(RequestSchema):
    wait = wait_field("until the response no longer has the `ETag` that you send as `If-None-Match`")


class _LastEventId(RequestSchema):
    seq = QueryWhole(data_key="Last-Event-ID")


def wait_for(call: Call, subject: Subject) -> None:
    """The view's response is not yet what `?wait=` asks for. It is sent only if no better one comes in time."""
    wait_for_any(call, Dependencies(call.since, {subject}))


def wait_for_any(call: Call, dependencies: Dependencies) -> None:
    """`wait_for`, where a change to any of several subjects may bring a better response."""
    if seconds := call.query.get("wait"):
        subjects = {*dependencies.subjects, *access_subjects(call)}
        valid_seconds = (dependencies.expires_at - call.ctx.now()) / SECOND
        call.environ[WAIT] = LongPoll(subjects, call.viewer_id, dependencies.since, seconds, valid_seconds)


def access_subjects(call: Call) -> list[Subject]:
    """Those that are woken when the caller may have lost access."""
    return [access_of(account) for account in {call.viewer_id, call.granted_by} if account]


def event_stream(
    call: Call,
    followed: Followed,
    last_seq: int,
    named: Any = None,
    on_batch: Callable[[Sequence[Json]], None] | None = None,
) -> Response | None:
    """`last_seq` is the `seq` of the list's latest item, and `named` is the thing that the path names."""
    subject, read, present, final_seq = followed
    after = call.query["after"]
    if resumed := call.environ.get("HTTP_LAST_EVENT_ID", "").strip():
        after = inputs.load(_LastEventId(), {"Last-Event-ID": resumed})["seq"]
    if after > last_seq:
        after = resume_after(call.ctx.db, read, subject.id, after)
    if (final := final_seq(named)) is not None and after >= final:
        return None  # A 204 is what tells `EventSource` not to connect again.
    environ = dict(zip((LANGUAGE, TIME_ZONE), call.translator, strict=True)) if call.includes("text") else {}
    # All that the stream keeps of the request.
    kept, operation = Call(call.ctx, call.credentials, environ, call.query, viewer=call.viewer), loop.operation()

    def look(seq: int, known: Payload | None) -> Batch:
        loop.name_operation(operation)
        items = known.items if known else read(kept.ctx.db, subject.id, seq, BATCH_SIZE)
        if not (named := known and known.source):
            try:  # Checked after reading, so that nothing is sent which came after access was lost.
                kept.check_token()
                named = kept.check_access()
            except Problem:
                return Batch((), is_last=True)
        shown = present(kept, named, items)
        shown = _first_page_of(shown) if len(items) > 1 else list(shown)
        if len(shown) < len(items):
            return Batch(shown, is_last=False, is_cut_short=True)
        final = final_seq(named)
        return Batch(shown, is_last=final is not None and seq + len(items) >= final)

    subjects, is_plain = (subject, *access_subjects(call)), not call.query.get("include")
    first = Payload() if after == last_seq else None
    if named and final is None and after == last_seq - 1:  # A client that asks only for the latest state.
        first = Payload(read(call.ctx.db, subject.id, after, 1), named)
    call.environ[WAIT] = Stream(subjects, call.viewer_id, call.since, subject, after, first, look, is_plain, on_batch)
    headers = {"X-Accel-Buffering": "no"}
    return Response(iter([b": connected\n\n"]), headers=headers, content_type=EVENT_STREAM)


def _first_page_of(items: Iterable[Json]) -> list[Json]:
    page, size = [], 0
    for item in items:
        page.append(item)
        if (size := size + len(orjson.dumps(item))) >= MAX_PAGE_BYTES:
            break
    return page
