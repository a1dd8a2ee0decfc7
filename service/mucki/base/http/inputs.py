"""Reads a request's token, query and body. A body is read as its operation declares, whatever its Content-Type says."""

import hashlib
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import orjson
from marshmallow import Schema, ValidationError, fields

from mucki import jsontext
from mucki.base import decoding, loop
from mucki.base.http.fields import Language, RequestSchema
from mucki.base.http.problems import MALFORMED_JSON, TOO_LARGE, UNAUTHENTICATED, invalid
from mucki.words import Words

MAX_BODY_BYTES, MAX_FILE_BYTES, MAX_WORKBOOK_BYTES = 64 * 1024, 256 * 1024, 1024 * 1024
CSV = "text/csv"
WORKBOOKS = (
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "application/vnd.oasis.opendocument.spreadsheet",
)
# Windows gives a CSV file the type of an .xls workbook.
_FILE_LIMITS = dict.fromkeys(
    (CSV, "application/csv", "text/tab-separated-values", "application/vnd.ms-excel"), MAX_FILE_BYTES
) | dict.fromkeys(WORKBOOKS, MAX_WORKBOOK_BYTES)
MAX_KEY_LENGTH = 255
# Far more than any request needs. Tens of thousands would take too long to check.
MAX_VALUES = 1000
_MAX_ERRORS = 20
_SMALL_BODY_BYTES = 1024

Environ = dict[str, Any]
Body = Schema | fields.Field[Any]

_SEND_JSON = Words('Send JSON in UTF-8, as in {{"type": "roll"}}. This is not: {error}.')
_SEND_A_FILE = Words(
    "Send JSON, a workbook, or text with the header Content-Type: text/csv. This is not JSON: {error}."
)
_LANGUAGE_QUERY = RequestSchema.from_dict({"lang": Language()})()
# Those of marshmallow's own messages that our fields can give.
_OF_MARSHMALLOW: dict[str, Words] = {
    words: words
    for words in (
        Words("Missing data for required field."),
        Words("Field may not be null."),
        Words("Not a valid list."),
        Words("Not a valid string."),
        Words("Invalid type."),
    )
}


class Key(NamedTuple):
    """The hashes of an Idempotency-Key and of its request. So a long key takes no more room than a short one."""

    hash: str
    request_hash: str


class TextBody(NamedTuple):
    """A body that is not JSON. The view finds it in `call.body["text"]`."""

    content_type: str
    # For the OpenAPI document.
    schema: type[Schema] | None
    example: Any
    # The schema of a JSON body that the view accepts too.
    json_schema: type[Schema] | None = None


class TableFile(NamedTuple):
    """A CSV file or a workbook that may be sent in place of a JSON body. The view finds its bytes in that field."""

    field: str
    example: str


def body_limit(content_type: str) -> int:
    return _FILE_LIMITS.get(content_type.partition(";")[0].strip().lower(), MAX_BODY_BYTES)


def is_workbook(data: bytes) -> bool:
    """Whether it begins as an .xlsx, .ods or .xls file does."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def is_storable(text: str) -> bool:
    """Of text that was decoded from a path, and so has no lone surrogate. PostgreSQL takes no NUL."""
    return "\0" not in text


def read_token(environ: Environ) -> str | None:
    header: str = environ.get("HTTP_AUTHORIZATION", "")
    if not header.strip():
        return None
    words = header.split()
    if len(words) != 2 or words[0].lower() != "bearer":
        raise UNAUTHENTICATED(Words("Send your token in a header of the form Authorization: Bearer TOKEN."))
    return words[1]


def read_key(environ: Environ, request: Any) -> Key | None:
    """`request` is the route, its parameters and the parsed body, so that requests are compared by their meaning."""
    if "HTTP_IDEMPOTENCY_KEY" not in environ:
        return None
    text = environ["HTTP_IDEMPOTENCY_KEY"].strip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = re.sub(r'\\(["\\])', r"\1", text[1:-1])
    if not (0 < len(text) <= MAX_KEY_LENGTH and text.isascii() and text.isprintable()):
        raise invalid(
            {
                "Idempotency-Key": [
                    Words("Must be 1 to {most} printable ASCII characters, such as a UUID.").format(most=MAX_KEY_LENGTH)
                ]
            }
        )
    return Key(_hash(text.encode()), _hash(orjson.dumps(request, option=orjson.OPT_SORT_KEYS)))


def _hash(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()


def query_values(environ: Environ) -> dict[str, str]:
    values: dict[str, str] = {}
    for key, value in parse_qsl(environ.get("QUERY_STRING", ""), keep_blank_values=True):
        values[key] = f"{values[key]},{value}" if key in values else value
    return values


def read_query(values: dict[str, str], schema: Schema) -> dict[str, Any]:
    if "lang" in values:  # Every operation takes it.
        load(_LANGUAGE_QUERY, {"lang": values.pop("lang")})
    return load(schema, values)


def has_small_body(environ: Environ) -> bool:
    """A body that comes in chunks does not say how large it is."""
    return int(environ.get("CONTENT_LENGTH") or 0) <= _SMALL_BODY_BYTES and "HTTP_TRANSFER_ENCODING" not in environ


def _read_bytes(environ: Environ, most: int = MAX_BODY_BYTES) -> bytes:
    data: bytes = environ["wsgi.input"].read(most + 1)
    if max(len(data), int(environ.get("CONTENT_LENGTH") or 0)) > most:
        raise TOO_LARGE(Words("Send a body of at most {size} KiB.").format(size=most // 1024))
    return data


def read_text(environ: Environ) -> str:
    """Decodes in a thread, because the first call takes over 100 ms to load chardet and its models."""
    return loop.in_thread(partial(decoding.decode, _read_bytes(environ)))


def read_json(environ: Environ, file: TableFile | None = None) -> Any:
    if not file:
        return parse_json(_read_bytes(environ))
    most = body_limit(environ.get("CONTENT_TYPE", ""))
    data = _read_bytes(environ, most)
    if is_workbook(data) or (most != MAX_BODY_BYTES and not re.match(rb'(?:\xef\xbb\xbf)?\s*{\s*"', data)):
        return {file.field: data}
    return parse_json(data, _SEND_A_FILE)


def parse_json(data: bytes, advice: Words = _SEND_JSON) -> Any:
    try:
        return jsontext.parse(data, MAX_VALUES)
    except jsontext.NotJson as error:
        raise MALFORMED_JSON(advice.format(error=error.args[0])) from None
    except jsontext.UnusableJson as error:
        raise invalid({"body": [Words("The JSON cannot be used, as {error}.").format(error=error.args[0])]}) from None


def load(schema: Body, data: Any) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = schema.load(data) if isinstance(schema, Schema) else schema.deserialize(data)
    except ValidationError as error:
        raise invalid(dict(islice(_by_field(error.messages, ()), _MAX_ERRORS))) from None
    return loaded


def _by_field(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[Words]]]:
    if not isinstance(messages, dict):
        yield ".".join(path) or "body", [_OF_MARSHMALLOW.get(message, message) for message in messages]
        return
    for key, inner in messages.items():
        yield from _by_field(inner, path if key == "_schema" else (*path, jsontext.printable(str(key)[:60])))
