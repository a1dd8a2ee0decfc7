"""Serves the document, and Swagger UI from the files that flask-swagger-ui bundles, so that it needs no internet."""

from flask import Blueprint, Flask, Response
from flask_swagger_ui import get_swaggerui_blueprint

from mucki.api.answers import json_answer, with_etag
from mucki.api.openapi.document import document, document_yaml

blueprint = Blueprint("openapi", __name__)


@blueprint.get("/openapi.json")
def as_json() -> Response:
    return with_etag(json_answer(document()))


@blueprint.get("/openapi.yaml")
def as_yaml() -> Response:
    return with_etag(Response(document_yaml(), content_type="application/yaml; charset=utf-8"))


def register(app: Flask) -> None:
    app.register_blueprint(blueprint)
    config = {"app_name": "mucki API", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config=config))
