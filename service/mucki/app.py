"""The Flask application."""

from flask import Flask

from mucki.api import browsers
from mucki.api.answers import handle_errors
from mucki.api.limits import RateLimits
from mucki.api.observing import observe
from mucki.api.openapi import pages
from mucki.api.routes import BLUEPRINTS
from mucki.api.streams import Places
from mucki.usecases.services import Services


def create_app(services: Services) -> Flask:
    """Starts no thread and opens no connection."""
    app = Flask("mucki", static_folder=None)
    app.extensions["mucki"] = services
    app.extensions["mucki.limits"] = RateLimits(services.settings)
    app.extensions["mucki.places"] = Places(services.settings)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    handle_errors(app)
    observe(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    pages.register(app)
    browsers.register(app)
    return app
