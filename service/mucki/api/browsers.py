"""What browsers need: our own front end's files, and CORS for anybody else's."""

from collections.abc import Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication

from flask import Blueprint, Response, send_from_directory

from mucki.api.inputs import Environ

_WEB = Path(__file__).resolve().parents[1] / "web"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# Any origin may call, as there are no cookies: a page can do nothing without a token that it was given.
_EVERY_ANSWER = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "ETag, Location, Retry-After, Idempotent-Replayed, X-Request-Id, Allow"),
    ("X-Content-Type-Options", "nosniff"),
]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    # The * does not cover Authorization, and older browsers do not know it.
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, *"),
    ("Access-Control-Max-Age", "86400"),
]

blueprint = Blueprint("web", __name__)


@blueprint.get("/")
@blueprint.get("/web/<path:name>")
def front_end(name: str = "index.html") -> Response:
    # Named here, because some systems' own tables give .js a type that browsers refuse for a module.
    response = send_from_directory(_WEB, name, mimetype="text/javascript" if name.endswith(".js") else None)
    response.headers.extend({"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"})
    return response


def for_any_origin(app: WSGIApplication) -> WSGIApplication:
    def call(environ: Environ, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ:
            # Also for an unknown address, so that the browser goes on and gets to read the 404.
            start_response("204 No Content", _EVERY_ANSWER + _PREFLIGHT)
            return []
        return app(environ, lambda status, headers, *more: start_response(status, headers + _EVERY_ANSWER, *more))

    return call
