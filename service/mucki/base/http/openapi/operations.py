"""Describes an `Operation` in OpenAPI's terms."""

import inspect
import json
import re
from http import HTTPStatus
from itertools import groupby
from typing import Any

from marshmallow import Schema

from mucki.base.http import problems
from mucki.base.http.inputs import CSV, MAX_KEY_LENGTH, WORKBOOKS, TextBody
from mucki.base.http.openapi.additions import Additions
from mucki.base.http.openapi.problem import Problem as ProblemSchema
from mucki.base.http.operation import Operation, View
from mucki.base.http.problems import ProblemType
from mucki.base.http.responses import JSON, PROBLEM_JSON
from mucki.base.http.waits import EVENT_STREAM, ChangeQuery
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
_IF_NONE_MATCH = {
    "name": "If-None-Match",
    "in": "header",
    "description": "The `ETag` of the response that you have. While it is current, the answer is 304.",
    "schema": {"type": "string"},
}
_LANG = {"name": "lang", "in": "query", "schema": {"type": "string", "enum": list(LANGUAGES)}}


def path_parameters(operation: Operation) -> Json:
    if not (operation.access and "<" in operation.full_path):
        return {}
    described = zip(re.findall("<(.+?)>", operation.full_path), (operation.access.description, "Its id."), strict=False)
    parameter = {"required": True, "schema": {"type": "string", "minLength": 1}}
    return {"parameters": [{"in": "path", "name": name, **parameter, "description": text} for name, text in described]}


def header(description: str, kind: str = "string") -> Json:
    return {"description": description, "schema": {"type": kind}}


class Describer:
    """Describes operations, and collects the responses and examples to which they refer in `components`."""

    def __init__(self, converter: Any, additions: Additions) -> None:
        self._converter, self._examples, self._schemes = converter, additions.examples, additions.security_schemes
        self.components: Json = {"responses": {}, "examples": {}}

    def describe(self, operation: Operation, view: View) -> Json:
        name, (summary, _, description) = view.__name__, inspect.cleandoc(view.__doc__ or "").partition("\n\n")
        described: Json = {
            "summary": summary,
            "description": description,
            "tags": [operation.routes.tag.name],
            "operationId": name,
            "parameters": self._parameters(operation),
            "security": self._security(operation),
            "responses": {**self._successes(name, operation), **self._errors(operation)},
        }
        if operation.scope:
            described["x-scope"] = operation.scope
        if operation.watchable:
            described["x-watchable"] = True
        if operation.body:
            described["requestBody"] = self._request_body(operation)
        return described

    def _refer(self, kind: str, name: str, component: Json) -> Json:
        assert self.components[kind].setdefault(name, component) == component, f"two {kind} are called {name}"
        return {"$ref": f"#/components/{kind}/{name}"}

    def _media(self, schema: Json, example: str) -> Json:
        """`example` is a key of `Additions.examples`."""
        reference = self._refer("examples", re.sub(r"\W", "_", example), {"value": self._examples[example]})
        return {"schema": schema, "examples": {"default": reference}}

    def _media_of(self, schema: type[Schema]) -> Json:
        return self._media(self._converter.resolve_nested_schema(schema), schema.__name__)

    def _parameters(self, operation: Operation) -> list[Json]:
        queries = [operation.query, *([ChangeQuery()] if operation.waits_for_change else [])]
        parameters = [each for query in queries for each in self._converter.schema2parameters(query, location="query")]
        for parameter in parameters:
            if parameter["schema"].get("type") == "array":
                parameter |= {"style": "form", "explode": False}
        parameters.append(_LANG)
        if operation.method == "GET" and not operation.streamed:
            parameters.append(_IF_NONE_MATCH)
        if operation.idempotent:
            parameters.append(_IDEMPOTENCY_KEY)
        if operation.content_type == EVENT_STREAM:
            parameters.append({"name": "Last-Event-ID", "in": "header", **header("Wins over `after`.")})
        if operation.access and operation.access.code_parameter:
            code, meaning = operation.access.code_parameter
            parameters.append({"name": code, "in": "query", **header(meaning)})
        return parameters

    def _security(self, operation: Operation) -> list[Json]:
        if not operation.reads_token:
            return []
        scope = operation.scope or "read"
        by_oauth = [
            {name: [scope]}
            for name, scheme in self._schemes.items()
            if scope in scheme["flows"]["authorizationCode"]["scopes"]
        ]
        return [{"token": []}, *by_oauth, *([] if operation.scope else [{}])]

    def _request_body(self, operation: Operation) -> Json:
        if isinstance(body := operation.body, TextBody):
            schema = self._converter.resolve_nested_schema(body.schema) if body.schema else {"type": "string"}
            content = {body.content_type: {"schema": schema, "example": body.example}}
            if other := body.json_schema:
                content[JSON] = self._media(self._converter.resolve_nested_schema(other), other.__name__)
            return {"required": True, "content": content}
        if isinstance(body, Schema):
            media = self._media(self._converter.resolve_nested_schema(body), type(body).__name__)
            required = any(field.required for field in body.fields.values())
        else:
            media, required = self._media(self._converter.field2property(body), getattr(body, "component", "")), True
        if operation.file:
            file = {"schema": {"type": "string", "format": "binary"}}
            files = {CSV: file | {"example": operation.file.example}} | dict.fromkeys(WORKBOOKS, file)
            return {"required": True, "content": {JSON: media, **files}}
        return {"required": required, "content": {JSON: media}}

    def _successes(self, name: str, operation: Operation) -> Json:
        success: Json = {"description": HTTPStatus(operation.status).phrase}
        if operation.status != 204:
            success["content"] = {operation.content_type: self._success_media(name, operation)}
        responses = {str(operation.status): success}
        for status, text in operation.other_statuses.items():
            responses[str(status)] = {"description": text}
            if status != 204:
                other = operation.other_response
                responses[str(status)]["content"] = {JSON: self._media_of(other)} if other else success["content"]
        if operation.method == "GET" and not operation.streamed:
            success["headers"] = {"ETag": header("Changes whenever this caller's answer does.")}
            unchanged = {"description": "`If-None-Match` has the `ETag` of the answer as it is now."}
            responses["304"] = self._refer("responses", "NotModified", unchanged)
        for name, description in operation.headers.items():
            success.setdefault("headers", {})[name] = header(description)
        if operation.idempotent:
            replayed = header("`true` if this key was answered before.")
            success.setdefault("headers", {})["Idempotent-Replayed"] = replayed
        return responses

    def _success_media(self, name: str, operation: Operation) -> Json:
        if operation.response:
            return self._media_of(operation.response)
        if operation.items:  # OpenAPI 3.1 has no `itemSchema` yet, so JSON Schema says what the text holds.
            items, item = (
                {"type": "array", "items": self._converter.field2property(operation.items)},
                self._examples[name],
            )
            schema = {"type": "string", "contentMediaType": operation.content_type, "contentSchema": items}
            line = f"{json.dumps(item)}\n"
            is_events = operation.content_type == EVENT_STREAM
            return {"schema": schema, "example": f"id: {item['seq']}\ndata: {line}\n" if is_events else line}
        schema = {"type": "string"} | ({"format": "binary"} if operation.content_type == "image/png" else {})
        return self._media(schema, name if name in self._examples else operation.content_type)

    def _errors(self, operation: Operation) -> Json:
        by_status = groupby(errors_of(operation), lambda error: error.status)
        responses = {str(status): self._problem_response(list(errors)) for status, errors in by_status}
        for status, error in operation.own_errors.items():
            responses[str(status)] = {"description": error.__doc__, "content": {JSON: self._media_of(error)}}
        return responses

    def _problem_response(self, errors: list[ProblemType]) -> Json:
        """For errors with the same status. It is named after their codes, as in NotAPlayerOrSuspended."""
        self._examples.setdefault(errors[0].code, errors[0](Words("What to do about it.")).to_json(ENGLISH))
        response: Json = {
            "description": " ".join(f"`{error.code}`: {error.title}." for error in errors),
            "content": {
                PROBLEM_JSON: self._media(self._converter.resolve_nested_schema(ProblemSchema), errors[0].code)
            },
        }
        if errors[0].status in (429, 503):
            response["headers"] = {"Retry-After": header("Seconds to wait.", "integer")}
        return self._refer("responses", "Or".join(error.code.title().replace("_", "") for error in errors), response)


def errors_of(operation: Operation) -> list[ProblemType]:
    errors = {problems.INVALID_REQUEST, problems.UNAVAILABLE, *operation.errors, *operation.wrong_code}
    if operation.access and "<" in operation.full_path:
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
