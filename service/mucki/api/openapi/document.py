"""Builds the document with flask-smorest. That is done on first use, so a server that is never asked pays nothing."""

import inspect
import json
import threading
from functools import cache
from importlib.metadata import version
from typing import Any

import yaml
from apispec.ext.marshmallow import MarshmallowPlugin
from flask import Flask
from flask_smorest import Api

from mucki.api.openapi.examples import examples
from mucki.api.openapi.operations import describe, describe_webhook
from mucki.api.routes import BLUEPRINTS
from mucki.api.schemas.actions import ACTIONS
from mucki.match.model import Json

_INTRODUCTION = """\
Play the board game Mucki Maulwurf one move at a time: sign up, create a game, and post its legal actions.

- A body is JSON under any `Content-Type`. Cells, sides and enumerated values may come in any case, and sides in any
  order. Answers use the spelling shown here.
- A request with an unknown field is refused. Answers may gain fields, event types and values of `code`, `reason` and
  `end_reason` in any release: ignore those that you do not know.
- An error is `application/problem+json` with a stable `code`, and changes nothing. Only after a 503 may the write
  have been stored: repeat it with the same `Idempotency-Key`.
- Checks run in this order: token, access to the game, the request's shape, the `Idempotency-Key`, the 409s, the rules.
"""
_PATH_PARAMETERS = {"game_id": "The game's id.", "code": "The invite.", "mail_id": "From the link in a mail."}
_building = threading.Lock()


class _Schemas(MarshmallowPlugin):
    def schema_helper(self, name: str, definition: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        described, schema = super().schema_helper(name, definition, **kwargs), kwargs.get("schema")  # type: ignore[no-untyped-call]
        if described is not None:
            if description := (schema if inspect.isclass(schema) else type(schema)).__dict__.get("__doc__"):
                described["description"] = inspect.cleandoc(description)
            # Actions also stand in answers, which must stay open.
            if schema in ACTIONS.values():
                described["additionalProperties"] = True
        return described


def _own_description(converter: Any, field: Any, **_: Any) -> Json:
    described: Json = field.to_openapi(converter) if hasattr(field, "to_openapi") else {}
    return described


def document() -> Json:
    with _building:
        return _build()


@cache
def _build() -> Json:
    app = Flask(__name__, static_folder=None)
    app.config.update(API_TITLE="mucki", API_VERSION=version("mucki"), OPENAPI_VERSION="3.1.0")
    api = Api(app, spec_kwargs={"marshmallow_plugin": _Schemas(), "info": {"description": _INTRODUCTION}})
    api.DEFAULT_ERROR_RESPONSE_NAME = None
    converter, known_examples = api.ma_plugin.converter, examples()
    converter.add_attribute_function(_own_description)
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for blueprint in BLUEPRINTS:
        api.register_blueprint(blueprint)
    for rule in app.url_map.iter_rules():
        view: Any = app.view_functions[rule.endpoint]
        path = rule.rule.replace("<", "{").replace(">", "}")
        item = api.spec.to_dict()["paths"][path]
        item[view.operation.method.lower()].update(describe(view.__name__, view.operation, converter, known_examples))
        for parameter in item.get("parameters", ()):
            parameter["description"] = _PATH_PARAMETERS.get(parameter["name"], "Its id.")
    api.spec.options["webhooks"] = {"feed_item": {"post": describe_webhook(converter, known_examples)}}
    built: Json = json.loads(json.dumps(api.spec.to_dict()))
    # flask-smorest's own error and paging schemas, which no operation here uses.
    for unused in ("Error", "PaginationMetadata"):
        built["components"]["schemas"].pop(unused, None)
    return {key: built[key] for key in ("openapi", "info", "tags", "paths", "webhooks", "components")}


@cache
def document_yaml() -> str:
    return yaml.safe_dump(document(), sort_keys=False, allow_unicode=True, width=120)
