"""Describes an `Operation` in OpenAPI's terms."""

from http import HTTPStatus
from itertools import groupby
from typing import Any

from marshmallow import Schema

from mucki.api.answers import PROBLEM_JSON
from mucki.api.inputs import MAX_KEY_LENGTH
from mucki.api.operation import Operation
from mucki.api.schemas.news import feed_item_field
from mucki.api.schemas.problem import Problem as ProblemSchema
from mucki.match.model import Json
from mucki.problems import CODES, Problem

_ACCESS_ERRORS = {"joinable": ["not_found"], "visible": ["not_found"], "seated": ["not_found", "not_a_player"]}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any text that is new for this account, such as a UUID. For at least 24 hours, a repeat does "
    "nothing again, and gets the first answer's status and events with the game as it is now. "
    "A refusal does not use it up.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
}


def describe(name: str, operation: Operation, converter: Any, examples: Json) -> Json:
    described: Json = {
        "operationId": name,
        "parameters": converter.schema2parameters(operation.query, location="query"),
        "security": _security(operation),
        "responses": {**_successes(name, operation, converter, examples), **_errors(operation, converter)},
    }
    if operation.idempotent:
        described["parameters"].append(_IDEMPOTENCY_KEY)
    if operation.scope:
        described["x-scope"] = operation.scope
    if operation.content_type == "text/event-stream":
        described["parameters"].append({"name": "Last-Event-ID", "in": "header", **_header("Wins over `after`.")})
    if body := operation.body:
        if isinstance(body, Schema):
            schema, example = converter.resolve_nested_schema(body), examples[type(body).__name__]
            required = any(field.required for field in body.fields.values())
        else:
            schema, example, required = converter.field2property(body), examples[getattr(body, "component", "")], True
        content = {"application/json": {"schema": schema, "example": example}}
        described["requestBody"] = {"required": required, "content": content}
    return described


def _security(operation: Operation) -> list[Json]:
    if operation.scope:
        return [{"token": []}]
    return [{"token": []}, {}] if operation.reads_token else []


def _header(description: str, kind: str = "string") -> Json:
    return {"description": description, "schema": {"type": kind}}


def _successes(name: str, operation: Operation, converter: Any, examples: Json) -> Json:
    success: Json = {"description": HTTPStatus(operation.status).phrase}
    if operation.answer:
        media = {
            "schema": converter.resolve_nested_schema(operation.answer),
            "example": examples[operation.answer.__name__],
        }
        success["content"] = {operation.content_type: media}
    elif operation.status != 204:
        example = examples.get(name) or examples[operation.content_type]
        success["content"] = {operation.content_type: {"schema": {"type": "string"}, "example": example}}
    answers = {str(operation.status): success}
    if operation.method == "GET" and operation.content_type != "text/event-stream" and name != "export_me":
        success["headers"] = {"ETag": _header("Changes whenever this caller's answer does.")}
        answers["304"] = {"description": "`If-None-Match` has the `ETag` of the answer as it is now."}
    if operation.status == 201 and operation.answer and operation.answer.__name__ == "Game":
        success["headers"] = {"Location": _header("The game's address.")}
    if operation.idempotent:
        success.setdefault("headers", {})["Idempotent-Replayed"] = _header("`true` if this key was answered before.")
    return answers


def _error_codes(operation: Operation) -> list[str]:
    codes = {"invalid_request", "unavailable", *operation.errors, *_ACCESS_ERRORS.get(operation.game_access or "", ())}
    if operation.reads_token:
        codes.add("unauthenticated")
    if operation.scope not in (None, "read"):
        codes.add("insufficient_scope")
    if operation.body:
        codes |= {"malformed_json", "too_large"}
    if operation.idempotent:
        codes.add("idempotency_key_reused")
    if operation.rate or operation.takes_code:
        codes.add("rate_limited")
    return [code for code in CODES if code in codes]


def _errors(operation: Operation, converter: Any) -> Json:
    errors: Json = {}
    for status, group in groupby(_error_codes(operation), lambda code: CODES[code][0]):
        codes = list(group)
        example = Problem(codes[0], "What to do about it.").to_json()
        errors[str(status)] = {
            "description": " ".join(f"`{code}`: {CODES[code][1]}." for code in codes),
            "content": {PROBLEM_JSON: {"schema": converter.resolve_nested_schema(ProblemSchema), "example": example}},
        }
        if status in (429, 503):
            errors[str(status)]["headers"] = {"Retry-After": _header("Seconds to wait.", "integer")}
    return errors


def describe_webhook(converter: Any, examples: Json) -> Json:
    headers = {
        "webhook-id": "The same with every attempt, so that a repeat can be dropped.",
        "webhook-timestamp": "Seconds since 1970.",
        "webhook-signature": "`v1,` and the signature, as the Standard Webhooks specification says.",
    }
    media = {"schema": feed_item_field().to_openapi(converter), "example": examples["FeedPage"]["items"][0]}
    return {
        "operationId": "receive_feed_item",
        "summary": "An item of the account's feed",
        "description": "Posted to each of the account's webhooks at least once, and not always in order.",
        "parameters": [
            {"name": name, "in": "header", "required": True, **_header(text)} for name, text in headers.items()
        ],
        "requestBody": {"required": True, "content": {"application/json": media}},
        "responses": {"2XX": {"description": "Received. Anything else, or 10 seconds of silence, brings a retry."}},
    }
