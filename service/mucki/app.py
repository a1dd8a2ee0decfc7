"""The Flask application."""

from flask import Flask, Request
from flask.sessions import NullSession, SessionInterface

from mucki.api import browsers
from mucki.api.answers import handle_errors
from mucki.api.inputs import reading_bodies
from mucki.api.limits import RateLimits
from mucki.api.observing import observed
from mucki.api.openapi import pages
from mucki.api.routes import BLUEPRINTS
from mucki.api.streams import Places
from mucki.usecases.services import Services


class _NoSessions(SessionInterface):
    """There are no cookies, so Flask need not look for a session in every request."""

    _NONE = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._NONE


def create_app(services: Services) -> Flask:
    """Starts no thread and opens no connection."""
    app = Flask("mucki", static_folder=None)
    app.extensions["mucki"] = services
    app.extensions["mucki.limits"] = RateLimits(services.settings)
    app.extensions["mucki.places"] = Places(services.settings)
    app.session_interface = _NoSessions()
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    handle_errors(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    pages.register(app)
    app.register_blueprint(browsers.blueprint)
    app.wsgi_app = observed(reading_bodies(browsers.for_any_origin(app.wsgi_app)))  # type: ignore[assignment, method-assign]
    return app
