"""Makes the Flask application from the features."""

from collections.abc import Sequence

from flask import Flask, Request
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import MapAdapter

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.feature import Feature
from mucki.base.http.call import Authenticate
from mucki.base.http.limits import RateLimits
from mucki.base.http.openapi.document import Document
from mucki.base.http.openapi.pages import add_pages
from mucki.base.http.operation import Endpoint
from mucki.base.http.pages import meant_path
from mucki.base.http.responses import handle_errors


class _NoSessions(SessionInterface):
    """There are no cookies, so Flask need not look for a session in every request."""

    _NONE = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._NONE


class _App(Flask):
    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """Routes do not depend on the host, so Flask need not parse it in every request."""
        if request is None:
            return super().create_url_adapter(None)
        return MapAdapter(self.url_map, "localhost", "/", "", "http", meant_path(request.path), request.method)


def make_app(ctx: Context, features: Sequence[Feature], document: Document, authenticate: Authenticate) -> Flask:
    """Starts no thread and opens no connection."""
    app = _App("mucki", static_folder=None)
    app.session_interface = _NoSessions()
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    app.url_value_preprocessor(lambda endpoint, _: loop.name_operation(endpoint or "an unknown route"))
    limits = RateLimits(ctx.settings)
    for feature in features:
        for routes in feature.routes:
            for operation, view in routes.views:
                Endpoint(operation, view, ctx, authenticate, limits).add_to(app)
        for blueprint in feature.pages:
            app.register_blueprint(blueprint)
    handle_errors(app, {kind: to_problem for feature in features for kind, to_problem in feature.refusals.items()})
    add_pages(app, document)
    return app
