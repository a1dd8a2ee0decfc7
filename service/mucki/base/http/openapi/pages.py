"""Serves the document, and Swagger UI from the files that flask-swagger-ui bundles, so that it needs no internet."""

from flask import Blueprint, Flask, Response
from flask_swagger_ui import get_swaggerui_blueprint

from mucki.base import loop
from mucki.base.http.openapi.document import Document
from mucki.base.http.responses import json_response, with_etag


def add_pages(app: Flask, document: Document) -> None:
    """The first request for the document builds it, which takes too long for the loop."""
    blueprint = Blueprint("openapi", __name__)

    @blueprint.get("/openapi.json")
    def as_json() -> Response:
        return with_etag(json_response(loop.in_thread(document.as_json)))

    @blueprint.get("/openapi.yaml")
    def as_yaml() -> Response:
        return with_etag(Response(loop.in_thread(document.as_yaml), content_type="application/yaml; charset=utf-8"))

    app.register_blueprint(blueprint)
    config = {"app_name": "mucki API", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config=config))
