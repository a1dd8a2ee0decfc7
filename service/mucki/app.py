"""The Flask application."""

from flask import Flask

from mucki.api.answers import handle_errors
from mucki.api.openapi import pages
from mucki.api.routes import BLUEPRINTS
from mucki.usecases.services import Services


def create_app(services: Services) -> Flask:
    """Starts no thread and opens no connection."""
    app = Flask("mucki", static_folder=None)
    app.extensions["mucki"] = services
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    handle_errors(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    pages.register(app)
    return app
