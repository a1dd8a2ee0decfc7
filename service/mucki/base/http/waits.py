"""How a view asks for its request to be held: as a long poll, or as a stream of server-sent events."""

from collections.abc import Callable, Sequence
from typing import Any

from flask import Response

from mucki.base import loop
from mucki.base.db.restores import Read, resume_after
from mucki.base.http import inputs
from mucki.base.http.call import Call
from mucki.base.http.fields import QueryWhole, RequestSchema, doc
from mucki.base.http.languages import LANGUAGE
from mucki.base.http.paging import SequenceQuery, StreamQuery
from mucki.base.http.problems import RATE_LIMITED, Problem
from mucki.base.live.waiting import BATCH_SIZE, Batch, LongPoll, Stream
from mucki.base.subjects import Subject
from mucki.jsontext import Json

EVENT_STREAM = "text/event-stream"
MAX_WAIT_SECONDS = 300
# Where in the WSGI environment the view leaves its description of the wait.
WAIT = "mucki.wait"
# What the operation of every stream declares.
STREAM: Json = {"query": StreamQuery(), "content_type": EVENT_STREAM, "streamed": True, "errors": [RATE_LIMITED]}


def wait_field(description: str) -> QueryWhole:
    return QueryWhole(
        0, MAX_WAIT_SECONDS, metadata=doc(f"Holds the request for up to this many seconds, {description}.")
    )


class WaitingSequenceQuery(SequenceQuery):
    wait = wait_field("until there is an item")


class _LastEventId(RequestSchema):
    seq = QueryWhole(data_key="Last-Event-ID")


def wait_for(call: Call, subject: Subject) -> None:
    """The view's response is not yet what `?wait=` asks for. It is sent only if no better one comes in time."""
    if seconds := call.query.get("wait"):
        call.environ[WAIT] = LongPoll(subject, call.viewer_id, seconds)


def event_stream(
    call: Call,
    subject: Subject,
    read: Read,
    with_text: Callable[[Call, Any, Sequence[Json]], Sequence[Json]],
    last_seq: Callable[[Any], int | None] = lambda _: None,
    named: Any = None,
    on_batch: Callable[[Sequence[Json]], None] | None = None,
) -> Response | None:
    """`with_text` words the items for `?include=text`, and `last_seq` gives the list's last `seq` once that is final.

    Both are given what the path names, at first `named`.
    """
    after = call.query["after"]
    if resumed := call.environ.get("HTTP_LAST_EVENT_ID", "").strip():
        after = inputs.load(_LastEventId(), {"Last-Event-ID": resumed})["seq"]
    after = resume_after(call.ctx.db, read, subject.id, after)
    if (last := last_seq(named)) is not None and after >= last:
        return None  # A 204 is what tells `EventSource` not to connect again.
    ctx, credentials = call.ctx, call.credentials  # With the language, all that the stream keeps of the request.
    language = call.translator.language if call.includes("text") else None
    operation = loop.operation()

    def look(seq: int) -> Batch:
        loop.name_operation(operation)
        items = read(ctx.db, subject.id, seq, BATCH_SIZE)
        # Checked after reading, so that nothing is sent which came after access was lost.
        again = Call(ctx, credentials, {LANGUAGE: language})
        try:
            again.check_token()
            named = again.check_access()
        except Problem:
            return Batch((), is_last=True)
        last, items = last_seq(named), with_text(again, named, items) if language else items
        return Batch(items, is_last=last is not None and seq + len(items) >= last)

    call.environ[WAIT] = Stream(
        subject, call.viewer_id, after, look, always_looks=language is not None, on_batch=on_batch
    )
    headers = {"X-Accel-Buffering": "no"}
    return Response(iter([b": connected\n\n"]), headers=headers, content_type=EVENT_STREAM)
