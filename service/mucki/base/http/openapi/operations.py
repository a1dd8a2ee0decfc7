"""Describes an `Operation` in OpenAPI's terms."""

import inspect
import re
from http import HTTPStatus
from itertools import groupby
from typing import Any

from marshmallow import Schema

from mucki.base.http import problems
from mucki.base.http.inputs import CSV, MAX_KEY_LENGTH, TextBody
from mucki.base.http.openapi.problem import Problem as ProblemSchema
from mucki.base.http.operation import Operation, View
from mucki.base.http.problems import ProblemType
from mucki.base.http.responses import JSON, PROBLEM_JSON
from mucki.base.http.waits import EVENT_STREAM
from mucki.jsontext import Json
from mucki.words import ENGLISH, LANGUAGES, Words

_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any text that is new for this account, such as a UUID. For at least 24 hours, a repeat does "
    "nothing again, and gets the first answer's status and events with the game as it is now. "
    "A refusal does not use it up.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
}
_LANG = {"name": "lang", "in": "query", "schema": {"type": "string", "enum": list(LANGUAGES)}}


def path_parameters(operation: Operation) -> Json:
    if not operation.access:
        return {}
    described = zip(re.findall("<(.+?)>", operation.full_path), (operation.access.description, "Its id."), strict=False)
    parameter = {"required": True, "schema": {"type": "string", "minLength": 1}}
    return {"parameters": [{"in": "path", "name": name, **parameter, "description": text} for name, text in described]}


def describe(operation: Operation, view: View, converter: Any, examples: Json) -> Json:
    name, (summary, _, description) = view.__name__, inspect.cleandoc(view.__doc__ or "").partition("\n\n")
    described: Json = {
        "summary": summary,
        "description": description,
        "tags": [operation.routes.tag.name],
        "operationId": name,
        "parameters": [*converter.schema2parameters(operation.query, location="query"), _LANG],
        "security": _security(operation),
        "responses": {**_successes(name, operation, converter, examples), **_errors(operation, converter)},
    }
    for status, error in operation.own_errors.items():
        media = {"schema": converter.resolve_nested_schema(error), "example": examples[error.__name__]}
        described["responses"][str(status)] = {"description": error.__doc__, "content": {JSON: media}}
    if operation.idempotent:
        described["parameters"].append(_IDEMPOTENCY_KEY)
    if operation.scope:
        described["x-scope"] = operation.scope
    if operation.content_type == EVENT_STREAM:
        described["parameters"].append({"name": "Last-Event-ID", "in": "header", **header("Wins over `after`.")})
    if operation.access and operation.access.code_parameter:
        code, meaning = operation.access.code_parameter
        described["parameters"].append({"name": code, "in": "query", **header(meaning)})
    if isinstance(body := operation.body, TextBody):
        schema = converter.resolve_nested_schema(body.schema) if body.schema else {"type": "string"}
        content = {body.content_type: {"schema": schema, "example": body.example}}
        described["requestBody"] = {"required": True, "content": content}
    elif body:
        if isinstance(body, Schema):
            schema, example = converter.resolve_nested_schema(body), examples[type(body).__name__]
            required = any(field.required for field in body.fields.values())
        else:
            schema, example, required = converter.field2property(body), examples[getattr(body, "component", "")], True
        content = {"application/json": {"schema": schema, "example": example}}
        if operation.file:
            file = {"type": "string", "format": "binary"}
            required, content[CSV] = True, {"schema": file, "example": operation.file.example}
        described["requestBody"] = {"required": required, "content": content}
    return described


def _security(operation: Operation) -> list[Json]:
    if operation.scope:
        return [{"token": []}]
    return [{"token": []}, {}] if operation.reads_token else []


def header(description: str, kind: str = "string") -> Json:
    return {"description": description, "schema": {"type": kind}}


def _successes(name: str, operation: Operation, converter: Any, examples: Json) -> Json:
    success: Json = {"description": HTTPStatus(operation.status).phrase}

    def content_of(response: type[Schema]) -> Json:
        media = {"schema": converter.resolve_nested_schema(response), "example": examples[response.__name__]}
        return {operation.content_type: media}

    if operation.response:
        success["content"] = content_of(operation.response)
    elif operation.status != 204:
        example = examples.get(name) or examples[operation.content_type]
        schema = {"type": "string"} | ({"format": "binary"} if operation.content_type == "image/png" else {})
        success["content"] = {operation.content_type: {"schema": schema, "example": example}}
    responses = {str(operation.status): success}
    for status, text in operation.other_statuses.items():
        responses[str(status)] = {"description": text}
        if status != 204:
            other = operation.other_response
            responses[str(status)]["content"] = content_of(other) if other else success["content"]
    if operation.method == "GET" and not operation.streamed:
        success["headers"] = {"ETag": header("Changes whenever this caller's answer does.")}
        responses["304"] = {"description": "`If-None-Match` has the `ETag` of the answer as it is now."}
    for name, description in operation.headers.items():
        success.setdefault("headers", {})[name] = header(description)
    if operation.idempotent:
        success.setdefault("headers", {})["Idempotent-Replayed"] = header("`true` if this key was answered before.")
    return responses


def errors_of(operation: Operation) -> list[ProblemType]:
    errors = {problems.INVALID_REQUEST, problems.UNAVAILABLE, *operation.errors, *operation.wrong_code}
    if operation.access:
        errors |= {problems.NOT_FOUND, *operation.access.errors}
    if operation.reads_token:
        errors |= {problems.UNAUTHENTICATED, problems.SUSPENDED}
    if not operation.for_pupils:
        errors.add(problems.NOT_FOR_PUPILS)
    if operation.scope not in (None, "read"):
        errors.add(problems.INSUFFICIENT_SCOPE)
    if operation.body:
        errors |= {problems.MALFORMED_JSON, problems.REQUEST_TIMEOUT, problems.TOO_LARGE}
    if operation.idempotent:
        errors.add(problems.IDEMPOTENCY_KEY_REUSED)
    if operation.rate or operation.wrong_code:
        errors.add(problems.RATE_LIMITED)
    return sorted(errors)


def _errors(operation: Operation, converter: Any) -> Json:
    responses: Json = {}
    for status, group in groupby(errors_of(operation), lambda error: error.status):
        errors = list(group)
        example = errors[0](Words("What to do about it.")).to_json(ENGLISH)
        responses[str(status)] = {
            "description": " ".join(f"`{error.code}`: {error.title}." for error in errors),
            "content": {PROBLEM_JSON: {"schema": converter.resolve_nested_schema(ProblemSchema), "example": example}},
        }
        if status in (429, 503):
            responses[str(status)]["headers"] = {"Retry-After": header("Seconds to wait.", "integer")}
    return responses
