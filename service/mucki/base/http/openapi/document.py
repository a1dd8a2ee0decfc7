"""Builds the document with apispec. That is done on first use, so a server that is never asked pays nothing."""

import inspect
import json
import threading
from collections.abc import Callable, Sequence
from importlib.metadata import version
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import fields

from mucki.base.http import problems
from mucki.base.http.openapi.additions import Additions
from mucki.base.http.openapi.operations import Describer, errors_of, path_parameters
from mucki.base.http.openapi.parameters import share_parameters
from mucki.base.http.openapi.problem import open_list
from mucki.base.http.operation import Routes
from mucki.jsontext import Json

_INTRODUCTION = """\
Play the board game Mucki Maulwurf one move at a time: sign up, create a game, and post its legal actions.

- A body is JSON under any `Content-Type`. Cells, sides and enumerated values may come in any case, and sides in any
  order. Answers use the spelling shown here.
- A request with an unknown field is refused. Answers may gain fields, event types and values of `code`, `reason`,
  `end_reason` and `level` in any release: ignore those that you do not know.
- An error is `application/problem+json` with a stable `code`, and changes nothing. Only after a 503 may the write
  have been stored: repeat it with the same `Idempotency-Key`.
- A list is complete only when `next` is null. A page ends at about 1 MiB, even if it has fewer items than `limit`.
- A GET that is marked `x-watchable` can be followed without polling, with `POST /v1/watch`.
- Checks run in this order: token, access to the game, the request's shape, the `Idempotency-Key`, the 409s, the rules.
- `Accept-Language`, or `?lang=` which wins over it, chooses `en`, `fr` or `de` for all words: `text`, `board.txt`, a
  hint's `why`, and a problem's `title`, `detail` and `errors`. `code` and `reason` never change. Times in words are in
  the account's `time_zone`.
"""
_TOKEN = {"type": "http", "scheme": "bearer", "description": "`POST /v1/accounts` and `POST /v1/sessions` give one."}
# They belong to no one operation.
_ANYWHERE = (problems.METHOD_NOT_ALLOWED, problems.RANGE_NOT_SATISFIABLE, problems.INTERNAL_ERROR)


class Document:
    def __init__(self, routes: Sequence[Routes], describers: Sequence[Callable[[Additions], None]]) -> None:
        self._routes = routes
        self._describers = describers
        self._building = threading.RLock()
        self._json: Json = {}
        self._yaml = ""

    def as_json(self) -> Json:
        with self._building:
            self._json = self._json or self._build()
            return self._json

    def as_yaml(self) -> str:
        with self._building:
            self._yaml = self._yaml or yaml.safe_dump(self.as_json(), sort_keys=False, allow_unicode=True, width=120)
            return self._yaml

    def _build(self) -> Json:
        views = [view for routes in self._routes for view in routes.views]
        errors = sorted({*_ANYWHERE, *(error for operation, _ in views for error in errors_of(operation))})
        codes = open_list("Stable.", {code: f"{title} ({status})." for status, code, title in errors})
        additions = Additions()
        additions.more_fields["Problem"]["code"] = fields.String(required=True, metadata=codes)
        for add in self._describers:
            add(additions)

        plugin = _Schemas()
        spec = APISpec("mucki", version("mucki"), "3.1.0", [plugin], info={"description": _INTRODUCTION})
        converter: Any = plugin.converter
        converter.additions = additions
        converter.add_attribute_function(_own_description)
        for name, scheme in {"token": _TOKEN, **additions.security_schemes}.items():
            spec.components.security_scheme(name, scheme)
        describer = Describer(converter, additions)
        paths: Json = {}
        for operation, view in views:
            path = operation.full_path.replace("<", "{").replace(">", "}")
            item = paths.setdefault(path, path_parameters(operation))
            item[operation.method.lower()] = describer.describe(operation, view)
        webhooks = {
            name: {"post": {**head, "requestBody": _json_body(body.to_openapi(converter), example)}}  # type: ignore[attr-defined]
            for name, (head, body, example) in additions.webhooks.items()
        }
        whole = spec.to_dict()
        built = {
            "openapi": whole["openapi"],
            "info": whole["info"],
            "servers": [{"url": "/", "description": "The server that serves this document."}],
            "tags": [tag._asdict() for tag in dict.fromkeys(routes.tag for routes in self._routes)],
            "paths": paths,
            "webhooks": webhooks,
            "components": {**whole["components"], **describer.components, "parameters": share_parameters(paths)},
        }
        return json.loads(json.dumps(built))  # type: ignore[no-any-return]  # So that YAML finds nothing twice.


class _Schemas(MarshmallowPlugin):
    def schema_helper(self, name: str, definition: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        described, schema = super().schema_helper(name, definition, **kwargs), kwargs.get("schema")  # type: ignore[no-untyped-call]
        if described is not None:
            converter: Any = self.converter
            kind = schema if inspect.isclass(schema) else type(schema)
            if description := kind.__dict__.get("__doc__"):
                described["description"] = inspect.cleandoc(description)
            if getattr(kind, "also_in_answers", False):
                described["additionalProperties"] = True
            if more := converter.additions.more_fields.get(name):
                added = converter.fields2jsonschema(more)
                described["properties"] |= added["properties"]
                described["required"] = sorted([*described.get("required", ()), *added.get("required", ())])
            for field in described["properties"].values():
                _move_default_aside(field)
        return described


def _move_default_aside(field: Json) -> None:
    """openapi-typescript would make a field with a `default` required, also in a request."""
    if "default" in field:
        default = field["x-default"] = field.pop("default")
        if default is not None:
            field["description"] = f"{field.get('description', '')} By default, `{json.dumps(default)}`.".lstrip()


def _own_description(converter: Any, field: Any, **_: Any) -> Json:
    described: Json = field.to_openapi(converter) if hasattr(field, "to_openapi") else {}
    return described


def _json_body(schema: Json, example: Json) -> Json:
    return {"required": True, "content": {"application/json": {"schema": schema, "example": example}}}
