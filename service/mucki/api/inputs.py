"""Reads a request's token, query and body. A body is JSON whatever its Content-Type says."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIApplication

import orjson
from marshmallow import Schema, ValidationError, fields

from mucki import jsontext
from mucki.problems import Problem, invalid
from mucki.usecases.idempotency import Key

MAX_BODY_BYTES = 64 * 1024
MAX_KEY_LENGTH = 255
_MAX_ERRORS = 20
_CLOSE = ("Connection", "close")

Environ = dict[str, Any]
Body = Schema | fields.Field[Any]


def read_token(environ: Environ) -> str | None:
    header: str = environ.get("HTTP_AUTHORIZATION", "")
    if not header.strip():
        return None
    words = header.split()
    if len(words) != 2 or words[0].lower() != "bearer":
        raise Problem("unauthenticated", "Send your token in a header of the form Authorization: Bearer TOKEN.")
    return words[1]


def read_key(environ: Environ, request: Any) -> Key | None:
    """`request` is the operation, the path and the parsed body, so that requests are compared by their meaning."""
    if "HTTP_IDEMPOTENCY_KEY" not in environ:
        return None
    text = environ["HTTP_IDEMPOTENCY_KEY"].strip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = re.sub(r'\\(["\\])', r"\1", text[1:-1])
    if not (0 < len(text) <= MAX_KEY_LENGTH and text.isascii() and text.isprintable()):
        raise invalid(
            {"Idempotency-Key": [f"Must be 1 to {MAX_KEY_LENGTH} printable ASCII characters, such as a UUID."]}
        )
    return Key(text, hashlib.blake2b(orjson.dumps(request, option=orjson.OPT_SORT_KEYS), digest_size=12).hexdigest())


def read_query(environ: Environ, schema: Schema) -> dict[str, Any]:
    values: dict[str, str] = {}
    for key, value in parse_qsl(environ.get("QUERY_STRING", ""), keep_blank_values=True):
        values[key] = f"{values[key]},{value}" if key in values else value
    return load(schema, values)


def reading_bodies(app: WSGIApplication) -> WSGIApplication:
    """Reads each body before anything can be refused.

    After an answer that left a body unread, granian closes the connection without saying so, and the client's next
    request on it fails.
    """

    def call(environ: Environ, start_response: StartResponse) -> Iterable[bytes]:
        data = environ["mucki.body"] = _read_body(environ)
        if data is not None:
            return app(environ, start_response)
        return app(environ, lambda status, headers, *more: start_response(status, [*headers, _CLOSE], *more))

    return call


def _declared_length(environ: Environ) -> int | None:
    declared = environ.get("CONTENT_LENGTH", "")
    return int(declared) if declared.isdecimal() and len(declared) < 20 else None


def _read_body(environ: Environ) -> bytes | None:
    """None if it is too large."""
    wanted = _declared_length(environ)
    if wanted is None:
        wanted = MAX_BODY_BYTES + 1 if "HTTP_TRANSFER_ENCODING" in environ else 0
    elif wanted > MAX_BODY_BYTES:
        return None
    data = b""
    while len(data) < wanted and (chunk := environ["wsgi.input"].read(wanted - len(data))):
        data += chunk
    return data if len(data) <= MAX_BODY_BYTES else None


def read_json(environ: Environ) -> Any:
    data, length = environ["mucki.body"], _declared_length(environ)
    if data is None:
        raise Problem("too_large", f"Send a body of at most {MAX_BODY_BYTES // 1024} KiB.")
    if length and len(data) < length:
        raise Problem("malformed_json", "The body ended before its Content-Length. Send it again.")
    # granian reads a chunked body that was cut off as an empty one, which must not use up the key of its retry.
    if not data and "HTTP_TRANSFER_ENCODING" in environ and "HTTP_IDEMPOTENCY_KEY" in environ:
        raise Problem("malformed_json", "The chunked body is empty, so it may have been cut off. Send it again, or {}.")
    try:
        return jsontext.parse(data)
    except jsontext.NotJson as error:
        raise Problem("malformed_json", f'Send JSON, as in {{"type": "roll"}}. This is not: {error}.') from None
    except jsontext.UnusableJson as error:
        raise invalid({"body": [f"The JSON cannot be used, as {error}."]}) from None


def load(schema: Body, data: Any) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = schema.load(data) if isinstance(schema, Schema) else schema.deserialize(data)
    except ValidationError as error:
        raise invalid(dict(islice(_by_field(error.messages, ()), _MAX_ERRORS))) from None
    return loaded


def _by_field(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    if not isinstance(messages, dict):
        yield ".".join(path) or "body", messages
        return
    for key, inner in messages.items():
        yield from _by_field(inner, path if key == "_schema" else (*path, jsontext.printable(str(key)[:60])))
